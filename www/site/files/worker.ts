// The source of the worker that reads files.

import { carryOut, type Order } from "./errands";

self.onmessage = ({ data }: MessageEvent<Order>) =>
  void carryOut(data, (report) => postMessage(report));
