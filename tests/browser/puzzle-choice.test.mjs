// Which puzzle comes next, and which belongs to a date. None of this needs a page.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const { outputFiles } = await build({
  stdin: {
    contents: ["collection", "daily", "daily-log", "progress"]
      .map((name) => `export * from "./${name}";`)
      .join(""),
    resolveDir: fileURLToPath(new URL("../../www/site/puzzles", import.meta.url)),
  },
  bundle: true,
  format: "esm",
  write: false,
});
const { PUZZLES, Progress, addDays, dateOf, puzzleOn, puzzlesOf, streakOn } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

function newProgress() {
  const values = new Map();
  return new Progress({
    read: (name) => values.get(name) ?? null,
    write: (name, check, value) => (assert.ok(check(value)), values.set(name, value)),
  });
}

/** The ratings of the puzzles that a player is given, who solves those that `solves` says. */
function given(count, solves) {
  const progress = newProgress();
  return Array.from({ length: count }, (_, turn) => {
    const puzzle = progress.next("gomoku");
    if (solves(puzzle, turn)) progress.noteSolved(puzzle);
    else progress.noteHelp(puzzle);
    return puzzle.rating;
  });
}

test("a beginner stays among easy puzzles, and a strong player climbs fast, even after a slip", () => {
  const beginner = given(30, ({ moves }) => moves === 1);
  assert.equal(newProgress().next("gomoku").moves, 1);
  assert.ok(Math.max(...beginner) < 1000, `${beginner}`);
  const strong = given(12, () => true);
  assert.ok(strong.at(-1) > 1500, `${strong}`);
  const slipped = given(18, (_, turn) => turn !== 1);
  assert.ok(slipped.at(-1) > 1500, `${slipped}`);
  const settled = given(60, ({ rating }) => rating < 1200).slice(20);
  assert.ok(
    settled.every((rating) => Math.abs(rating - 1200) < 250),
    `${settled}`,
  );
});

test("a run keeps its game and theme, repeats nothing until it must, and never ends", () => {
  const progress = newProgress();
  const all = puzzlesOf("tic-tac-toe", "fork");
  const run = Array.from({ length: all.length + 1 }, (_, turn) => {
    const puzzle = progress.next("tic-tac-toe", "fork");
    if (turn % 2) progress.noteSolved(puzzle);
    progress.pass(puzzle);
    return puzzle;
  });
  assert.deepEqual(new Set(run.slice(0, -1)), new Set(all));
  assert.equal(run.at(-1), run[0]);
  assert.equal(progress.ratingIn("gomoku"), 500);
});

test("the daily puzzle is never renju, hardens through the week, and does not repeat in three years", () => {
  const days = Array.from({ length: 3 * 364 }, (_, day) => puzzleOn(addDays("2027-01-04", day)));
  assert.equal(new Set(days).size, days.length);
  assert.ok(days.every(({ rule }) => rule !== "renju"));
  assert.ok(days.every(({ rating }, day) => day % 7 === 0 || rating >= days[day - 1].rating));
  assert.ok(days.every(({ moves }, day) => day % 7 > 0 || moves <= 3));
});

test("no change to the collection gives a date another puzzle", () => {
  const ids = Array.from({ length: 3 * 364 }, (_, day) => puzzleOn(addDays("2026-12-21", day)).id);
  assert.equal(createHash("sha256").update(ids.join()).digest("hex").slice(0, 12), "f0b1068c65e5");
});

test("every date keeps its puzzle when the collection grows", () => {
  const week = () => Array.from({ length: 7 }, (_, day) => puzzleOn(addDays("2027-01-04", day)).id);
  const before = week();
  PUZZLES.push(...PUZZLES.slice(0, 500).map((it) => ({ ...it, id: `0${it.id}` })));
  assert.deepEqual(week(), before);
  PUZZLES.length -= 500;
});

test("a streak counts local dates across a change of the clocks, and a missed day ends it", () => {
  process.env.TZ = "America/New_York";
  const dates = ["2027-03-13T23:59-05:00", "2027-03-14T00:00-05:00", "2027-03-15T00:00-04:00"].map(
    (moment) => dateOf(Date.parse(moment)),
  );
  assert.deepEqual(dates, ["2027-03-13", "2027-03-14", "2027-03-15"]);
  const log = Object.fromEntries([...dates, "2027-03-11"].map((it) => [it, { isSolved: true }]));
  log["2027-03-12"] = { isSolved: false };
  assert.deepEqual(
    ["2027-03-15", "2027-03-16", "2027-03-17"].map((date) => streakOn(log, date)),
    [3, 3, 0],
  );
});
