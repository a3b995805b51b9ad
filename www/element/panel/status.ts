// The state of a game in words.

import type { FullOutcome, View } from "../core/types";
import type { Change, Game } from "../game/game";
import type { Mark } from "../public";
import { say, seatName, sideName } from "../wording";

export interface Status {
  headline: string;
  detail: string;
}

const other = (mark: Mark): Mark => (mark === "x" ? "o" : "x");

export function statusOf(game: Game): Status {
  const { view } = game;
  if (view.outcome)
    return {
      headline: result(view, view.outcome),
      detail: view.comment || ending(view, view.outcome),
    };
  const detail = voidRow(view) ?? view.comment;
  if (view.study || view.isAway) return { headline: place(view), detail };
  if (game.isThinkingLong) return { headline: say("turn.thinking"), detail };
  if (view.isComputerTurn) return { headline: say("turn.computer"), detail };
  return view.phase.name === "move" ? { headline: turn(view), detail } : opening(view);
}

/** Between people, colours alone say who is meant unless they have changed hands. */
function needsSeatNames(view: View): boolean {
  return view.opponent === "human" && !view.study && (view.side === "o" || view.opening !== "free");
}

function turn(view: View): string {
  if (view.opponent !== "human") return say("turn.yours");
  return say(needsSeatNames(view) ? "turn.seat" : "turn.side", {
    seat: seatName(view, view.seat),
    side: sideName(view, view.turn),
  });
}

function place({ ply, line, study, isAway }: View): string {
  if (ply === 0) return say("turn.start");
  return say(study && isAway ? "turn.variation" : "turn.listed", {
    number: ply,
    total: line.length,
  });
}

function opening(view: View): Status {
  const { phase } = view;
  const key = phase.name === "opening" ? "opening.place" : "opening.choose";
  const task = say(key, { count: phase.name === "opening" ? phase.remaining : 0 });
  return {
    headline:
      view.opponent === "human"
        ? say("opening.seat", { seat: seatName(view, view.seat), task })
        : task,
    detail: say(`${key}.detail`, { side: sideName(view, view.turn) }),
  };
}

function result(view: View, { winner }: FullOutcome): string {
  if (!winner) return say("end.draw");
  const seat = winner === view.side ? 0 : 1;
  if (view.opponent !== "human") return say(seat === 0 ? "end.you" : "end.computer");
  return say(needsSeatNames(view) ? "end.seat" : "end.side", {
    seat: seatName(view, seat),
    side: sideName(view, winner),
  });
}

function ending(view: View, { winner, by, foul }: FullOutcome): string {
  if (view.assisted && view.opponent !== "human" && winner === view.side)
    return say("end.assisted");
  const loser = winner ? sideName(view, other(winner)) : "";
  return say(`end.${by}`, {
    run: view.run,
    number: view.ply,
    side: loser,
    foul: foul ? say(`foul.${foul}`) : "",
  });
}

function voidRow({ voidRow, run }: View): string | undefined {
  return voidRow ? say(`void.${voidRow.why}`, { length: voidRow.line.length, run }) : undefined;
}

/** What has just happened, where that needs saying. */
export function newsOf(view: View, { cause, played, byComputer }: Change): string {
  const moved = (mark: Mark, point: string): string =>
    say(point === "pass" ? "moved.pass" : "moved.stone", { side: sideName(view, mark), point });
  if (played) return moved(played.mark, played.point);
  if (cause === "undo" && !view.study) return say("moved.undo");
  if (byComputer && cause === "choose add-two") return say("moved.added");
  if (byComputer) return say("moved.took", { side: sideName(view, other(view.side)) });
  const isStep = /^(show|branch|undo|redo)/.test(cause);
  return isStep && view.ply > 0 ? moved(other(view.turn), view.line[view.ply - 1].move) : "";
}
