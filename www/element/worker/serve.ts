// The worker's side. The first message is the wasm; the answer to it says whether it started.

import { startInstance } from "../core/instance";
import { JobLoop } from "./loop";
import type { Order } from "./messages";

const SLICE_MS = 10;

export function serveJobs(): void {
  const loop = new JobLoop(SLICE_MS, (report) => postMessage(report));
  self.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
    self.onmessage = ({ data }: MessageEvent<Order>) => loop.obey(data);
    startInstance(data).then(
      () => postMessage(true),
      () => postMessage(false),
    );
  };
}
