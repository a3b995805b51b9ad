// One game's review as it is worked out: first the chances after each move, then the turning points.

import type { Analysed, Reviewed } from "../../element/coach/types";
import type { Options, View } from "../../element/core/types";
import type { Mark } from "../../element/public";
import type { Site } from "../context";
import { positionOptions } from "../shell/position";
import { chanceOf } from "./chance";

const NODES_PER_POSITION = 15_000;
/** About how much of the work the chances are. */
const CHANCES_SHARE = 0.25;

export class Reviewer {
  readonly moves: string[];
  result: Reviewed | null = null;
  /** From 0 to 1. */
  progress = 0;
  readonly #estimates: number[] = [];
  #cancel: AbortController | null = null;

  /** `end` shows the game's last position. */
  constructor(
    private readonly services: Site["services"],
    readonly end: View,
    private readonly changed: () => void,
  ) {
    this.moves = end.line.map(({ move }) => move);
  }

  get isRunning(): boolean {
    return this.#cancel !== null;
  }

  /** X's chances, as far as they are known. A proof overrules an estimate. */
  get chances(): number[] {
    return this.#estimates.map((estimate, ply) => {
      const winner = this.result?.winners[ply];
      return winner ? Number(winner === "x") : estimate;
    });
  }

  moverAt(ply: number): Mark {
    return (ply % 2 === 0) === (this.end.firstMover === "x") ? "x" : "o";
  }

  /** The game up to `ply`, and then `more`. */
  optionsAt(ply: number, more: string[] = []): Options {
    return {
      ...positionOptions(this.end),
      moves: [...this.moves.slice(0, ply), ...more].join(" "),
    };
  }

  stop(): void {
    this.#cancel?.abort();
    this.#cancel = null;
  }

  /** Carries on from where it was stopped. */
  async run(): Promise<void> {
    const { signal } = (this.#cancel = new AbortController());
    const { length } = this.moves;
    const advance = (progress: number): void => {
      if (progress === this.progress && progress > 0) return;
      this.progress = progress;
      this.changed();
    };
    try {
      while (this.#estimates.length <= length) {
        advance((CHANCES_SHARE * this.#estimates.length) / (length + 1));
        this.#estimates.push(await this.#estimate(this.#estimates.length, signal));
      }
      this.result = await this.services.ask<Reviewed, number>("review", this.optionsAt(length), {
        signal,
        onProgress: (steps) =>
          advance(CHANCES_SHARE + ((1 - CHANCES_SHARE) * steps) / (2 * length)),
      });
    } catch (thrown) {
      if (signal.aborted) return;
      console.error(thrown);
    }
    this.#cancel = null;
    this.changed();
  }

  async #estimate(ply: number, signal: AbortSignal): Promise<number> {
    const { outcome } = this.end;
    if (ply === this.moves.length && outcome)
      return outcome.winner ? Number(outcome.winner === "x") : 0.5;
    const options = { ...this.optionsAt(ply), nodes: NODES_PER_POSITION };
    const { lines } = await this.services.ask<Analysed>("analyse", options, { signal });
    const score = lines[0]?.score ?? 0;
    return chanceOf(this.moverAt(ply) === "x" ? score : -score);
  }
}
