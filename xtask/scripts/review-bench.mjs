// Times the site's review of games of 60 moves in Chromium, from the button to the findings.

import { createServer } from "node:http";
import { cpus } from "node:os";
import { launch } from "./launch.mjs";
import { listen, serveDist } from "./static-files.mjs";

const MOVES = 60;
/** Weak play has many turning points, and strong play has few but deep ones. */
const GAMES = [
  ["level-1", "freestyle"],
  ["level-3", "renju"],
  ["level-5", "standard"],
  ["level-6", "caro"],
  ["level-7", "freestyle"],
];

const browser = await launch("chromium");
const url = await listen(createServer(serveDist).unref());

/**
 * Runs in the page: the first seeded game that lasts long enough goes on the study board.
 * @param {{ opponent: string, rule: string, length: number }} game
 */
async function setUp({ opponent, rule, length }) {
  /** @type {any} */
  const board = document.createElement("in-a-row");
  document.body.append(Object.assign(board, { game: "gomoku", rule, opponent, hidden: true }));
  for (let seed = 1; board.history.length < length; seed++) {
    await Object.assign(board, { seed }).ready;
    while (!board.outcome && board.history.length < length) await board.makeMove();
  }
  /** @type {any} */
  const study = document.querySelector(".study in-a-row");
  await study.load(await board.save("sgf"));
  board.remove();
}

try {
  console.log(`Chromium ${browser.version()} on ${cpus()[0].model}; reviews of ${MOVES} moves`);
  for (const [opponent, rule] of GAMES) {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(`${url}/#study`);
    await page.waitForSelector(".study");
    await page.evaluate(setUp, { opponent, rule, length: MOVES });
    const start = performance.now();
    await page.getByRole("button", { name: "Review" }).click();
    await page.waitForSelector(".findings > :not(progress)");
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    const findings = await page.locator(".findings button").count();
    console.log(
      `${opponent} ${rule.padEnd(10)}${seconds.padStart(5)} s, ${findings} turning points`,
    );
    await page.close();
  }
} finally {
  await browser.close();
}
