// Play goes on with two tabs, and Back, the focus and the title follow the screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openSite, playerOn } from "./site-player.mjs";

async function secondTab(you) {
  const page = await you.page.context().newPage();
  await page.goto(you.site.url);
  return playerOn(page, you.site);
}

/** Waits until the tab shows a clock that has run down by a second. */
async function seesClockRun({ page }) {
  const clocks = () =>
    [...document.querySelectorAll(".scoreboard [role=timer]")].map((it) => it.textContent).join();
  await page.waitForFunction(`(${clocks})() !== ${JSON.stringify(await page.evaluate(clocks))}`);
}

test("the computer answers a click in two tabs at once, and the clock outlives the tab that ran it", async (t) => {
  const first = await openSite(t);
  await first.setUp("Gomoku", { Opponent: "weights", Clock: "600+5" });
  await first.place("a1");
  await first.hasMoves(2);
  const second = await secondTab(first);
  await second.hasMoves(2);

  // Each tab is held until the same moment, so neither hears of the other's move before its own.
  const moment = Date.now() + 500;
  const clickAt = (you, point) =>
    you.cell(point).evaluate((cell, moment) => {
      while (Date.now() < moment);
      cell.click();
    }, moment);
  await Promise.all([clickAt(first, "o15"), clickAt(second, "a15")]);
  await Promise.all([first.hasMoves(4), second.hasMoves(4)]);
  await seesClockRun(first);
  assert.equal(await first.history(), await second.history());

  await second.page.keyboard.press("Shift");
  await second.page.close();
  await seesClockRun(first);

  // A tab that crashes says no goodbye.
  const third = await secondTab(first);
  await seesClockRun(third);
  const crashed = third.page.waitForEvent("crash");
  (await third.page.context().newCDPSession(third.page)).send("Page.crash").catch(() => {});
  await crashed;
  await seesClockRun(first);
  await seesClockRun(first);
});

test("Back, the focus and the title follow the screen, even after a reload with a sheet open", async (t) => {
  const you = await openSite(t);
  const { page } = you;
  const isAt = (route) => page.locator(`body[data-route="${route}"]`).waitFor();
  const focused = () => page.evaluate(() => document.activeElement.localName);
  const siteTitle = await page.title();
  await you.setUp("Tic-tac-toe", { Opponent: "random" });
  await you.place("b2");
  await you.hasMoves(2);
  assert.equal(await page.title(), "Tic-tac-toe, Random · inarow");
  await you.press("Game menu", "Swap sides");
  await page.getByRole("dialog", { name: /^Swap sides/ }).waitFor();

  await page.reload();
  await isAt("play");
  await page.goBack();
  await isAt("");
  assert.equal(await page.title(), siteTitle);

  await page.getByRole("link", { name: "Continue your game" }).press("Enter");
  await isAt("play");
  assert.equal(await focused(), "h1");
  await page.getByRole("button", { name: "Back to the first screen" }).press("Enter");
  await isAt("");
  assert.equal(await focused(), "h1");

  const titles = new Set([siteTitle]);
  for (const route of ["puzzles", "learn", "study", "embed"]) {
    await page.goto(`${you.site.url}#${route}`);
    await page.waitForFunction((known) => !known.includes(document.title), [...titles]);
    titles.add(await page.title());
  }

  // A game that is opened by its address has the first screen behind it too.
  await page.goto("about:blank");
  await page.goto(`${you.site.url}#play`);
  await you.hasMoves(2);
  await page.goBack();
  await page.getByRole("link", { name: "Continue your game" }).waitFor();
});
