// Every tab shows the same game, and the one that wrote it last runs the computer and the clock.
// While it has work it writes every second, so that the others know when to take over. This needs
// only storage, which a `file:` page and plain http have too.

import type { HeldGame } from "../../element/handle";
import type { Keeper } from "./keeper";

const PULSE_MS = 1000;
/** A tab that has been silent for this long has gone. */
const SILENCE_MS = 2000;

export class Relay {
  /** When another tab last wrote, or `null` while this one runs the game. */
  #heardAt: number | null = null;

  /** `isPlaying` says whether the board has the current game. */
  constructor(
    private readonly game: HeldGame,
    private readonly keeper: Keeper,
    private readonly isPlaying: () => boolean,
  ) {
    for (const use of ["focus", "pointerdown", "keydown"])
      addEventListener(use, () => this.takeOver(), { capture: true });
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#pulse() : this.takeOver(),
    );
    setInterval(() => {
      if (document.hidden) return;
      if (this.#heardAt === null) this.#pulse();
      else if (performance.now() - this.#heardAt > SILENCE_MS) this.takeOver();
    }, PULSE_MS);
  }

  /** For a game that has just been put on the board, where it waits. */
  standBy(): void {
    this.#heardAt = performance.now();
  }

  takeOver(): void {
    if (this.#heardAt === null || !this.isPlaying()) return;
    this.#heardAt = null;
    this.game.resume();
    this.#pulse();
  }

  #pulse(): void {
    if (this.#heardAt !== null || !this.isPlaying()) return;
    const { isComputerTurn, clock } = this.game.view;
    const hasWork = isComputerTurn || typeof clock?.running === "number";
    if (hasWork && !this.keeper.isBehind) this.keeper.save({ cause: "tick" });
  }
}
