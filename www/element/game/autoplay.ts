// Steps through a game's moves by itself.

import type { Game } from "./game";
import { Ticker } from "./timers";

const STEP_MS = 900;

export class Autoplay {
  #isPlaying = false;
  readonly #ticker = new Ticker(STEP_MS, () => this.#step());

  constructor(
    private readonly game: Game,
    private readonly onChange: () => void,
  ) {}

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  toggle(): void {
    this.set(!this.#isPlaying);
  }

  /** Starting at the last move starts over. */
  set(isPlaying: boolean): void {
    if (isPlaying === this.#isPlaying) return;
    this.#isPlaying = isPlaying;
    this.#ticker.run(isPlaying);
    const { ply, line } = this.game.view;
    if (isPlaying && ply === line.length) this.game.act({ show: 0 });
    this.onChange();
  }

  /** Holds the timer while the board is out of the page. */
  hold(isHeld: boolean): void {
    this.#ticker.run(this.#isPlaying && !isHeld);
  }

  #step(): void {
    const { ply, line } = this.game.view;
    this.game.act({ show: ply + 1 });
    if (ply + 1 >= line.length) this.set(false);
  }
}
