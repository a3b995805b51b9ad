import type { Message } from "../core/types";

/** Tells inarow's own script that it has been started as the worker. */
export const WORKER_NAME = "inarow";

/** A piece of long work; `src/web/job.rs` lists the kinds. */
export interface JobSpec {
  kind: string;
  options: string;
}

export type Order =
  | ({ order: "start"; id: number; network?: Uint8Array } & JobSpec)
  | { order: "cancel"; id: number }
  | { order: "finish"; id: number };

/** `answer` and `progress` are JSON text. */
export type Report = { id: number } & (
  { answer: string } | { progress: string } | { error: Message }
);
