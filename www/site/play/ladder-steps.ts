// What a finished game means for the ladder.

import { endingOf } from "../../common/ending";
import type { View } from "../../common/types";
import type { Site } from "../context";
import { rungFrom, rungName, rungsOf, isRung, type Rung } from "../ladder/rungs";
import { ladderOf } from "../storage/results";
import { say } from "../wording";

/** After so many losses running, the rung below is offered. */
const LOSSES_FOR_A_STEP_DOWN = 3;

export interface LadderStep {
  /** Said if this game beat its opponent for the first time. */
  news: string;
  offered?: { rung: Rung; label: string; isEarned: boolean };
}

export function ladderStep({ results }: Site, view: View): LadderStep {
  const { opponent } = view;
  if (!view.outcome || !isRung(opponent)) return { news: "" };
  const ladder = ladderOf(view);
  const latest = results.list(ladder).slice(-LOSSES_FOR_A_STEP_DOWN);
  const ending = endingOf(view);
  if (ending === "loss") {
    const losses = latest.filter((it) => it.opponent === opponent && it.outcome === "loss");
    const rung =
      losses.length === LOSSES_FOR_A_STEP_DOWN
        ? rungFrom(rungsOf(ladder), opponent, -1)
        : undefined;
    const label = say("ladder.easier", { name: rungName(rung ?? opponent) });
    return { news: "", offered: rung && { rung, label, isEarned: false } };
  }
  const first = results.beaten(ladder).get(opponent);
  const isFirst = first?.id === latest.at(-1)?.id && first?.outcome === ending && !view.assisted;
  const news = ending === "win" ? "ladder.beaten" : "ladder.first-draw";
  const rung = ending === "win" ? rungFrom(rungsOf(ladder), opponent, 1) : undefined;
  const label = say("ladder.next", { name: rungName(rung ?? opponent) });
  return {
    news: isFirst ? say(news, { name: rungName(opponent) }) : "",
    offered: rung && { rung, label, isEarned: first !== undefined },
  };
}
