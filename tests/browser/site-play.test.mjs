// Whole games on the site, by mouse, touch and keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CARELESS_3X3, CARELESS_GOMOKU, openSite } from "./site-player.mjs";
import { PHONE } from "./support/harness.mjs";

test("gomoku by touch: the first tap aims without the board moving, and a game is played out", async (t) => {
  const you = await openSite(t, PHONE);
  await you.press("Gomoku");
  const before = await you.board.boundingBox();
  await you.cell("h8").tap();
  await you.sees("Gomoku, Medium");
  assert.deepEqual(await you.board.boundingBox(), before);
  assert.equal(await you.history(), "");
  await you.cell("g7").tap();
  await you.press("Place g7");
  await you.playOut("x", CARELESS_GOMOKU);
  await you.sees("Computer wins.");
  assert.match(await you.history(), /^g7 /);
  assert.equal(
    await you.page.locator(".moves li").count(),
    (await you.history()).split(" ").length,
  );
});

test("a whole game by keyboard, as O, is spoken move by move", async (t) => {
  const you = await openSite(t);
  const { keyboard } = you.page;
  while ((await you.page.evaluate(() => document.activeElement.textContent)) !== "Play as O")
    await keyboard.press("Tab");
  await keyboard.press("Enter");
  await you.hasMoves(1);
  const spoken = you.board.getByRole("status");
  assert.match(await spoken.textContent(), /^X plays [a-c][1-3]\. Your move\./);

  await you.playOut("o", CARELESS_3X3, async (point) => {
    await keyboard.press("Control+Home");
    for (let right = point.charCodeAt(0) - 97; right > 0; right--)
      await keyboard.press("ArrowRight");
    for (let down = 3 - Number(point[1]); down > 0; down--) await keyboard.press("ArrowDown");
    await keyboard.press("Space");
    assert.match(await you.cell(point).getAttribute("aria-label"), /, O/);
  });
  assert.match(await spoken.textContent(), /wins|You win|draw/);
});

test("Back closes a sheet, then goes to the first screen, and keeps the game", async (t) => {
  const you = await openSite(t);
  await you.page.getByLabel("Opponent").selectOption("human");
  await you.place("a1 b2");
  await you.press("Game menu");
  await you.page.goBack();
  await you.page.locator("dialog").waitFor({ state: "detached" });
  assert.equal(await you.history(), "a1 b2");
  await you.page.goBack();
  await you.press("Play as X", "Keep playing");
  await you.page.getByRole("link", { name: "Continue your game" }).click();
  await you.hasMoves(2);
});

test("renju marks and explains a foul, and a setting hides the mark", async (t) => {
  const you = await openSite(t);
  await you.setUp("Gomoku", { Opponent: "human", Rule: "renju" });
  await you.place("g8 a1 f8 a3 h9 a5 h10 a7 h8");
  await you.sees("h8 is forbidden: it makes a double three.");
  assert.equal(await you.page.locator(".tone-foul line").count(), 2);
  const mark = () =>
    you.page.locator(".forbidden").evaluate((cell) => getComputedStyle(cell, "::after").content);
  assert.equal(await mark(), '""');
  await you.changeSetting("Mark forbidden points", false);
  assert.equal(await mark(), "none");
  await you.press("Game menu", "Pass", "Game menu", "Pass");
  await you.sees("Both sides passed.");
});

test("swap2 against the computer, and a named renju opening", async (t) => {
  const you = await openSite(t);
  await you.setUp("Gomoku", { Opening: "swap2", Opponent: "level-2" });
  await you.press("Computer opens");
  await you.hasMoves(3);
  await you.press("Add two");
  await you.place("a1 o15");
  await you.sees("Your move.");
  assert.ok((await you.history()).split(" ").length >= 5);

  await you.press("Back to the first screen");
  await you.setUp("Gomoku", { Rule: "renju", Opening: "kagetsu" });
  await you.press("Play as White", "New game");
  await you.sees("Renju, Easy");
  assert.equal(await you.history(), "h8 h9 i9");
});

test("a clock that runs out loses the game", async (t) => {
  const you = await openSite(t);
  await you.page.clock.install();
  await you.setUp("Tic-tac-toe", { Opponent: "human", Clock: "60+2" });
  await you.place("b2");
  await you.page.clock.fastForward(61_000);
  await you.sees("O ran out of time.");
  assert.equal(await you.score(), "1 0 0");
});

test("going back and trying another move keeps both lines", async (t) => {
  const you = await openSite(t);
  await you.setUp("Gomoku", { Opponent: "human" });
  await you.place("h8 i9 j10");
  await you.press("1 h8");
  await you.place("g7");
  await you.press("2. i9", "Last move");
  assert.equal(await you.history(), "h8 i9 j10");
  await you.press("Back to the game");
  assert.equal(await you.history(), "h8 g7");
});
