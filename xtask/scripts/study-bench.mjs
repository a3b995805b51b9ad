// Measures Study with large records and many past games; docs/performance.md explains each figure.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { randomFrom } from "../../tests/browser/support/random.mjs";
import { launch } from "./launch.mjs";
import { installMeters } from "./page-meters.mjs";
import { printRounds } from "./rounds.mjs";
import { Guest } from "./screens/guest.mjs";
import { listen, serveDist } from "./static-files.mjs";
import { wordingOf } from "./wording.mjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Record<string, number>} Figures */

const ROUNDS = Number(process.argv[2] ?? 5);
const LINE = 20;
/** No five of these are in a row, so every line is legal. */
const LETTERS = "abcdfghiklmn";
const POINTS = [...LETTERS].flatMap((column) => [...LETTERS].map((row) => column + row));
/** Down the main line, into other variations, and back. */
const STEPS = ["Home", ...Array(3).fill(["ArrowRight", "ArrowDown", "End", "Home"]).flat()].concat(
  Array(LINE).fill("ArrowRight"),
  Array(LINE - 3).fill("ArrowLeft"),
);
const SAVED = '.saved[data-state="saved"]';

const origin = await listen(createServer(serveDist).unref());
const browser = await launch("chromium");
const words = await wordingOf("en");

/**
 * An opening library of exactly `size` moves: it branches at each of the first five, and every tenth has a comment.
 * @param {number} size
 */
function libraryOf(size) {
  const random = randomFrom(1);
  const branches = Math.ceil((size / (LINE - 4)) ** (1 / 5));
  let count = 0;
  /** @type {(line: string[]) => string} */
  const after = (line) => {
    const free = POINTS.filter((point) => !line.includes(point));
    let text = "";
    const wanted = line.length < 5 ? branches : Number(line.length < LINE);
    for (let made = 0; made < wanted && count < size; made++) {
      const [point] = free.splice(random() * free.length, 1);
      const comment = ++count % 10 === 0 ? `C[Note ${count}.]` : "";
      const rest = `;${"BW"[line.length % 2]}[${point}]${comment}${after([...line, point])}`;
      text += wanted > 1 ? `(${rest})` : rest;
    }
    return text;
  };
  return `(;GM[4]SZ[15]RU[freestyle]${after([])})`;
}

/** @param {number} count */
function pastGames(count) {
  const [game] = JSON.parse(readFileSync("tests/fixtures/past-games-v1.json", "utf8")).games;
  const games = Array.from({ length: count }, (_, at) => ({
    ...game,
    id: `game-${at}`,
    time: game.time + at * 60_000,
  }));
  return JSON.stringify({ format: "inarow-games", version: 1, games });
}

/** @type {(measure: (you: Guest) => Promise<Figures>) => Promise<Figures>} */
async function inStudy(measure) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(installMeters);
  await page.goto(`${origin}/#study`);
  await page.waitForSelector(".study:not([inert])");
  const figures = await measure(new Guest(page, words));
  await page.context().close();
  return figures;
}

/** @type {(page: Page, text: string) => Promise<void>} */
const pick = (page, text) =>
  page
    .locator("dialog input[type=file]")
    .setInputFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(text) });

/** @type {(work: () => Promise<unknown>) => Promise<number>} */
async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The longest task while `work` runs. @type {(page: Page, work: () => Promise<unknown>) => Promise<number>} */
async function held(page, work) {
  await sleep(200);
  await page.evaluate("meters.study.longestTask = 0");
  await work();
  await sleep(200);
  return page.evaluate("meters.study.longestTask");
}

/** The page's JavaScript heap, its buffers and all its wasm memories. @param {Page} page */
async function megabytes(page) {
  const devtools = await page.context().newCDPSession(page);
  const { result } = await devtools.send("Runtime.evaluate", {
    expression: "WebAssembly.Memory.prototype",
  });
  const { objects } = await devtools.send("Runtime.queryObjects", {
    prototypeObjectId: result.objectId ?? "",
  });
  const wasm = await devtools.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration:
      "function () { return this.reduce((sum, it) => sum + it.buffer.byteLength, 0) }",
  });
  const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
  return (usedSize + backingStorageSize + Number(wasm.result.value)) / 2 ** 20;
}

/** A comment, a new move, a deleted variation, and undoing and redoing that. @param {Guest} you */
async function edit({ page, board }) {
  const box = page.getByRole("textbox", { name: "Comment" });
  const edits = [
    () => box.fill("An edit.").then(() => box.blur()),
    () => board.locator('[aria-label^="o1,"]').click(),
    ...["Home", "ArrowRight", "Delete", "Control+z", "Control+y", "Control+z"].map(
      (key) => () => page.keyboard.press(key),
    ),
  ];
  for (const make of edits) {
    await make();
    await page.waitForSelector(SAVED);
    await sleep(100);
  }
}

/** @type {(size: number, sgf: string) => (you: Guest) => Promise<Figures>} */
const largeStudy = (size, sgf) => async (you) => {
  const { page } = you;
  const empty = await megabytes(page);
  await you.openSheet(words.study["tool.open"]);
  const opening = await timed(async () => {
    await pick(page, sgf);
    // Playwright holds the page while it builds the file there. The tick that counts this must come first.
    await page.evaluate("new Promise((resolve) => setTimeout(resolve, 4))");
    await page.evaluate("meters.study.longestTask = 0");
    await page.waitForSelector(SAVED);
  });
  const heldByOpening = await page.evaluate("meters.study.longestTask");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  for (const key of STEPS) await page.keyboard.press(key).then(() => sleep(60));
  const steps = await page.evaluate("meters.study.keys");
  if ((await you.board.locator(".cell.x, .cell.o").count()) !== 3)
    throw new Error("steps were lost");
  const heldByEdits = await held(page, () => edit(you));
  const memory = (await megabytes(page)) - empty;
  const reload = await timed(() => page.reload().then(() => you.sees("An edit.")));
  return {
    [`${size} moves: ms to open and save the file`]: opening,
    [`${size} moves: ms held while it opens`]: heldByOpening,
    [`${size} moves: ms for the slowest step`]: Math.max(...steps),
    [`${size} moves: ms held by edits and saves`]: heldByEdits,
    [`${size} moves: ms to reload`]: reload,
    [`${size} moves: MB of memory`]: memory,
  };
};

/** @type {(count: number, file: string) => (you: Guest) => Promise<Figures>} */
const manyGames = (count, file) => async (you) => {
  const { page } = you;
  const empty = await megabytes(page);
  await you.openSheet(words.study["tool.open"]);
  await pick(page, file);
  await you.sees(`${count} games added.`);
  await page.goto("about:blank");
  // Study reads the list as it starts, so the time runs from the navigation.
  const listing = await timed(async () => {
    await page.goto(`${origin}/#study`);
    await page.getByRole("button", { name: "Past games" }).dispatchEvent("click");
    await page.waitForFunction(
      (text) => document.querySelector(".library .about")?.textContent === text,
      `${count} games`,
    );
  });
  const memory = (await megabytes(page)) - empty;
  const searching = await held(page, () => page.getByRole("searchbox").fill("2"));
  return {
    [`${count} games: ms from a new page to the list`]: listing,
    [`${count} games: ms held by the first search`]: searching,
    [`${count} games: MB of memory`]: memory,
  };
};

const trials = [
  ...[40_000, 400_000].map((size) => largeStudy(size, libraryOf(size))),
  ...[2_000, 20_000].map((count) => manyGames(count, pastGames(count))),
];
await printRounds(browser, ROUNDS, async () => {
  /** @type {Figures} */
  const figures = {};
  for (const trial of trials) Object.assign(figures, await inStudy(trial));
  return figures;
});
