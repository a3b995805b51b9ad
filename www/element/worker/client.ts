// The page's side: one worker for every board, started when first needed.

import workerSource from "inarow:worker";
import { InARowError, aborted } from "../core/errors";
import { call, optionLines } from "../core/instance";
import { loadWasm } from "../core/load";
import { loadNetwork } from "../core/network";
import type { Answer, Options, Request } from "../core/types";
import { JobLoop } from "./loop";
import { WORKER_NAME, type JobSpec, type Order, type Report } from "./messages";

const PAGE_SLICE_MS = 5;
const WORKER_START_LIMIT_MS = 10_000;

export interface JobControl<Progress> {
  /** Stops the job, which then rejects with the code `aborted`. */
  signal?: AbortSignal;
  /** Ends the job early with its best answer so far. */
  hurry?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Called if the job has to do without the network's weights. */
  onWeaker?: () => void;
}

type Send = (order: Order) => void;

const listeners = new Map<number, (report: Report) => void>();
let nextId = 0;
let connection: Promise<Send> | undefined;
let ownScript: { url: string; type: WorkerType } | undefined;

export function allowWorkerFrom(url: string, type: WorkerType): void {
  ownScript = { url, type };
}

function runJob<Result, Progress = never>(
  spec: JobSpec,
  control: JobControl<Progress> = {},
): Promise<Result> {
  const { signal, hurry, onProgress, onWeaker } = control;
  if (signal?.aborted) return Promise.reject(aborted());
  const id = nextId++;
  const wanted = call((rust) => rust.wantsNetwork(spec.kind, spec.options));
  const loading = wanted ? loadNetwork(hurry) : undefined;
  const started = Promise.all([(connection ??= connect()), loading]).then(([post, network]) => {
    if (wanted && !network && !signal?.aborted) onWeaker?.();
    post({ order: "start", id, ...spec, network });
    return post;
  });
  const send = (order: Order): void => void started.then((post) => post(order));
  return new Promise((resolve, reject) => {
    const finish = (): void => send({ order: "finish", id });
    const cancel = (): void => {
      forget();
      send({ order: "cancel", id });
      reject(aborted());
    };
    const forget = (): void => {
      listeners.delete(id);
      signal?.removeEventListener("abort", cancel);
      hurry?.removeEventListener("abort", finish);
    };
    listeners.set(id, (report) => {
      if ("progress" in report) return onProgress?.(JSON.parse(report.progress) as Progress);
      forget();
      if ("error" in report) reject(new InARowError(report.error));
      else resolve(JSON.parse(report.answer) as Result);
    });
    signal?.addEventListener("abort", cancel);
    hurry?.addEventListener("abort", finish);
  });
}

/** Runs one of the jobs that `src/web/job.rs` lists. */
export function ask<Result, Progress = never>(
  kind: string,
  options: Options | string,
  control: JobControl<Progress>,
): Promise<Result> {
  const lines = typeof options === "string" ? options : optionLines(options);
  return runJob({ kind, options: lines }, control);
}

/** The computer's answer: worked out on the spot if that is quick, else by the worker. */
export async function answerRequest(
  { isQuick, options }: Request,
  control: JobControl<never>,
): Promise<Answer> {
  if (!isQuick) return runJob({ kind: "move", options }, control);
  const answer = call((rust) => {
    const job = new rust.Job("move", options);
    let answer: string | undefined;
    while (answer === undefined) answer = job.step(100_000, 0);
    job.free();
    return answer;
  });
  return JSON.parse(answer) as Answer;
}

let hasRehearsed = false;

/** The first quick answer also compiles the engine and builds its tables, so one is worked out while the page is idle. */
export function rehearseQuickAnswer(): void {
  if (hasRehearsed || !("requestIdleCallback" in globalThis)) return;
  hasRehearsed = true;
  const request = { number: 0, isQuick: true, options: optionLines({ x: "a1" }) };
  requestIdleCallback(() => void answerRequest(request, {}).catch(() => undefined));
}

const deliver = (report: Report): void => listeners.get(report.id)?.(report);

/** A blob worker, else this script as a worker, else the page itself in short slices. */
async function connect(): Promise<Send> {
  const wasm = await loadWasm();
  const blob = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  let worker = await startWorker(blob, "classic", wasm);
  URL.revokeObjectURL(blob);
  if (!worker && ownScript) worker = await startWorker(ownScript.url, ownScript.type, wasm);
  if (worker) {
    worker.onmessage = ({ data }: MessageEvent<Report>) => deliver(data);
    return (order) => worker.postMessage(order);
  }
  const loop = new JobLoop(PAGE_SLICE_MS, deliver);
  return (order) => loop.obey(order);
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
    worker.onmessage = ({ data }: MessageEvent<boolean>) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(false);
    };
    worker.postMessage(wasm);
  });
  clearTimeout(timer);
  if (!hasStarted) worker.terminate();
  return hasStarted ? worker : null;
}
