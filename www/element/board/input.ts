// Turns clicks, taps and keys on a board into the choice of a cell.

import { placeOf } from "../../common/points";
import type { Board } from "./board";

/** A finger can hit a cell this wide; on smaller ones it aims first. */
const SAFE_TOUCH_PX = 40;

export interface Intents {
  /** Whether a finger on this cell should aim first, if the cell is small. */
  canAim(index: number): boolean;
  /** `null` takes the aim away. */
  aim(index: number | null): void;
  pick(index: number): void;
  /** Goes this many moves forward or back. Returns whether the board does that at all. */
  step(moves: number): boolean;
}

/** Every listener is on the board's own frame, so nothing outlives it. */
export class Input {
  /** The cell under a finger that has come down. */
  #touched: number | null = null;

  constructor(
    private readonly board: Board,
    private readonly intents: Intents,
  ) {
    const { frame } = board;
    frame.addEventListener("pointerdown", (event) => {
      this.#touched = event.pointerType === "touch" ? this.#indexOf(event.target) : null;
    });
    frame.addEventListener("pointerup", (event) => this.#lift(event));
    frame.addEventListener("pointercancel", () => this.#slideOff());
    frame.addEventListener("click", (event) => this.#click(event));
    frame.addEventListener("keydown", (event) => this.#key(event));
    frame.addEventListener("focusin", ({ target }) => {
      const index = this.#indexOf(target);
      if (board.cells && index !== null) board.cells.tabStop = index;
    });
  }

  /** Plays the cell that is aimed at. */
  confirm(): void {
    const { aim } = this.board;
    this.#setAim(null);
    if (aim !== null) this.intents.pick(aim);
  }

  #indexOf(target: EventTarget | null): number | null {
    const index = this.board.cells?.all.indexOf(target as HTMLElement) ?? -1;
    return index < 0 ? null : index;
  }

  #setAim(index: number | null): void {
    if (index !== this.board.aim) this.intents.aim(index);
  }

  #lift({ clientX, clientY }: PointerEvent): void {
    const cell = this.board.cells?.all[this.#touched ?? -1];
    if (!cell) return;
    // A finger rolls a little as it lifts, so half a cell around still counts.
    const { left, top, width } = cell.getBoundingClientRect();
    const distance = Math.max(
      Math.abs(clientX - left - width / 2),
      Math.abs(clientY - top - width / 2),
    );
    if (distance > width) this.#slideOff();
  }

  #slideOff(): void {
    this.#touched = null;
    this.#setAim(null);
  }

  #click({ target, detail }: MouseEvent): void {
    // A click from a script or a screen reader has nothing to do with the last finger.
    if (detail === 0) this.#touched = null;
    const byTouch = this.#touched !== null;
    const index = this.#touched ?? this.#indexOf(target);
    this.#touched = null;
    if (byTouch && index !== null && this.#needsAim(index)) {
      return this.#setAim(index);
    }
    this.#setAim(null);
    if (index !== null) this.intents.pick(index);
  }

  /** Measuring a cell forces a layout, so it comes last. */
  #needsAim(index: number): boolean {
    if (index === this.board.aim || !this.intents.canAim(index)) return false;
    return (this.board.cells?.all[index].offsetWidth ?? 0) < SAFE_TOUCH_PX;
  }

  #key(event: KeyboardEvent): void {
    if (event.altKey || event.metaKey || !this.#obeyKey(event)) return;
    // Hosts such as mdBook turn the page on the same keys.
    event.preventDefault();
    event.stopPropagation();
  }

  #obeyKey({ key, ctrlKey, repeat }: KeyboardEvent): boolean {
    const { cells } = this.board;
    if (!cells) return false;
    if (key === "Enter" || key === " ") {
      this.#setAim(null);
      if (!repeat) this.intents.pick(cells.tabStop);
      return true;
    }
    if (key === "PageUp" || key === "PageDown")
      return !ctrlKey && this.intents.step(key === "PageUp" ? -1 : 1);

    const far = cells.all.length;
    const moves: Record<string, [number, number] | undefined> = {
      ArrowLeft: [-1, 0],
      ArrowRight: [1, 0],
      ArrowUp: [0, -1],
      ArrowDown: [0, 1],
      Home: [-far, ctrlKey ? -far : 0],
      End: [far, ctrlKey ? far : 0],
    };
    const move = moves[key];
    if (!move) return false;
    const { left, top, width, height } = cells.area;
    const [column, row] = placeOf(cells.tabStop, cells.size);
    const within = (value: number, first: number, length: number): number =>
      Math.min(Math.max(value, first), first + length - 1);
    cells.all[
      within(row + move[1], top, height) * cells.size.width + within(column + move[0], left, width)
    ].focus();
    return true;
  }
}
