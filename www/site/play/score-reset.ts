import type { HeldGame } from "../../element/handle";
import type { Site } from "../context";
import { ladderOf } from "../storage/results";
import { sayKeeping } from "../storage/wording";

/** Clears the score against this game's opponent, and offers to bring it back. */
export function resetScore({ results, notices, services }: Site, { view }: HeldGame): void {
  const ladder = ladderOf(view);
  // A second tap must not replace the offer with one that brings back nothing.
  if (!results.score(ladder, view.opponent).some(Boolean)) return;
  const action = {
    label: services.say("button.undo"),
    run: results.resetScore(ladder, view.opponent),
  };
  notices.show(sayKeeping("score.was-reset"), { action });
}
