// Measures how the page feels in Chromium; docs/performance.md explains each figure.

import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { installProbe } from "./engine-probe.mjs";
import { launch } from "./launch.mjs";
import { installMeters } from "./page-meters.mjs";
import { printRounds } from "./rounds.mjs";
import { Guest, seedRandomness } from "./screens/guest.mjs";
import { listen, serveDist } from "./static-files.mjs";
import { wordingOf } from "./wording.mjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Record<string, number>} Figures */

const ROUNDS = 5;
const SLOWDOWN = 4;
/** The script comes this late, as over a network, so that the new tab's own start is not counted. */
const SCRIPT_DELAY_MS = 500;
const GOMOKU = '<in-a-row game="gomoku" moves="h8 i9 j10 g7"></in-a-row>';
/** Far from where the computer will reply. */
const CLICKS = ["h8", "c3", "m3"];
/** The page's clock and the worker's may differ by this much. */
const CLOCK_SKEW_MS = 2;

const server = createServer(async (request, response) => {
  const { pathname, searchParams } = new URL(request.url ?? "", "http://host");
  if (pathname === "/inarow.js") await sleep(SCRIPT_DELAY_MS);
  if (pathname !== "/boards") return serveDist(request, response);
  const boards = searchParams.get("tag")?.repeat(Number(searchParams.get("count")));
  const html = `<!doctype html><meta charset="utf-8">${boards}<script src="inarow.js"></script>`;
  return response.writeHead(200, { "content-type": "text/html" }).end(html);
});
const origin = await listen(server.unref());
const browser = await launch("chromium");

/** @type {(tag: string, count: number) => string} */
const pageOf = (tag, count) => `/boards?${new URLSearchParams({ tag, count: String(count) })}`;

/**
 * Each measurement has a fresh profile, so that nothing is cached or compiled beforehand.
 * @template T
 * @param {string} path
 * @param {(page: Page) => Promise<T>} measure
 */
async function onPage(path, measure, slowdown = 1) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(installProbe);
  await page.addInitScript(installMeters);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(origin + path);
  const result = await measure(page);
  await page.context().close();
  return result;
}

/** @type {(page: Page) => Promise<{ taken: number, painted: number }>} */
const timeToFirstClick = (page) => page.evaluate("meters.firstClick");

/** @type {(page: Page) => Promise<Figures>} */
async function playOnTheSite(page) {
  await page.getByRole("button", { name: "Gomoku" }).click();
  await page.getByRole("combobox", { name: "Opponent" }).selectOption("best");
  await page.getByRole("button", { name: "Play as Black" }).click();
  /** @param {string} point */
  const play = (point) => page.locator(`.cell[aria-label^="${point},"]`).click();
  await page.evaluate("meters.watchGame()");
  for (const point of CLICKS) {
    await play(point);
    await page.evaluate("meters.replied()");
  }
  const { clicks, longestTask } = await page.evaluate("meters.game");

  // Back to a quiet position, in which the search uses all its time.
  for (let turn = 1; turn < CLICKS.length; turn++) await page.evaluate("meters.undo()");
  await play(CLICKS[1]);
  await sleep(200);
  const undoneAt = await page.evaluate("meters.undo()");
  await sleep(300);
  const lastBusy = await page.workers()[0].evaluate(() => Reflect.get(self, "lastBusy"));
  if (!(lastBusy > undoneAt - CLOCK_SKEW_MS)) throw new Error("there was no search to cancel");
  return {
    "ms from a click to its paint, the first": clicks[0],
    "ms from a click to its paint, slowest later one": Math.max(...clicks.slice(1)),
    "ms that the page is held while the computer thinks": longestTask,
    "ms from Undo to an idle worker": lastBusy - undoneAt,
  };
}

/** @type {(page: Page) => Promise<Figures>} */
async function winOnTheSite(page) {
  await page.evaluate(seedRandomness, 1);
  const you = new Guest(page, await wordingOf("en"));
  await you.start("gomoku", "level-2");
  const winning = you.board.locator(".cell").nth(await you.playToTheBrink());
  await winning.hover();
  await page.evaluate("meters.watchWin()");
  await page.mouse.down();
  await page.mouse.up();
  await page.waitForFunction("meters.win.isOver", null, { polling: 500 });
  const { longestTask, soundsPlayed } = await page.evaluate("meters.win");
  if (soundsPlayed === 0) throw new Error("the win was silent");
  return {
    "ms that the page is held from the winning click to the celebration's end": longestTask,
  };
}

/** @type {(page: Page) => Promise<Figures>} */
async function replies(page) {
  const [first, ...later] = await page.evaluate("meters.replyTimes()");
  return {
    "ms for a tic-tac-toe reply, the first": first,
    "ms for a tic-tac-toe reply, slowest later one": Math.max(...later),
  };
}

/** @type {(page: Page) => Promise<Figures>} */
async function churn(page) {
  const devtools = await page.context().newCDPSession(page);
  const afterThousand = async () => {
    const wasm = await page.evaluate(`meters.addAndRemove(${JSON.stringify(GOMOKU)}, 1000)`);
    await page.requestGC();
    await page.requestGC();
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes } = await devtools.send("Memory.getDOMCounters");
    return { bytes: usedSize + Number(wasm), nodes };
  };
  const [first, second] = [await afterThousand(), await afterThousand()];
  return {
    "KB of heap kept by 1,000 more boards": (second.bytes - first.bytes) / 1024,
    "DOM nodes kept by 1,000 more boards": second.nodes - first.nodes,
  };
}

/** @type {(game: string, tag: string) => Promise<Figures>} */
async function slowed(game, tag) {
  const { taken, painted } = await onPage(pageOf(tag, 1), timeToFirstClick, SLOWDOWN);
  return {
    [`ms until ${game} takes a click, slowed 4x`]: taken,
    [`ms until ${game} has painted it, slowed 4x`]: painted,
  };
}

/** @returns {Promise<Figures>} */
async function measure() {
  const small = "<in-a-row></in-a-row>";
  const many = (/** @type {string} */ tag) => onPage(pageOf(tag, 200), timeToFirstClick);
  return {
    ...(await onPage("/", playOnTheSite)),
    ...(await onPage("/", winOnTheSite)),
    ...(await onPage(pageOf('<in-a-row opponent="human"></in-a-row>', 1), replies)),
    ...(await slowed("tic-tac-toe", small)),
    ...(await slowed("gomoku", GOMOKU)),
    "ms until 200 tic-tac-toe boards are usable": (await many(small)).painted,
    "ms until 200 gomoku boards are usable": (await many(GOMOKU)).painted,
    ...(await onPage(pageOf(small, 1), churn)),
  };
}

await printRounds(browser, ROUNDS, measure);
