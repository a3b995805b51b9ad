// The results page: the ladder, the next goal, and the games over time.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CARELESS_3X3, openSite } from "./site-player.mjs";
import { assertAccessible } from "./support/harness.mjs";

const texts = async (page, selector) =>
  (await page.locator(selector).allTextContents()).map((text) => text.trim());

/** Stores values as another tab would, so that the page hears of them. */
async function storeElsewhere({ page, site }, values) {
  site.pages["blank.html"] = "<!doctype html>";
  const other = await page.context().newPage();
  await other.goto(`${site.url}blank.html`);
  await other.evaluate((values) => {
    for (const [name, value] of Object.entries(values))
      localStorage.setItem(`inarow.${name}`, JSON.stringify({ version: 1, value }));
  }, values);
  await other.close();
}

function result(id, when, outcome, more = {}) {
  const usual = { ladder: "tic-tac-toe", opponent: "level-3", isFair: true };
  return { id, time: Date.parse(when), outcome, ...usual, ...more };
}

const asStored = (results) => Object.fromEntries(results.map((it) => [`result.${it.id}`, it]));

test("the page invites a first game, starts any rung, and then shows its result", async (t) => {
  const you = await openSite(t, { hash: "#results" });
  const { page } = you;
  await you.sees("Your story starts with one game");
  await you.sees("0 of 9 beaten");
  assert.equal(await page.locator("nav [aria-current]").textContent(), "Play");
  const drawings = await page
    .locator(".cards .face")
    .evaluateAll((all) => all.map((it) => it.innerHTML));
  assert.equal(new Set(drawings).size, 9);

  await page.getByRole("button", { name: /^Dragon/ }).click();
  await page.waitForSelector('[data-layout="game"]');
  await you.playOut("x", CARELESS_3X3);
  assert.equal((await you.outcome()).winner, "o");
  await page.evaluate(() => (location.hash = "results"));
  await you.sees("Won 0 · Drawn 0 · Lost 1");
  assert.match((await texts(page, ".latest li")).join("|"), /^Dragon [^|]*Lost$/);

  await you.press("Renju");
  await you.sees("Your story starts with one game");
  await you.press("Play Cat");
  await page.waitForSelector('[data-layout="game"]');
  await you.sees(/^Renju, /);
});

test("the chart counts by the local calendar, and the ladder follows another tab", async (t) => {
  const you = await openSite(t, { timezoneId: "Europe/Berlin" });
  const { page } = you;
  // The clocks went forward on the 30th of March.
  await page.clock.setFixedTime("2025-04-02T00:30+02:00");
  await page.evaluate(() => (location.hash = "results"));
  await you.sees("0 of 9 beaten");
  const first = result("a", "2024-12-31T12:00+01:00", "win");
  await storeElsewhere(you, {
    ...asStored([
      first,
      result("b", "2025-03-19T23:59+01:00", "loss"),
      result("c", "2025-03-20T00:01+01:00", "draw"),
      result("d", "2025-04-01T23:59+02:00", "loss", { opponent: "random" }),
      result("e", "2025-04-02T00:01+02:00", "win", { opponent: "level-8", isFair: false }),
      result("f", "2025-04-02T00:02+02:00", "loss"),
      result("g", "2025-04-02T00:03+02:00", "win", { ladder: "gomoku" }),
    ]),
    "beaten.tic-tac-toe.level-3": first,
  });
  await you.sees("Beaten Dec 31, 2024");
  assert.deepEqual(await texts(page, ".next-goal button"), ["Play Cat"]);
  const bars = () =>
    page
      .locator(".plot [role=img]")
      .evaluateAll((all) => all.map((it) => [it.title, it.innerText]));
  assert.deepEqual(await bars(), [
    ["Mar 20: Won 0 · Drawn 1 · Lost 0", "1"],
    ["Apr 1: Won 0 · Drawn 0 · Lost 1", "1"],
    ["Apr 2: Won 1 · Drawn 0 · Lost 1", "2"],
  ]);
  assert.deepEqual(await texts(page, ".stat"), ["1 Wins", "1 Draws", "2 Losses"]);
  assert.deepEqual((await texts(page, ".latest li")).slice(0, 3), [
    "Frog Apr 2 Lost",
    "Tiger Apr 2 · practice Won",
    "Random Apr 1 Lost",
  ]);
  await you.press("12 weeks");
  assert.deepEqual(await bars(), [
    ["Mar 13: Won 0 · Drawn 0 · Lost 1", "1"],
    ["Mar 20: Won 0 · Drawn 1 · Lost 0", "1"],
    ["Mar 27: Won 1 · Drawn 0 · Lost 2", "3"],
  ]);
  await assertAccessible(page);
});

test("with thousands of results and every rung beaten, the page stays small", async (t) => {
  const rungs = [..."12345678"].map((level) => `level-${level}`).concat("best");
  const results = Array.from({ length: 3000 }, (_, at) => {
    const opponent = rungs[at % 9];
    return result(`r${at}`, new Date().toISOString(), opponent === "best" ? "draw" : "win", {
      opponent,
    });
  });
  const feats = results.slice(0, 9).map((it) => [`beaten.tic-tac-toe.${it.opponent}`, it]);
  const values = JSON.stringify({ ...asStored(results), ...Object.fromEntries(feats) });
  const init = `for (const [name, value] of Object.entries(${values}))
    localStorage.setItem("inarow." + name, JSON.stringify({ version: 1, value }))`;
  const you = await openSite(t, { hash: "#results", init, colorScheme: "dark" });
  await you.sees("You have beaten them all!");
  await you.sees("Held to a draw");
  assert.deepEqual(await texts(you.page, ".stat b"), ["2667", "333", "0"]);
  assert.equal(await you.page.locator(".latest li").count(), 5);
  await assertAccessible(you.page);
});
