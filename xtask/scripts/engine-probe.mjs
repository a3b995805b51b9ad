// Ways to watch the engine's worker from outside, for the benchmark and the tests.

import { execFileSync } from "node:child_process";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Runs in the page before inarow.js. It keeps the worker in `window.engine`, and has the worker
 * keep its wasm memory in `self.memory` and the time of its latest work in `self.lastBusy`.
 */
export function installProbe() {
  const inWorker = () => {
    const busy = () => Reflect.set(self, "lastBusy", performance.timeOrigin + performance.now());
    self.addEventListener("message", busy);
    MessagePort.prototype.postMessage = new Proxy(MessagePort.prototype.postMessage, {
      apply: (post, port, args) => busy() && Reflect.apply(post, port, args),
    });
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Instance, [module, imports]) {
        const instance = new Instance(module, imports);
        Reflect.set(self, "memory", instance.exports.memory);
        return instance;
      },
    });
  };
  window.Blob = new Proxy(Blob, {
    construct: (Blob, [parts, options]) => new Blob([`(${inWorker})();`, ...parts], options),
  });
  window.Worker = new Proxy(Worker, {
    construct(Worker, [url, options]) {
      const engine = new Worker(url, options);
      Reflect.set(window, "engine", engine);
      return engine;
    },
  });
}

/**
 * Asks `best` for a move in a quiet 15x15 position. Returns how long that took, and when it ended.
 * @param {Page} page
 * @param {{ think?: number, cancelAfter?: number }} options in milliseconds
 * @returns {Promise<{ ms: number, endedAt: number }>}
 */
export function askForMove(page, options) {
  return page.evaluate(async ({ think, cancelAfter }) => {
    const cells = Array.from({ length: 225 }, () => document.createElement("div"));
    [32, 49, 78, 65].forEach((index, ply) => cells[index].classList.add(ply % 2 ? "o" : "x"));
    const signal = cancelAfter === undefined ? undefined : AbortSignal.timeout(cancelAfter);
    const start = performance.now();
    try {
      await Reflect.get(window, "InARow").makeMove(cells, { mark: "x", think, signal });
    } catch (error) {
      if (!signal?.aborted) throw error;
    }
    return { ms: performance.now() - start, endedAt: performance.timeOrigin + performance.now() };
  }, options);
}

/**
 * `inarow bench` as a job of the page's worker, in slices as any search is.
 * @param {Page} page on which the worker has started
 * @returns {Promise<{ nodes: number, perSecond: number }>}
 */
export function benchInWorker(page) {
  return page.evaluate(async () => {
    /** @type {Worker} */
    const engine = Reflect.get(window, "engine");
    const id = -1;
    const start = performance.now();
    engine.postMessage({ order: "start", id, kind: "bench", options: "" });
    const { answer, error } = await new Promise((resolve) => {
      engine.addEventListener("message", ({ data }) => data.id === id && resolve(data));
    });
    if (error) throw new Error(JSON.stringify(error));
    const { nodes } = JSON.parse(answer);
    return { nodes, perSecond: (nodes * 1000) / (performance.now() - start) };
  });
}

/**
 * `inarow bench` itself.
 * @param {string[]} command the words that run `inarow`
 */
export function benchNatively([program, ...args]) {
  const printed = execFileSync(program, [...args, "bench"], { encoding: "utf8", stdio: "pipe" });
  const [nodes, perSecond] = (printed.match(/\d+/g) ?? []).map(Number);
  return { nodes, perSecond };
}
