// One game's review as it is worked out: first the chances after each move, then the turning points.

import type { Finding, GameSetup, Position, Review, View } from "../../common/types";
import type { SiteBuild } from "../../element/handle";
import type { Mark } from "../../element/public";
import { chanceOf } from "./chance";

const NODES_PER_POSITION = 15_000;
/** About how much of the work the chances are. */
const CHANCES_SHARE = 0.25;

/** Where a finding's proof begins: before a missed win, and after a mistake. */
export const proofStart = ({ ply, isMissedWin }: Finding): number => (isMissedWin ? ply : ply + 1);

export class Reviewer {
  readonly moves: string[];
  result: Review | null = null;
  /** From 0 to 1. */
  progress = 0;
  readonly #estimates: number[] = [];
  #cancel: AbortController | null = null;

  /** `end` shows the game's last position. */
  constructor(
    private readonly build: SiteBuild,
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
    return (ply % 2 === 0) === (this.end.position.firstMover === "x") ? "x" : "o";
  }

  kindOf({ isMissedWin, ply }: Finding): "missed" | "lost" | "allowed" {
    if (isMissedWin) return "missed";
    return ply === this.result?.losingPly ? "lost" : "allowed";
  }

  /** The game up to `ply`, and then `more`. */
  setupAt(ply: number, more: string[] = []): GameSetup & { position: Position } {
    const moves = [...this.moves.slice(0, ply), ...more];
    return { game: this.end.game, position: { ...this.end.position, moves } };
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
      const onProgress = ({ review: { steps } }: { review: Review }): void =>
        advance(CHANCES_SHARE + ((1 - CHANCES_SHARE) * steps) / (2 * length));
      const query = { review: this.end.position };
      this.result = (await this.build.ask(query, { signal, onProgress })).review;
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
    const analyse = { position: this.setupAt(ply).position, nodes: NODES_PER_POSITION, lines: 1 };
    const { lines } = (await this.build.ask({ analyse }, { signal })).analyse;
    const score = lines[0]?.score ?? 0;
    return chanceOf(this.moverAt(ply) === "x" ? score : -score);
  }
}
