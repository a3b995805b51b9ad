// Measures the wasm engine in Chromium against the native binary named by the first argument.
// The second is a folder with an inarow.js and an inarow-net.js whose network uses no vectors.

import { setTimeout as sleep } from "node:timers/promises";
import {
  askForMove,
  benchInWorker,
  benchNatively,
  benchNetworkInWorker,
  benchNetworkNatively,
  installProbe,
  workerBytes,
} from "./engine-probe.mjs";
import { launch, openLibrary } from "./launch.mjs";
import { printRounds } from "./rounds.mjs";

const ROUNDS = 7;
/** Longer than the benchmark waits for, so that only the cancel can end the search. */
const LONG_THINK_MS = 30_000;

/** A new tab is busy with its own start for a moment, which is not the engine's. */
const TAB_START_MS = 500;

/** A quick player's time from reaching the board to placing a stone. */
const AIM_MS = 500;

const NETWORK_ROUNDS = 100;

const [inarow, plainBuild] = process.argv.slice(2);
const browser = await launch("chromium");

/** @param {string} [folder] */
async function networkInWasm(folder) {
  const page = await openLibrary(browser, installProbe, folder);
  await askForMove(page, { think: 300 });
  const result = await benchNetworkInWorker(page, NETWORK_ROUNDS);
  await page.context().close();
  return result;
}

async function measureNetwork() {
  const { plain, fastest } = benchNetworkNatively([inarow]);
  const [plainWasm, simd128] = [await networkInWasm(plainBuild), await networkInWasm()];
  if ([fastest, plainWasm, simd128].some(({ checksum }) => checksum !== plain.checksum))
    throw new Error("the kinds of vector disagree");
  return {
    "network: native positions per second": fastest.perSecond,
    "network: native, as % of plain code": (100 * fastest.perSecond) / plain.perSecond,
    "network: wasm positions per second": simd128.perSecond,
    "network: wasm, as % of plain code": (100 * simd128.perSecond) / plainWasm.perSecond,
  };
}

/** All the time that the first reply of a game takes, when `best` is to think for a millisecond. */
async function timeFirstReply() {
  const page = await openLibrary(browser);
  await sleep(TAB_START_MS);
  await page.evaluate(() => {
    document.body.innerHTML = '<in-a-row game="gomoku" opponent="best" think="1"></in-a-row>';
  });
  await page.locator(".cell").first().hover();
  await sleep(AIM_MS);
  const ms = await page.evaluate(async () => {
    /** @type {any} */
    const board = document.querySelector("in-a-row");
    await board.play("h8");
    const start = performance.now();
    await board.makeMove();
    return performance.now() - start;
  });
  await page.context().close();
  return ms;
}

/** Each round has a fresh page, so that nothing is compiled or allocated beforehand. */
async function measure() {
  const page = await openLibrary(browser, installProbe);
  await sleep(TAB_START_MS);
  const { ms: startMs } = await askForMove(page, { think: 1 });
  const [worker] = page.workers();

  await askForMove(page, {});
  const bytes = await workerBytes(page);

  const wasm = await benchInWorker(page);
  const native = benchNatively([inarow]);
  if (wasm.nodes !== native.nodes) {
    throw new Error(`wasm searched ${wasm.nodes} nodes, and the native engine ${native.nodes}`);
  }

  const { endedAt } = await askForMove(page, { think: LONG_THINK_MS, cancelAfter: 300 });
  await sleep(300);
  const lastBusy = await worker.evaluate(() => Reflect.get(self, "lastBusy"));
  await page.context().close();

  return {
    "nodes, in both": native.nodes,
    "native nodes per second": native.perSecond,
    "wasm nodes per second, in slices": wasm.perSecond,
    "wasm as % of native": (100 * wasm.perSecond) / native.perSecond,
    "ms for a game's first reply": await timeFirstReply(),
    "ms for makeMove on a page with nothing started": startMs,
    "MB in the worker after a default move": bytes / 2 ** 20,
    "ms from a cancel to an idle worker": Math.max(0, lastBusy - endedAt),
    ...(await measureNetwork()),
  };
}

await printRounds(browser, ROUNDS, measure);
