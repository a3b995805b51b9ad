// In a task, the solver takes the opponent's place.

import type { PosedTask, Position, Reply, View } from "../../common/types";
import { ask } from "../worker/client";

let lastPosed: { position: string; task: PosedTask } | undefined;

/** The last answer is kept, so that a hint and the solution need no second proof. */
export async function poseTask(position: Position, signal: AbortSignal): Promise<PosedTask> {
  const key = JSON.stringify(position);
  if (lastPosed?.position === key) return lastPosed.task;
  const task = (await ask({ poseTask: position }, { signal })).poseTask;
  lastPosed = { position: key, task };
  return task;
}

/** Judges the person's last move or, on their turn, gives the solution. With `null`, no move is made. */
export async function askReferee(
  { task, isTaskOver, isComputerTurn }: View,
  position: Position,
  signal: AbortSignal,
): Promise<Reply | null> {
  if (!task?.posed || isTaskOver) return null;
  if (!isComputerTurn) return (await poseTask(position, signal)).solution;
  const { posed, startPly } = task;
  return (await ask({ judgeTask: { position, posed, startPly } }, { signal })).judgeTask;
}
