// The puzzles, as a person meets them: the collection, the day's, and those from their own games.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openSite, playerOn } from "./site-player.mjs";
import { studentOn } from "./study-user.mjs";
import { PHONE, assertAccessible, serve } from "./support/harness.mjs";
import { moduleNamed } from "./support/modules.mjs";

const json = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const data = (name) => json(`../../www/site/puzzles/data/${name}.json`).map((it) => it.split(" "));
const INDEX = data("index");
const SMALLEST = { ...PHONE, viewport: { width: 320, height: 568 } };

function puzzle(number) {
  const [id, , , moves] = INDEX[number - 1];
  const [solution, ...game] = data(Math.floor((number - 1) / 100))[(number - 1) % 100];
  return { id, moves: Number(moves), solution, game };
}

const numberOn = async ({ page }) =>
  Number(/\d+/.exec(await page.locator(".puzzle h1").textContent()));
const stored = async (you, name) =>
  JSON.parse((await you.stored())[`inarow.${name}`] ?? "{}").value;
const go = ({ page, site }, route) => page.goto(`${site.url}#${route}`);
const follow = ({ page }, name) => page.getByRole("link", { name, exact: true }).click();

async function open(you, number) {
  await go(you, `puzzles/${puzzle(number).id}`);
  await you.sees(new RegExp(`^Puzzle ${number}$`));
  await you.sees("to move and");
}

/** Lets the solver play the person's moves, which the site cannot tell from their own. */
async function solve(you) {
  await you.sees("to move and");
  await you.board.evaluate(async (board) => {
    while (!document.querySelector('[data-tone="solved"]')) await board.makeMove();
  });
}

async function assertFits({ page }) {
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  assert.deepEqual(overflow, [0, 0]);
  await assertAccessible(page);
}

test("a run of puzzles raises the rating, skips none on a double click, and Back ends it", async (t) => {
  const you = await openSite(t, { hash: "#puzzles" });
  const { page } = you;
  await you.sees("ratings are estimates");
  assert.ok((await page.getByRole("link").count()) < 12);
  assert.ok(!you.site.requests.some((path) => /data\/\d/.test(path)));
  await assertAccessible(page);
  await page.getByRole("button", { name: "Start" }).dblclick({ delay: 30 });
  await you.sees("to move and");
  const first = puzzle(await numberOn(you));
  assert.equal(await you.history(), first.game.join(" "));
  assert.doesNotMatch(await page.locator(".facts").textContent(), /≈/);
  await you.place(first.solution);
  await you.sees("Solved!");
  assert.match(await page.locator(".facts").textContent(), /≈ \d+Difficulty\d+ \+\d+Your rating/);

  await page.evaluate(() => {
    window.routes = [];
    history.replaceState = new Proxy(history.replaceState, {
      apply: (replace, self, parts) => (window.routes.push(parts[2]), replace.apply(self, parts)),
    });
  });
  for (const [at, name] of ["Next puzzle", "Skip"].entries()) {
    await page.getByRole("button", { name }).dblclick({ delay: 60 });
    await you.sees("to move and");
    assert.equal(await page.evaluate(() => window.routes.length), at + 1);
  }
  await page.goBack();
  await you.sees(/^1 of \d+ solved/);

  await you.press("Renju");
  await page.reload();
  await page.getByRole("button", { name: /^Defence/ }).click();
  await you.sees("to move and defend");
  await you.press("Skip");
  await you.sees("to move and defend");
  assert.deepEqual(INDEX[(await numberOn(you)) - 1].slice(1, 3), ["renju", "defend"]);
  assert.doesNotMatch(await page.locator(".rule").textContent(), /Defence/);
  await solve(you);
  await you.sees(/^Theme: .*Defence$/);
  await you.press("All puzzles");
  await you.sees("Renju by theme");
});

test("a hint or a wrong move counts at once, whatever is reloaded, in any tab", async (t) => {
  const you = await openSite(t, SMALLEST);
  const other = await playerOn(
    await you.page
      .context()
      .newPage()
      .then(async (page) => (await page.goto(you.site.url), page)),
    you.site,
    true,
  );
  await open(other, 3);
  await open(you, 1);
  await you.press("Hint");
  await you.sees(/−\d+/);
  await assertFits(you);
  await you.page.reload();
  await solve(you);
  await assertFits(you);

  await open(you, 2);
  await you.place("a1");
  await you.sees("Not that one.");
  const { ratings } = await stored(you, "puzzle-attempts");
  await you.press("All puzzles");
  await open(you, 2);
  await you.place(puzzle(2).solution);
  await you.sees("Solved!");
  assert.deepEqual(await stored(you, "puzzle-attempts"), { ratings, missed: [] });

  await other.place(puzzle(3).solution);
  await other.sees("Solved!");
  assert.deepEqual(await stored(other, "puzzles"), {
    [puzzle(1).id]: "helped",
    [puzzle(2).id]: "helped",
    [puzzle(3).id]: "solved",
  });
});

test("a piece that fails is tried again; lengths agree; a slower win is called so", async (t) => {
  const piece = moduleNamed("3");
  const site = await serve(t, { pages: { [piece]: { status: 503 } } });
  const you = await openSite(t, { site, hash: `#puzzles/${puzzle(313).id}`, allowErrors: [/503/] });
  await you.sees("This puzzle did not load.");
  delete site.pages[piece];
  await you.press("Try again");
  for (const number of [313, 316, 317]) {
    await open(you, number);
    await you.sees(`It can be done in ${puzzle(number).moves} moves.`);
  }
  await open(you, 9);
  await you.place("a1");
  await you.sees(/quicker/);
  await go(you, "puzzles/nothing");
  await you.sees("There is no such puzzle here.");
});

test("the daily puzzle works offline, keeps a streak over midnight, and shares no answer", async (t) => {
  const you = await openSite(t, {
    timezoneId: "Asia/Tokyo",
    serviceWorkers: "allow",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const { page, site } = you;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.close();
  await page.clock.setFixedTime("2027-01-04T23:59+09:00");
  await go(you, "puzzles/daily");
  await you.sees("Monday");
  await you.sees("to move and");
  const monday = await you.history();
  await you.press("Hint");
  await page.reload();
  await you.sees("Monday");
  await page.clock.setFixedTime("2027-01-05T00:01+09:00");
  await solve(you);
  await you.press("Share result");
  await you.sees("Result copied.");
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    "inarow · Daily puzzle · Jan 4, 2027\n💡✅ Solved with a hint or another try.\n" +
      `🔥 1 day in a row\n${site.url}#puzzles/daily`,
  );

  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await you.sees("Tuesday");
  await you.sees("to move and");
  assert.notEqual(await you.history(), monday);
  await solve(you);
  await you.press("All puzzles");
  await you.sees("2 days in a row");
  await you.sees("Solved at the first try.");
  await go(you, "puzzles/daily");
  await you.sees("A new puzzle comes tomorrow.");
});

test("an answer that was revealed in the collection is help for the daily puzzle too", async (t) => {
  const you = await openSite(t);
  await you.page.clock.setFixedTime("2026-12-25T12:00");
  await open(you, 580);
  await you.press("Hint");
  await solve(you);
  await go(you, "puzzles/daily");
  await you.sees("Friday");
  await solve(you);
  assert.deepEqual(await stored(you, "daily"), {
    "2026-12-25": { misses: 0, hints: 1, isSolved: true },
  });
});

test("a lost game's mistakes become puzzles once, and return until solved on a later day", async (t) => {
  const you = await openSite(t);
  const { page } = you;
  const own = async () => Object.keys(await you.stored()).filter((it) => it.includes("own-puzzle"));
  await page.clock.setFixedTime("2027-01-04T12:00");
  await page.getByLabel("Opponent").selectOption("best");
  await you.playOut("x", "a3 b3 a2 c2 b1 c3 a1 c1 b2");
  await page.waitForFunction(() => Object.keys(localStorage).join().includes("own-puzzle"));
  await you.press("See why");
  await you.sees("1 puzzle added");
  await assertAccessible(page);
  await follow(you, "1 puzzle added");
  await you.sees(/^Move 5 against .+, Jan\s4$/);
  await assertAccessible(page);
  await page.getByRole("button", { name: /^Remove/ }).click();
  await you.sees("Play a game");
  await you.press("Undo");
  await follow(you, "Practise");
  await solve(you);
  await you.sees("Comes back tomorrow");

  // The mirror image of that game was not played here, and gives no puzzle.
  await go(you, "study");
  const mirrored = "(;GM[4]FF[4]SZ[3]RU[freestyle]RUN[3];B[ca];W[bb];B[ba];W[aa];B[cb];W[cc])";
  await (await studentOn(page, you.site)).load(mirrored);
  await you.press("More tools", "Review");
  await you.sees("Move 5 lost it.");

  for (const [day, standing] of [
    [5, "Comes back tomorrow"],
    [6, "Learned"],
  ]) {
    await page.clock.setFixedTime(`2027-01-0${day}T12:00`);
    await go(you, "puzzles");
    await you.sees("1 for today");
    await follow(you, "Practise");
    await you.sees("to move and");
    if (day === 5) await you.press("Hint");
    await solve(you);
    await you.sees(standing);
  }
  await you.press("Done");
  await you.sees("Nothing is waiting today.");
  assert.equal(await stored(you, "puzzle-attempts"), undefined);
  assert.equal((await own()).length, 1);
});

test("what version 1 of the puzzles stored still opens", async (t) => {
  const you = await openSite(t);
  await you.page.clock.setFixedTime("2027-01-05T12:00");
  await you.page.evaluate((saved) => {
    for (const [key, value] of Object.entries(saved)) localStorage[key] = JSON.stringify(value);
  }, json("../fixtures/puzzles-v1.json"));
  await go(you, "puzzles");
  for (const text of ["Renju by theme", /^1234$/, "2 days in a row", "1 for today"])
    await you.sees(text);
  const tile = you.page.locator(`a[href="#puzzles/${puzzle(2).id}"]`);
  assert.equal(await tile.getAttribute("aria-label"), "Puzzle 2, tried");
  await follow(you, "Practise");
  await you.sees("X to move and defend.");
  await you.place("a1");
  await you.sees("Solved!");
});
