// The game screen holds still.

import assert from "node:assert/strict";
import { test } from "node:test";
import { settle } from "../../xtask/scripts/screens/tour.mjs";
import { openSite } from "./site-player.mjs";

function watchLayoutShifts() {
  window.shifted = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shifted += value;
  }).observe({ type: "layout-shift", buffered: true });
}

const sizeOf = (size) => {
  const [width, height] = size.split("x").map(Number);
  return { width, height };
};

test("at each size the board is large, and neither it nor its buttons move", async (t) => {
  const sizes = ["320x568", "390x844", "740x360", "768x1024", "1280x800"].map(sizeOf);
  const you = await openSite(t, { viewport: sizes[0], init: watchLayoutShifts });
  const atEachSize = async (look) => {
    const seen = [];
    for (const size of sizes) {
      await you.page.setViewportSize(size);
      await you.page.evaluate(settle);
      seen.push(await look(size));
    }
    return seen;
  };
  await atEachSize(async () => {
    await you.page.reload();
    await you.page.waitForSelector(".started");
    assert.equal(await you.page.evaluate(() => window.shifted), 0);
  });

  await you.setUp("Gomoku", { Opponent: "human", Board: "19x19 5", Clock: "600+5" });
  const boardAt = async ({ width, height }) => {
    const board = await you.board.boundingBox();
    assert.ok(board.width >= Math.min(width, height) * 0.8, `at ${width}x${height}`);
    return board;
  };
  const buttonsAt = async (size) => {
    const overflow = await you.page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [scrollWidth - innerWidth, scrollHeight - innerHeight];
    });
    assert.deepEqual(overflow, [0, 0], `at ${size.width}x${size.height}`);
    return (await you.page.getByRole("button", { name: "Undo" }).boundingBox()).y;
  };
  const boards = await atEachSize(boardAt);
  await you.place("a1");
  const buttons = await atEachSize(buttonsAt);
  await you.place("a2 b1 b2 c1 c2 d1 d2 e1");
  await you.sees("Black wins!");
  assert.deepEqual([await atEachSize(boardAt), await atEachSize(buttonsAt)], [boards, buttons]);
});

test("marks are animated unless reduced motion is asked for", async (t) => {
  const you = await openSite(t, { reducedMotion: "no-preference" });
  await you.place("b2");
  const animation = () =>
    you.cell("b2").evaluate((cell) => getComputedStyle(cell, "::before").animationName);
  assert.notEqual(await animation(), "none");
  await you.page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await animation(), "none");
});
