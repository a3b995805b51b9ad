// What both builds do on loading. On a server it does nothing.

import { checkBot } from "./check-bot";
import { configure, findNetworkBeside } from "./core/network";
import { defineElement } from "./element";
import { makeMove } from "./own-grid";
import type * as Public from "./public";
import { allowWorkerFrom } from "./worker/connection";
import { serveJobs } from "./worker/serve";
import { WORKER_NAME } from "./worker/messages";

export const InARow: typeof Public.InARow = { checkBot, configure, makeMove };

/** `script` is this file's address, which has the weights beside it and can start a worker where a blob cannot. */
export function install(script: string | undefined, type: WorkerType): void {
  if (typeof document !== "undefined" && typeof customElements !== "undefined") {
    if (script) allowWorkerFrom(script, type);
    findNetworkBeside(script);
    defineElement();
  } else if (typeof self !== "undefined" && self.name === WORKER_NAME) {
    serveJobs();
  }
}
