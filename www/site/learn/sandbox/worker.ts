// The two scripts of the sandbox. Each function is turned into text and run there, so it may use
// nothing from outside its own body.

import type { Call } from "../../../common/learners-move";

/** An argument that arrives as stand-in cells. One of `x`, `o` or `.` for each. */
export interface Cells {
  cells: string;
}

export interface Order {
  name: string;
  /** The arguments of each call. */
  calls: unknown[][];
  /** A function whose calls are counted, and traced as far as the limit. */
  watch?: string;
}

/** A watched call begins with a board and any numbers that it was given, and ends with a value. */
export type TraceEntry = { board: string; numbers: number[] } | { value: unknown };

export interface Results {
  returned: Call[];
  usedChance: boolean;
  count: number;
  trace: TraceEntry[];
}

export interface Failure {
  failure: string;
  /** Lines of the whole script, the innermost call first. */
  lines: number[];
}

/** `progress` says that the worker has started, or that one call of a long order has returned. */
export type Report = Results | Failure | { log: string } | { progress: true };

/** In the frame: starts the worker, and tells the page if its script does not run. */
export function frameScript(): void {
  onmessage = ({ data, ports: [toWorker, toFrame] }: MessageEvent<string>) => {
    const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
    worker.onerror = (event) => {
      event.preventDefault();
      const failure = event.message ?? "This browser would not start the worker that runs it";
      toFrame.postMessage({ failure, lines: [event.lineno] } satisfies Failure);
    };
    worker.postMessage(null, [toWorker]);
  };
}

/**
 * In the worker, ahead of the learner's code. `find` gives a function of theirs by its name.
 * Returns a function that starts taking orders.
 */
export function workerScript(find: (name: string) => unknown): () => void {
  type Callable = (...given: unknown[]) => unknown;
  const [MOST_LOGS, LONGEST_LOG, LONGEST_TRACE, PROGRESS_MS] = [40, 300, 2000, 250];
  const scope = self as unknown as Record<string, unknown>;
  const logs: string[] = [];
  let port: MessagePort | undefined;
  let results: Results = { returned: [], usedChance: false, count: 0, trace: [] };

  const random = Math.random.bind(Math);
  Math.random = () => ((results.usedChance = true), random());
  console.log = (...values: unknown[]) => {
    if (logs.length >= MOST_LOGS) return;
    const words = values.map((it) => (typeof it === "object" ? JSON.stringify(it) : it));
    const log = words.map(String).join(" ").slice(0, LONGEST_LOG);
    logs.push(log);
    port?.postMessage({ log });
  };

  function standIn(letter: string) {
    const names = new Set(letter === "." ? ["cell"] : ["cell", letter]);
    const classList = {
      contains: (name: string) => names.has(name),
      add: (...added: string[]) => added.forEach((name) => names.add(name)),
      remove: (...removed: string[]) => removed.forEach((name) => names.delete(name)),
      toggle: (name: string, isOn = !names.has(name)) => (
        names[isOn ? "add" : "delete"](name),
        isOn
      ),
    };
    return { classList };
  }

  async function call(name: string, given: unknown[]): Promise<Call> {
    const callable = find(name);
    if (typeof callable !== "function") throw new Error(`There is no function named ${name}`);
    const cells = [...((given[0] as Partial<Cells> | undefined)?.cells ?? "")].map(standIn);
    const first = cells.length > 0 ? [...cells] : given[0];
    const value = await (callable as Callable)(first, ...given.slice(1));
    const letters = cells.map(
      ({ classList }) => ".xo?"[+classList.contains("x") + 2 * +classList.contains("o")],
    );
    return { value, cells: letters.join("") };
  }

  /** Returns a function that ends the watching. */
  function watch(name: string): () => void {
    const original = scope[name];
    if (typeof original !== "function")
      throw new Error(`To be watched, it must be written as: function ${name}(...)`);
    scope[name] = (...given: unknown[]) => {
      const { trace } = results;
      const isTraced = trace.length < LONGEST_TRACE;
      results.count += 1;
      if (isTraced) {
        const board = (given[0] as string[]).map((it) => it || ".").join("");
        trace.push({ board, numbers: given.filter((it) => typeof it === "number") });
      }
      const value = (original as Callable)(...given);
      if (isTraced) trace.push({ value });
      return value;
    };
    return () => void (scope[name] = original);
  }

  async function obey(order: Order): Promise<void> {
    results = { returned: [], usedChance: false, count: 0, trace: [] };
    let unwatch: (() => void) | undefined;
    try {
      if (order.watch) unwatch = watch(order.watch);
      let lastNews = Date.now();
      for (const given of order.calls) {
        results.returned.push(await call(order.name, given));
        if (Date.now() - lastNews < PROGRESS_MS) continue;
        lastNews = Date.now();
        port?.postMessage({ progress: true });
      }
      port?.postMessage(results);
    } catch (thrown) {
      const stack = thrown instanceof Error ? (thrown.stack ?? "") : "";
      const lines = [...stack.matchAll(/:(\d+):\d+\)?$/gm)].map((match) => Number(match[1]));
      port?.postMessage({ failure: String(thrown), lines } satisfies Failure);
    } finally {
      unwatch?.();
    }
  }

  function connect({ ports }: MessageEvent): void {
    port = ports[0];
    port.postMessage({ progress: true });
    for (const log of logs) port.postMessage({ log });
    port.onmessage = ({ data }: MessageEvent<Order>) => void obey(data);
  }

  return () => self.addEventListener("message", connect);
}
