// The state of a game in words.

import type { Status } from "../../common/appearance";
import { otherMark } from "../../common/marks";
import type { Outcome, View } from "../../common/types";
import { taskStatus } from "../coach/task";
import type { Change } from "../game/change";
import type { Game } from "../game/game";
import type { Mark } from "../public";
import { say, seatName, sideName } from "../wording";
import { openingTask } from "./opening";

export function statusOf(game: Game): Status {
  const { view } = game;
  const ofTask = taskStatus(view, game.isThinkingLong);
  if (ofTask) return ofTask;
  if (view.outcome)
    return { headline: result(view, view.outcome), detail: ending(view, view.outcome) };
  const detail = voidRow(view) ?? "";
  if (view.study || view.isAway) return { headline: place(view), detail };
  if (game.isThinkingLong) return { headline: say(view, "turn.thinking"), detail };
  if (view.isComputerTurn) return { headline: say(view, "turn.computer"), detail };
  return view.phase.name === "move" ? { headline: turn(view), detail } : opening(view);
}

/** Between people, colours alone say who is meant unless they have changed hands. */
function needsSeatNames(view: View): boolean {
  return view.opponent === "human" && !view.study && (view.side === "o" || view.opening !== "free");
}

function turn(view: View): string {
  if (view.opponent !== "human") return say(view, "turn.yours");
  return say(view, needsSeatNames(view) ? "turn.seat" : "turn.side", {
    seat: seatName(view, view.seat),
    side: sideName(view, view.turn),
  });
}

function place(view: View): string {
  const { ply, line, study, isAway } = view;
  if (ply === 0) return say(view, "turn.start");
  return say(view, study && isAway ? "turn.variation" : "turn.listed", {
    number: ply,
    total: line.length,
  });
}

function opening(view: View): Status {
  const { headline: task, detail } = openingTask(view);
  const seat = seatName(view, view.seat);
  return {
    headline: view.opponent === "human" ? say(view, "opening.seat", { seat, task }) : task,
    detail,
  };
}

function result(view: View, { winner }: Outcome): string {
  if (!winner) return say(view, "end.draw");
  const seat = winner === view.side ? 0 : 1;
  if (view.opponent !== "human") return say(view, seat === 0 ? "end.you" : "end.computer");
  return say(view, needsSeatNames(view) ? "end.seat" : "end.side", {
    seat: seatName(view, seat),
    side: sideName(view, winner),
  });
}

function ending(view: View, { winner, by, foul }: Outcome): string {
  if (view.assisted && view.opponent !== "human" && winner === view.side)
    return say(view, "end.assisted");
  // Stones that were set up won on no move.
  if (by === "line" && view.ply === 0) return "";
  const loser = winner ? sideName(view, otherMark(winner)) : "";
  return say(view, `end.${by}`, {
    run: view.run,
    number: view.ply,
    side: loser,
    foul: foul ? say(view, `foul.${foul}`) : "",
  });
}

function voidRow(view: View): string | undefined {
  if (!view.voidRow) return undefined;
  const [why, line] = view.voidRow;
  return say(view, `void.${why}`, { length: line.length, run: view.run });
}

/** What has just happened, where that needs saying. */
export function newsOf(view: View, { cause, played }: Change): string {
  const moved = (mark: Mark, point: string): string =>
    say(view, point === "pass" ? "moved.pass" : "moved.stone", {
      side: sideName(view, mark),
      point,
    });
  if (played) return moved(played.mark, played.point);
  if (cause === "undo" && !view.study) return say(view, "moved.undo");
  const isStep = ["show", "showGame", "branch", "visit", "visitNode", "undo", "redo"].includes(
    cause,
  );
  return isStep && view.ply > 0 ? moved(otherMark(view.turn), view.line[view.ply - 1].move) : "";
}
