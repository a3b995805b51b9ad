// In a task, the solver takes the opponent's place.

import type { Position, Reply, View } from "../../common/types";
import { ask } from "../worker/client";

/** Judges the person's last move or, on their turn, gives the solution. With `null`, no move is made. */
export async function askReferee(
  { task, isTaskOver, isComputerTurn }: View,
  position: Position,
  signal: AbortSignal,
): Promise<Reply | null> {
  if (!task?.posed || isTaskOver) return null;
  if (!isComputerTurn) return (await ask({ poseTask: position }, { signal })).poseTask.solution;
  return (await ask({ judgeTask: { position, posed: task.posed } }, { signal })).judgeTask;
}
