// After three wins or three losses running, suggests the next step of the ladder.

import type { View } from "../../common/types";
import { LADDER } from "./choices";

const RUN_FOR_A_STEP = 3;

export class Streak {
  /** By round, so that a result taken back and played again counts once. Wins are 1 and losses -1. */
  #results = new Map<number, number>();

  clear(): void {
    this.#results.clear();
  }

  /** Notes a finished game, and gives the opponent to suggest, if any. */
  note({
    outcome,
    side,
    opponent,
    round,
    assisted,
  }: View): { opponent: string; isStepUp: boolean } | null {
    const result = !outcome?.winner ? 0 : outcome.winner !== side ? -1 : Number(!assisted);
    this.#results.set(round, result);
    const latest = [...this.#results.values()].slice(-RUN_FOR_A_STEP);
    const isRun =
      result !== 0 && latest.length === RUN_FOR_A_STEP && latest.every((other) => other === result);
    const step = LADDER.includes(opponent) ? LADDER[LADDER.indexOf(opponent) + result] : undefined;
    if (!isRun || !step) return null;
    this.clear();
    return { opponent: step, isStepUp: result > 0 };
  }
}
