// Asks for long work: it picks the build that is to do it, and follows the job to its answer.

import { InARowError, aborted } from "../../common/errors";
import type { Answer, AnswerTo, Query } from "../../common/types";
import { call } from "../core/load";
import { loadNetwork } from "../core/network";
import { connect, listeners, type Send } from "./connection";
import type { Build } from "./messages";

export interface JobControl<Progress = never> {
  /** Stops the job, which then rejects with the code `aborted`. */
  signal?: AbortSignal;
  /** Ends the job early with its best answer so far. */
  hurry?: AbortSignal;
  /** Moves with the same number are of one game, through which `best` keeps its table. */
  game?: number;
  /** The job runs only while the worker has no other, and never on the page itself. */
  isSpare?: boolean;
  /** Called when the worker and the build are ready, and the work begins. */
  onStart?: () => void;
  onProgress?: (progress: Progress) => void;
  /** Called if the job has to do without the network. */
  onWeaker?: () => void;
}

let nextId = 0;
const loads = new Map<Build, Promise<boolean>>();

/** `siteWasm` is the site's module, for the kinds of query that only its build has. */
export async function ask<Asked extends Query>(
  query: Asked,
  control: JobControl<AnswerTo<Asked>> = {},
  siteWasm?: ArrayBuffer,
): Promise<AnswerTo<Asked>> {
  if (control.signal?.aborted) throw aborted();
  const venue = call((rust) => rust.venueOf(query));
  const answer =
    venue === "onTheSpot"
      ? answerNow(query, control)
      : runJob(
          query,
          control as JobControl<Answer>,
          prepare(venue === "network", control, siteWasm),
        );
  // `Job::new` in src/web/job.rs pairs each kind of query with the answer of the same name.
  return answer as Promise<AnswerTo<Asked>>;
}

function answerNow(query: Query, { onStart }: JobControl): Answer {
  onStart?.();
  return call((rust) => {
    const job = new rust.Job(query, undefined, false);
    let answer: Answer | undefined;
    while (!answer) answer = job.step(100_000, 0);
    job.free();
    return answer;
  });
}

/** The strongest build that can be had for a job, once the worker has it. */
async function prepare(
  wantsNetwork: boolean,
  { signal, hurry, onWeaker }: JobControl,
  siteWasm?: ArrayBuffer,
): Promise<[Send, Build]> {
  const [send, network] = await Promise.all([connect(), wantsNetwork && loadNetwork(hurry)]);
  if (network && (await load(send, "network", network))) return [send, "network"];
  if (wantsNetwork && !signal?.aborted) onWeaker?.();
  if (siteWasm && (await load(send, "site", siteWasm))) return [send, "site"];
  return [send, "element"];
}

/** Sends a module to the worker, once, and says whether it started there. */
function load(send: Send, build: Build, wasm: ArrayBuffer): Promise<boolean> {
  const loading =
    loads.get(build) ??
    new Promise<boolean>((resolve) => {
      const id = nextId++;
      listeners.set(id, (report) => {
        listeners.delete(id);
        resolve("isLoaded" in report && report.isLoaded);
      });
      send({ order: "load", id, build, wasm });
    });
  loads.set(build, loading);
  return loading;
}

function runJob(
  query: Query,
  { signal, hurry, game, isSpare, onStart, onProgress }: JobControl<Answer>,
  prepared: Promise<[Send, Build]>,
): Promise<Answer> {
  const id = nextId++;
  const started = prepared.then(([send, build]) => {
    if (signal?.aborted) return;
    send({ order: "start", id, build, query, game, isSpare });
    onStart?.();
    return send;
  });
  const order = (order: "cancel" | "finish"): void =>
    void started.then((send) => send?.({ order, id }));
  return new Promise((resolve, reject) => {
    const finish = (): void => order("finish");
    const cancel = (): void => {
      forget();
      order("cancel");
      reject(aborted());
    };
    const forget = (): void => {
      listeners.delete(id);
      signal?.removeEventListener("abort", cancel);
      hurry?.removeEventListener("abort", finish);
    };
    listeners.set(id, (report) => {
      if ("progress" in report) return onProgress?.(report.progress);
      forget();
      if ("answer" in report) resolve(report.answer);
      else if ("error" in report) reject(new InARowError(report.error));
    });
    signal?.addEventListener("abort", cancel);
    hurry?.addEventListener("abort", finish);
  });
}
