// The worker's side.

import { makeInstances } from "./bindings";
import { JobLoop } from "./loop";
import type { Order } from "./messages";

const ROUND_MS = 10;

export function serveJobs(): void {
  const loop = new JobLoop(makeInstances(), ROUND_MS, (report) => postMessage(report));
  self.onmessage = ({ data }: MessageEvent<Order>) => loop.obey(data);
}
