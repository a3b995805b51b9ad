// No button changes its meaning under a finger.
/* global board */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openSite } from "./site-player.mjs";
import { button, cellAt, historyOf, watch } from "./support/board.mjs";
import { PHONE, openBoards } from "./support/harness.mjs";

/** Longer than a double tap. */
const PAUSE_S = 1;
const GAP_S = 0.15;

/**
 * Returns a function that taps `times` times where a control lies, whatever comes to lie there. The
 * taps carry their own times, so a slow machine does not pull a double tap apart.
 */
async function fingerOn(page) {
  const devtools = await page.context().newCDPSession(page);
  let timestamp = 0;
  return async (control, times = 2) => {
    await control.tap({ trial: true });
    const { x, y, width, height } = await control.boundingBox();
    timestamp = Math.max(timestamp, Date.now() / 1000) + PAUSE_S;
    for (let tap = 0; tap < times; tap++, timestamp += GAP_S) {
      const point = { x: x + width / 2 + (tap % 2) * 3, y: y + height / 2 };
      for (const [type, ...touchPoints] of [["touchStart", point], ["touchEnd"]])
        await devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  };
}

const change = (page, attributes) =>
  page.evaluate((attributes) => Object.assign(board, attributes).ready, attributes);

test("in an embedded board a double tap or click runs one command, and Undo repeats", async (t) => {
  const body = `<in-a-row game="gomoku" opponent="human" controls="undo hint restart"></in-a-row>`;
  const page = await openBoards(t, body, { ...PHONE, init: watch });
  const tap = await fingerOn(page);
  const labels = async () => (await page.getByRole("button").allTextContents()).join(", ");

  for (const point of ["h8", "i9", "j10"]) await tap(cellAt(page, point));
  await tap(cellAt(page, "c3"), 1);
  await tap(button(page, "Place c3"));
  assert.equal(await historyOf(page), "h8 i9 j10 c3");
  await tap(button(page, "Undo"), 3);
  assert.equal(await historyOf(page), "h8");

  await change(page, { game: "tic-tac-toe" });
  await tap(button(page, "Hint"), 3);
  assert.equal(await labels(), "Undo, Where?, Restart");
  await button(page, "Where?").dblclick();
  assert.equal(await labels(), "Undo, Reveal, Restart");

  await button(page, "Restart").click();
  await cellAt(page, "b2").click();
  await button(page, "Hint").focus();
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.equal(await labels(), "Undo, Where?, Restart");
  await page.keyboard.press("Enter");
  assert.equal(await labels(), "Undo, Reveal, Restart");

  // The label changes with no press, as it does when the computer moves.
  const takesPresses = await page.evaluate(async () => {
    await board.play("a1");
    const buttons = [...board.shadowRoot.querySelectorAll("button")];
    return buttons.map((it) => getComputedStyle(it).pointerEvents !== "none");
  });
  assert.deepEqual(takesPresses, [true, false, true]);
});

test("on the site the second tap lands on no other button, nor on a sheet", async (t) => {
  const you = await openSite(t, PHONE);
  const { page } = you;
  const tap = await fingerOn(page);
  await you.setUp("Gomoku", { Opponent: "human", Rule: "renju", Opening: "swap2" });
  await you.place("h8 i9 j10");
  await tap(button(page, "Take White"));
  await you.sees("Player 2 to move, as White.");
  assert.equal(await you.history(), "h8 i9 j10");

  await you.place("g7 f5");
  await tap(button(page, "Undo"));
  assert.equal(await you.history(), "h8 i9 j10");
  await tap(button(page, "Redo"), 3);
  assert.equal(await you.history(), "h8 i9 j10 g7 f5");

  await tap(you.cell("c3"), 1);
  await tap(button(page, "Place c3"));
  assert.equal(await you.history(), "h8 i9 j10 g7 f5 c3");
  assert.equal(await page.locator("dialog").count(), 0);

  // The second tap lands on the sheet's backdrop, which would close it.
  await tap(button(page, "Game menu"));
  assert.equal(await page.evaluate(() => document.querySelector("dialog")?.open), true);
});
