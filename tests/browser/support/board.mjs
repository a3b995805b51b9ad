// What the element's tests share: ways to point at a board, and to watch what a page does.

import { setTimeout as sleep } from "node:timers/promises";

/** A position in which `best` thinks until it is stopped. Black is to move. */
export const ENDLESS = 'game="gomoku" opponent="best" think="600000" moves="h8 i9 f11 k6"';

/** The cell named `point`, in the only board of `scope`. */
export const cellAt = (scope, point) => scope.locator(`.cell[aria-label^="${point},"]`);

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

export const historyOf = (page) => page.evaluate(() => window.board.history.join(" "));

export const statusOf = async (scope) => (await scope.locator(".status").textContent()).trim();

export const untilMoves = (page, count) =>
  page.waitForFunction((count) => window.board.history.length === count, count);

/**
 * An init script. It gives the page `board`, its first board; `events`, all that boards have fired;
 * `codeOf`, how a promise ends; and `seen`, the page's workers, wasm instances and live timers.
 * Blob workers get `seen.instances` too.
 */
export function watch() {
  function watchInstances() {
    globalThis.seen = { instances: [] };
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Instance, parts) {
        globalThis.seen.instances.push(new Instance(...parts));
        return globalThis.seen.instances.at(-1);
      },
    });
  }
  watchInstances();
  const seen = Object.assign(window.seen, { workers: [], timers: new Set() });

  window.Blob = new Proxy(Blob, {
    construct: (Blob, [parts, options]) =>
      new Blob(
        options?.type === "text/javascript" ? [`(${watchInstances})();`, ...parts] : parts,
        options,
      ),
  });
  window.Worker = new Proxy(Worker, {
    construct(Worker, parts) {
      const worker = new Worker(...parts);
      const record = () => seen.workers.push(String(parts[0]));
      worker.addEventListener("message", record, { once: true });
      return worker;
    },
  });
  for (const kind of ["Timeout", "Interval"]) {
    const [set, clear] = [window[`set${kind}`], window[`clear${kind}`]];
    window[`set${kind}`] = (run, ms, ...rest) => {
      const id = set(() => {
        if (kind === "Timeout") seen.timers.delete(id);
        run(...rest);
      }, ms);
      seen.timers.add(id);
      return id;
    };
    window[`clear${kind}`] = (id) => {
      seen.timers.delete(id);
      clear(id);
    };
  }

  Object.defineProperty(window, "board", { get: () => document.querySelector("in-a-row") });
  window.events = [];
  for (const type of ["move", "end", "change", "error"]) {
    addEventListener(`inarow-${type}`, ({ detail }) => window.events.push({ type, detail }));
  }
  window.codeOf = (promise) =>
    promise.then(
      () => "ok",
      (error) => error.code,
    );
}

/** Waits until the page's worker is searching, or has stopped. A search keeps reading the clock. */
export async function untilSearching(page, isSearching) {
  const worker = page.workers()[0] ?? (await page.waitForEvent("worker"));
  const clockReadings = () =>
    worker.evaluate(() => {
      if (self.readings === undefined) {
        const now = performance.now.bind(performance);
        self.readings = 0;
        performance.now = () => (self.readings++, now());
      }
      return self.readings;
    });
  for (let tries = 0; tries < 200; tries++) {
    const before = await clockReadings();
    await sleep(100);
    if ((await clockReadings()) > before === isSearching) return;
  }
  throw new Error(isSearching ? "the search never started" : "the search never stopped");
}
