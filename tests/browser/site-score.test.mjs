// The score, the results and who has been beaten: what earns them, and what cannot take them away.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openSite, playerOn } from "./site-player.mjs";
import { openStudy } from "./study-user.mjs";
import { pastGamesIn } from "./support/database.mjs";

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8"));

/** Opens the site for a visitor who has this in storage. */
const openWith = (t, stored, more = "") =>
  openSite(t, {
    init: `if (!localStorage.length) Object.assign(localStorage, ${JSON.stringify(stored)}); ${more}`,
  });

async function valuesUnder(you, prefix) {
  return Object.entries(await you.stored())
    .filter(([key]) => key.startsWith(`inarow.${prefix}`))
    .map(([, text]) => JSON.parse(text).value)
    .sort((a, b) => a.time - b.time);
}
const resultsOf = async (you, prefix = "result.") =>
  (await valuesUnder(you, prefix)).map(
    ({ ladder, opponent, outcome, isFair }) =>
      `${ladder} ${opponent} ${isFair ? "fair" : "unfair"} ${outcome}`,
  );
const pastGamesOf = async (you) =>
  (await pastGamesIn(you.page))
    .filter(({ removedAt }) => !removedAt)
    .map(({ result, moves }) => `${result} ${moves}`);

/** Makes five against the random bot, in the first row that it has not spoilt. */
async function beatRandom(you) {
  for (await you.waitForTurn("x"); !(await you.outcome()); await you.waitForTurn("x")) {
    const moves = (await you.history()).split(" ");
    const row = [1, 3, 5, 7, 9]
      .map((number) => [..."abcde"].map((letter) => letter + number))
      .find((points) => !points.some((point) => moves.indexOf(point) % 2 === 1));
    await you.place(row.find((point) => !moves.includes(point)));
  }
  return (await you.history()).split(" ").length;
}

test("a fair win outlives undo, playing on, a reset and its past game, and help makes a win unfair", async (t) => {
  const you = await openSite(t);
  await you.setUp("Gomoku", { Opponent: "random" });
  const moves = await beatRandom(you);
  const won = ["gomoku random fair win"];
  await you.press("Undo", "Redo", "First move");
  assert.deepEqual([await you.score(), await resultsOf(you)], ["1 0 0", won]);
  await you.place("o15");
  await you.sees("does not count in the score");
  await you.press("Game menu", "Resign", "Resign");
  assert.equal(await you.score(), "1 0 0");
  assert.equal((await pastGamesOf(you))[0], `x ${moves}`);

  await you.press("Play again", "Game menu", "Resign", "Resign");
  assert.equal(await you.score(), "1 0 1");
  await you.press("Undo", "Game menu", "Reset the score");
  assert.equal(await you.score(), "0 0 0");
  await you.page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  await beatRandom(you);
  assert.equal(await you.score(), "2 0 0");

  await you.press("Play again");
  await you.place("h8");
  await you.hasMoves(2);
  await you.press(
    "Game menu",
    "Show threats",
    "Game menu",
    "Hide threats",
    "Game menu",
    "Resign",
    "Resign",
  );
  await you.page.goto(`${you.site.url}#study`);
  await you.press("Past games");
  await you.page.getByRole("button", { name: "Select" }).click();
  await you.page.getByRole("checkbox").last().check();
  await you.page.getByRole("button", { name: "Delete", exact: true }).last().click();
  await you.sees("Moved to the bin: 1 game.");
  assert.equal((await pastGamesOf(you)).length, 3);
  assert.deepEqual(await resultsOf(you), [
    ...won,
    ...["win", "loss"].map((outcome) => `gomoku random unfair ${outcome}`),
  ]);
  assert.deepEqual(await resultsOf(you, "beaten."), won);
});

test("between two players: who resigns, a finished game stays finished, and a reset is undone", async (t) => {
  const you = await openSite(t);
  await you.setUp("Gomoku", { Opponent: "human" });
  await you.place("h8 a1 i8 a2 j8 a3 k8 a4 l8");
  await you.press("Undo", "Undo", "Undo", "Game menu", "Resign");
  await you.sees("Who resigns?");
  await you.press("Resign");
  await you.sees("Black resigned.");
  assert.deepEqual([await you.score(), await pastGamesOf(you)], ["0 0 1", ["o 6"]]);
  assert.match(await you.board.evaluate((it) => it.save("sgf")), /RE\[W\+R\](;[BW]\[..\]){6}\)/);

  const finished = await pastGamesIn(you.page);
  await you.press("Previous move", "Previous move");
  await you.place("o15");
  assert.deepEqual([await you.score(), await pastGamesIn(you.page)], ["0 0 1", finished]);

  await you.press("Game menu", "Reset the score", "New game", "New game");
  await you.place("h8");
  await you.press("Game menu", "Resign");
  await you.page.getByRole("dialog").getByRole("button", { name: "Black" }).click();
  await you.press("Resign");
  await you.page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  assert.deepEqual(
    [await you.score(), await pastGamesOf(you)],
    ["0 0 2", ["o 6", "unfinished 5", "o 1"]],
  );
  assert.deepEqual(await resultsOf(you), []);
});

test("playing on from a won position earns no point and beats nobody", async (t) => {
  const you = await openStudy(t);
  await you.load("h8 a15 i8 a13 j8 a11 k8 a9");
  await you.press("More tools", "Play on", "Play as Black");
  await you.sees("does not count in the score");
  await you.place("l8");
  assert.deepEqual([await you.score(), await resultsOf(you)], ["0 0 0", []]);
  assert.deepEqual(await resultsOf(you, "beaten."), []);
});

test("gomoku and renju each remember their own opponent, rule and opening", async (t) => {
  const you = await openSite(t);
  const chosenFor = async (game) => {
    await you.press(game, "More");
    const valueOf = (label) => you.page.getByRole("dialog").getByLabel(label).inputValue();
    const values = await Promise.all(["Opponent", "Rule", "Opening"].map(valueOf));
    await you.press("Done");
    return values.join(" ");
  };
  await you.setUp("Gomoku", { Opponent: "level-7", Rule: "caro", Opening: "swap2" });
  assert.equal(await chosenFor("Renju"), "level-4 renju free");
  await you.setUp("Renju", { Opponent: "level-1", Opening: "kagetsu" });
  await you.page.reload();
  await playerOn(you.page);
  await you.press("Tic-tac-toe");
  assert.equal(await chosenFor("Gomoku"), "level-7 caro swap2");
  assert.equal(await chosenFor("Renju"), "level-1 renju kagetsu");
});

test("the release's past games give their results once, and renju's points move to its own score", async (t) => {
  const you = await openWith(t, fixture("released-games-v1.json"));
  await you.page.waitForFunction(() => localStorage["inarow.upgraded"]);
  assert.deepEqual(await resultsOf(you), [
    "renju level-2 fair loss",
    "gomoku level-2 unfair win",
    "renju level-2 fair win",
    "gomoku level-2 unfair win",
    "tic-tac-toe best fair draw",
  ]);
  assert.deepEqual(await resultsOf(you, "beaten."), [
    "renju level-2 fair win",
    "tic-tac-toe best fair draw",
  ]);
  // The loss came before a reset, and the draw's game was deleted.
  const scores = {
    "gomoku level-2": [2, 1, 0],
    "renju level-2": [1, 0, 0],
    "tic-tac-toe best": [0, 1, 0],
  };
  assert.deepEqual(await valuesUnder(you, "scores"), [scores]);

  const upgraded = await you.stored();
  await you.page.evaluate(() => localStorage.removeItem("inarow.upgraded"));
  await you.page.reload();
  await you.page.waitForFunction(() => localStorage["inarow.upgraded"]);
  assert.deepEqual(await you.stored(), upgraded);
});

test("version 1 of results opens, and thousands of them are read by neither the first screen nor a move", async (t) => {
  const stored = fixture("results-v1.json");
  const many = `
    for (let id = 0; id < 3000; id++) localStorage["inarow.result." + id] = localStorage["inarow.result.first"];
    const { getItem } = Storage.prototype;
    window.resultsRead = 0;
    Storage.prototype.getItem = function (key) {
      resultsRead += key.startsWith("inarow.result.");
      return getItem.call(this, key);
    };`;
  const you = await openWith(t, stored, many);
  await you.place("h8");
  await you.hasMoves(2);
  assert.equal(await you.score(), "1 0 0");
  assert.equal(await you.page.evaluate(() => window.resultsRead), 0);
  await you.page.goto(`${you.site.url}#results`);
  await you.page.waitForFunction(() => window.resultsRead > 3000);
  assert.equal(await you.page.locator(".notice").count(), 0);
});
