// What a board says and draws about its task. The task's state is the session's.

import type { Status } from "../../common/appearance";
import { numbered, type Drawing } from "../../common/drawing";
import { otherMark } from "../../common/marks";
import type { View } from "../../common/types";
import { say, sideName } from "../wording";

export function hasFailed({ task }: View): boolean {
  return task?.judgement?.verdict === "loses" || task?.judgement?.verdict === "fizzles";
}

export function taskStatus(view: View, isThinkingLong: boolean): Status | null {
  if (!view.task) return null;
  const { posed, judgement } = view.task;
  const side = sideName(view, view.side);
  const other = sideName(view, otherMark(view.side));
  if (!posed) return { headline: say(view, "turn.side", { side }), detail: "" };
  const { goal, turns } = posed;
  if (goal === "lost" || goal === "nothing")
    return { headline: say(view, "task.none"), detail: say(view, `task.none.${goal}`) };
  if (isThinkingLong && !view.isTaskOver)
    return { headline: say(view, "turn.thinking"), detail: "" };
  const said = (headline: "solved" | "wrong" | "right" | "slower", detail: string): Status => ({
    headline: say(view, `task.${headline}`),
    detail,
  });
  switch (judgement?.verdict) {
    case "solved":
      return said("solved", say(view, `task.solved.${judgement.isSlower ? "slower" : goal}`));
    case "right":
      return judgement.isSlower
        ? said("slower", say(view, "task.slower.detail"))
        : said("right", say(view, `task.right.${goal}`));
    case "fizzles":
      return said("wrong", say(view, "task.fizzles"));
    case "loses": {
      const key = judgement.line.length > 1 ? "task.loses" : "task.lost";
      return said("wrong", say(view, key, { side: other }));
    }
    case undefined:
      return {
        headline: say(view, `task.${goal}`, { side }),
        detail: view.canUndo ? "" : say(view, `task.${goal}.detail`, { count: turns, side: other }),
      };
  }
}

/** A wrong move is ringed. A refutation's first move is played, and the rest are numbered. */
export function taskDrawing(view: View): Drawing | null {
  if (!view.task?.judgement || !hasFailed(view)) return null;
  const { judgedPly, judgement } = view.task;
  const { verdict, line } = judgement;
  if (view.ply !== judgedPly + Math.min(1, line.length)) return null;
  return {
    tone: "foul",
    rings: [view.line[judgedPly - 1].move],
    labels: verdict === "loses" && line.length > 1 ? numbered(line) : undefined,
  };
}
