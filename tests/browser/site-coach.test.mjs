// The review and the analysis, as a person meets them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CARELESS_GOMOKU, openSite, playerOn } from "./site-player.mjs";
import { untilSearching } from "./support/board.mjs";
import { PHONE, assertAccessible } from "./support/harness.mjs";

const json = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const SMALLEST = { ...PHONE, viewport: { width: 320, height: 568 } };

async function assertAllInView({ page }) {
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  assert.deepEqual(overflow, [0, 0]);
}

test("a lost game names the move that lost, proves it, and is tried again from there", async (t) => {
  const you = await openSite(t, SMALLEST);
  assert.ok(!you.site.requests.some((path) => /puzzles|review/.test(path)));
  await you.press("Gomoku");
  await you.page.getByLabel("Opponent").selectOption("level-6");
  await you.press("Play as Black");
  await you.playOut("x", CARELESS_GOMOKU);
  await you.sees(/Move \d+ lost it/);
  await assertAllInView(you);
  const number = Number(/Move (\d+) lost/.exec(await you.page.locator(".told").textContent())[1]);
  const moves = (await you.history()).split(" ");

  await you.page.waitForTimeout(400);
  await you.press("See why");
  await you.sees("looks better");
  await you.sees(`Move ${number} lost it.`);
  await assertAllInView(you);
  await assertAccessible(you.page);
  await you.press("Show proof", "Previous move");
  await you.sees(`Move ${number} lost it.`);
  await you.press("Show proof");
  const total = Number(
    /of (\d+)/.exec(await you.page.locator(".review > * > .status").textContent())[1],
  );
  await you.press(...Array(total - 1).fill("Next move"));
  assert.equal((await you.outcome()).winner, "o");

  await you.page.reload();
  await you.sees(`Move ${number} lost it.`);
  await you.press("Try again from here");
  await you.sees("Your move.");
  assert.equal(await you.history(), moves.slice(0, number - 1).join(" "));
  await you.sees("Gomoku, Hard");
});

test("study analyses live, and a review can be cancelled and resumed", async (t) => {
  const you = await openSite(t, { hash: "#study" });
  await you.place("h8 i9 f11 k6");
  await you.press("Analyse");
  await you.sees(/Estimated chances for Black, at depth [1-9]/);
  assert.deepEqual((await you.page.locator(".cell > span").allTextContents()).sort(), [..."ABC"]);
  await assertAccessible(you.page);
  await you.page.locator(".analysis button").first().click();
  await you.sees(/Estimated chances for White/);
  await you.press("Analyse");
  await untilSearching(you.page, false);

  await you.page.evaluate(() => {
    const cancel = () => document.querySelector('[name="cancel"]')?.click();
    window.canceller = new MutationObserver(cancel);
    window.canceller.observe(document.body, { childList: true, subtree: true });
  });
  await you.press("More tools", "Review");
  await you.sees("The review was stopped.");
  await you.page.evaluate(() => window.canceller.disconnect());
  await you.press("Review again");
  await you.page.locator(".findings progress").waitFor({ state: "detached" });
  await you.page.getByRole("slider").fill("1");
  assert.equal(await you.history(), "h8");
  await you.sees("Estimate:");
});

test("what version 1 of the coach stored still opens", async (t) => {
  const { page, site } = await openSite(t);
  await page.evaluate((saved) => {
    for (const [key, value] of Object.entries(saved)) localStorage[key] = JSON.stringify(value);
  }, json("../fixtures/coach-v1.json"));
  await page.reload();
  const you = await playerOn(page, site);
  await you.press("Play as X");
  await you.sees(/^Draw$/);
  assert.equal(await page.locator(".cell > span").count(), 9);
  await page.goto(`${site.url}#puzzles`);
  await you.sees(/^2 of \d+ solved/);
  await page.goto(`${site.url}#review`);
  await you.sees("Move 2 lost it.");
});
