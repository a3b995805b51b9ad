// Every screen fits, holds still, and passes axe-core in both themes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openSite } from "./site-player.mjs";
import { assertAccessible } from "./support/harness.mjs";

function watchLayoutShifts() {
  window.shifted = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shifted += value;
  }).observe({ type: "layout-shift", buffered: true });
}

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [740, 360],
  [768, 1024],
  [1280, 800],
]) {
  test(`at ${width}x${height} the board and its buttons are in view, and nothing moves`, async (t) => {
    const you = await openSite(t, { viewport: { width, height }, init: watchLayoutShifts });
    const overflow = () =>
      you.page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return [scrollWidth - innerWidth, scrollHeight - innerHeight];
      });
    assert.equal(await you.page.evaluate(() => window.shifted), 0);
    assert.deepEqual(await overflow(), [0, 0]);

    await you.setUp("Gomoku", { Opponent: "human", Board: "19x19 5", Clock: "600+5" });
    const board = await you.board.boundingBox();
    await you.place("a1");
    const undo = you.page.getByRole("button", { name: "Undo" });
    const buttonsAt = (await undo.boundingBox()).y;
    await you.place("a2 b1 b2 c1 c2 d1 d2 e1");
    await you.sees("Black wins!");
    assert.deepEqual(await overflow(), [0, 0]);
    assert.deepEqual(
      [await you.board.boundingBox(), (await undo.boundingBox()).y],
      [board, buttonsAt],
    );
    assert.ok(board.width >= Math.min(width, height) * 0.8);
  });
}

for (const [colorScheme, viewport] of [
  ["light", { width: 1280, height: 800 }],
  ["dark", { width: 390, height: 844 }],
]) {
  test(`no screen or sheet has an axe violation in the ${colorScheme} theme`, async (t) => {
    const you = await openSite(t, { colorScheme, viewport });
    const check = async (...buttons) => {
      await you.press(...buttons);
      await assertAccessible(you.page);
    };
    await check();
    await check("Settings");
    await check("Close", "Gomoku", "More");
    await you.press("Done");
    await you.page.getByLabel("Opponent").selectOption("human");
    await you.place("h8 i9");
    await check("New game");
    await check("Keep playing", "Game menu");
    await check("Resign", "Resign");
    await you.press("Game menu", "Study or save this game");
    await you.page.waitForSelector(".study");
    await check();
    await check("Open");
    await check("Close", "Past games");
    await check("Close", "Edit position");
  });
}

test("marks are animated unless reduced motion is asked for", async (t) => {
  const you = await openSite(t, { reducedMotion: "no-preference" });
  await you.place("b2");
  const animation = () =>
    you.cell("b2").evaluate((cell) => getComputedStyle(cell, "::before").animationName);
  assert.notEqual(await animation(), "none");
  await you.page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await animation(), "none");
});
