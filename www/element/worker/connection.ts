// The line to the one worker that every board shares, opened when first needed.

import workerSource from "inarow:worker";
import { elementInstance, loadWasm } from "../core/load";
import { makeInstances } from "./bindings";
import { JobLoop } from "./loop";
import { WORKER_NAME, type Order, type Report } from "./messages";

const PAGE_ROUND_MS = 5;
const WORKER_START_LIMIT_MS = 10_000;

export type Send = (order: Order) => void;

/** Who waits for the reports with each id. */
export const listeners = new Map<number, (report: Report) => void>();
let connection: Promise<Send> | undefined;
let ownScript: { url: string; type: WorkerType } | undefined;

export function allowWorkerFrom(url: string, type: WorkerType): void {
  ownScript = { url, type };
}

/** Resolves once the element's build can take jobs. */
export const connect = (): Promise<Send> => (connection ??= open());

const deliver = (report: Report): void => listeners.get(report.id)?.(report);

/** A blob worker, else this script as a worker, else the page itself in short slices. */
async function open(): Promise<Send> {
  const wasm = await loadWasm();
  const blob = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  let worker = await startWorker(blob, "classic", wasm);
  URL.revokeObjectURL(blob);
  if (!worker && ownScript) worker = await startWorker(ownScript.url, ownScript.type, wasm);
  if (worker) {
    worker.onmessage = ({ data }: MessageEvent<Report>) => deliver(data);
    return (order) => worker.postMessage(order);
  }
  const instances = { ...makeInstances(), element: elementInstance };
  const loop = new JobLoop(instances, PAGE_ROUND_MS, deliver);
  return (order) => {
    if (!(order.order === "start" && order.isSpare)) loop.obey(order);
  };
}

/** A blocked worker throws on some hosts, and reports an error event on others. */
async function startWorker(
  url: string,
  type: WorkerType,
  wasm: ArrayBuffer,
): Promise<Worker | null> {
  let worker: Worker;
  try {
    worker = new Worker(url, { name: WORKER_NAME, type });
  } catch {
    return null;
  }
  let timer: number | undefined;
  const hasStarted = await new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, WORKER_START_LIMIT_MS, false);
    worker.onmessage = ({ data }: MessageEvent<Report>) =>
      resolve("isLoaded" in data && data.isLoaded);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(false);
    };
    worker.postMessage({ order: "load", id: -1, build: "element", wasm } satisfies Order);
  });
  clearTimeout(timer);
  if (!hasStarted) worker.terminate();
  return hasStarted ? worker : null;
}
