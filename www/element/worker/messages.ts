import type { Answer, Message, Query } from "../../common/types";

/** Tells inarow's own script that it has been started as the worker. */
export const WORKER_NAME = "inarow";

/** The wasm builds of the crate. Each has an instance of its own in the worker. */
export type Build = "element" | "site" | "network";

export type Order = { id: number } & (
  | { order: "load"; build: Build; wasm: ArrayBuffer }
  | { order: "start"; build: Build; query: Query; game?: number; isSpare?: boolean }
  | { order: "cancel" }
  | { order: "finish" }
);

export type Report = { id: number } & (
  { isLoaded: boolean } | { answer: Answer } | { progress: Answer } | { error: Message }
);
