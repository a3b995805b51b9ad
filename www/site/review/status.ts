// What the review says about the position on show.

import type { Status } from "../../common/appearance";
import type { Finding } from "../../common/types";
import type { Handle } from "../../element/handle";
import { percentOf } from "./chance";
import { proofStart, type Reviewer } from "./reviewer";
import { say } from "./wording";

/** Chances this close to a half, in percent, are called even. */
const EVEN_MARGIN = 5;

/** If `isProving`, the finding's proof is on the board in place of the game. */
export function statusOf(
  handle: Handle,
  reviewer: Reviewer,
  finding: Finding | undefined,
  isProving: boolean,
): Status {
  const { view } = handle.game;
  const { sideName } = handle.services;
  if (!reviewer.result)
    return { headline: say(reviewer.isRunning ? "review.working" : "review.stopped"), detail: "" };
  if (finding) {
    const side = sideName(view, reviewer.moverAt(proofStart(finding)));
    const step = { number: view.ply - proofStart(finding), total: finding.proof.length };
    if (isProving)
      return {
        headline: say("review.proof.step", step),
        detail: say("review.proof.detail", { side }),
      };
    const point = handle.appearance.coordinates ? `${finding.better} (✓)` : "✓";
    const slots = { side, count: finding.turns, point };
    const key = `review.${finding.isMissedWin ? "missed" : "allowed"}.detail` as const;
    return {
      headline: say(`review.${reviewer.kindOf(finding)}`, { number: finding.ply + 1 }),
      // A foul loses on the spot, and needs no proof.
      detail: finding.turns > 0 ? say(key, slots) : handle.status.detail,
    };
  }
  if (view.outcome) return handle.status;
  const chance = reviewer.chances[view.ply];
  const percent = percentOf(Math.max(chance, 1 - chance));
  const estimate = percent < 50 + EVEN_MARGIN ? "review.even" : "review.chance";
  const key = reviewer.result.winners[view.ply] ? "review.forced" : estimate;
  const side = sideName(view, chance > 0.5 ? "x" : "o");
  return { headline: handle.status.headline, detail: say(key, { side, percent }) };
}
