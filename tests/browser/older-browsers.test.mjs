// Browsers without light-dark(), simulated by renaming it, and WebKit's rule about gestures.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openSite } from "./site-player.mjs";
import { DIST, hostPage, open, serve } from "./support/harness.mjs";
import { assertBoardShows, bareSpot, difference, look, pixelsIn } from "./support/visitor.mjs";

const OLDER = Object.fromEntries(
  readdirSync(DIST, { recursive: true })
    .filter((name) => /\.(css|js|html)$/.test(name))
    .map((name) => [
      name,
      readFileSync(join(DIST, name), "utf8").replaceAll("light-dark(", "unheard-of("),
    ]),
);
const PAGE = { light: "rgb(247, 244, 238)", dark: "rgb(22, 24, 28)" };
const X = { light: [0x1f, 0x5f, 0xbf], dark: [0x7f, 0xb2, 0xff] };
const WOOD = { light: [241, 195, 128], dark: [203, 157, 90] };
const GOMOKU = 'game="gomoku" opponent="human" moves="a1 b1"';

async function assertWood(page, scheme) {
  await assertBoardShows(page);
  const [[wood]] = await pixelsIn(page, [bareSpot((await look(page)).cells.at(-17))]);
  assert.ok(difference(wood, WOOD[scheme]) < 30, `${wood} is ${scheme} wood`);
}

async function assertX(page, scheme) {
  const { x, y, size } = (await look(page)).cells.find(({ mark }) => mark === "x");
  const [[ink]] = await pixelsIn(page, [{ x: x + size / 2, y: y + size / 2, size: 1 }]);
  assert.deepEqual(ink, X[scheme]);
}

for (const [age, pages] of Object.entries({ "an older": OLDER, "a recent": {} })) {
  test(`in ${age} browser the site follows the system, its own theme, and print`, async (t) => {
    const you = await openSite(t, { site: await serve(t, { pages }) });
    const { page } = you;
    await page.getByLabel("Opponent").selectOption("human");
    await you.place("a3 b3");
    for (const [colorScheme, theme, scheme] of [
      ["light", "system", "light"],
      ["dark", "system", "dark"],
      ["dark", "light", "light"],
      ["light", "dark", "dark"],
    ]) {
      await page.emulateMedia({ colorScheme });
      await you.press("Game menu");
      await page.locator("dialog").getByRole("button", { name: "Settings" }).click();
      await page.getByLabel("Colours").selectOption(theme);
      const sheet = await page
        .locator("dialog")
        .evaluate((it) => getComputedStyle(it).backgroundColor);
      assert.equal(sheet, PAGE[scheme]);
      await you.press("Close");
      await assertBoardShows(page);
      await assertX(page, scheme);
    }
    await page.emulateMedia({ media: "print" });
    await assertX(page, "light");
  });

  test(`in ${age} browser a board follows its host's colour scheme, and prints light`, async (t) => {
    const host = hostPage(`<in-a-row ${GOMOKU}></in-a-row>`);
    const site = await serve(t, { pages: { ...pages, "host.html": host } });
    const page = await open(t, `${site.url}host.html`, { colorScheme: "dark" });
    await assertWood(page, "light");
    await page.evaluate(() => (document.querySelector("main").style.colorScheme = "dark"));
    await assertWood(page, "dark");
    await page.emulateMedia({ media: "print" });
    await assertWood(page, "light");
  });

  test(`in ${age} browser the frame follows theme=, or else the system`, async (t) => {
    const site = await serve(t, { pages });
    const frame = `${site.url}embed.html?game=gomoku&opponent=human&moves=a1+b1`;
    const page = await open(t, frame, { colorScheme: "dark" });
    await assertWood(page, "dark");
    await page.goto(`${frame}&theme=light`);
    await assertWood(page, "light");
    await page.emulateMedia({ colorScheme: "light" });
    await page.goto(`${frame}&theme=dark`);
    await assertWood(page, "dark");
  });
}

/** An init script. The page's `calls` lists each way out that was used, with the event under way. */
function watchOutputs() {
  window.calls = [];
  const note = (name) => async () => void window.calls.push(`${name} in ${window.event?.type}`);
  navigator.clipboard.writeText = note("copy");
  navigator.share = note("share");
  HTMLAnchorElement.prototype.click = note("download");
}

for (const [hasTouch, link] of [
  [false, "copy"],
  [true, "share"],
]) {
  test(`menus copy, share and save inside the ${hasTouch ? "tap" : "click"}`, async (t) => {
    const you = await openSite(t, { init: watchOutputs, hasTouch, isMobile: hasTouch });
    await you.setUp("Gomoku", { Opponent: "human" });
    await you.place("h8 i9");
    await you.press(
      "Game menu",
      "Share a link",
      "Game menu",
      "Copy the moves",
      "Game menu",
      "Study or save this game",
    );
    await you.press(
      "Share",
      "Share a link",
      "Share",
      "Copy the moves",
      "Share",
      "Save with variations and comments (.sgf)",
    );
    assert.deepEqual(
      await you.page.evaluate(() => window.calls),
      [link, "copy", link, "copy", "download"].map((name) => `${name} in click`),
    );
    // Each sheet took its own entry out of the history, and no other.
    await you.page.goBack();
    await you.sees("Gomoku, ");
  });
}
