// Rust's answers in their public form.

import type { Answer, FullOutcome } from "../core/types";
import type { MoveResult, Outcome } from "../public";
import { wordReason, type Reader } from "../wording";

export function publicOutcome(outcome: FullOutcome | null | undefined): Outcome | null {
  return outcome
    ? { winner: outcome.winner, by: outcome.by, lines: structuredClone(outcome.lines) }
    : null;
}

export function moveResult(
  reader: Reader,
  { index, move, reason, outcome }: Partial<Answer>,
): MoveResult {
  return {
    index: index ?? null,
    point: move ?? null,
    reason: reason ? wordReason(reader, reason) : null,
    outcome: publicOutcome(outcome),
  };
}
