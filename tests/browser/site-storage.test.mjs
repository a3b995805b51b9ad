// Games are never lost: reloads, second tabs, links, and storage that misbehaves.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openSite, playerOn } from "./site-player.mjs";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function reload(you) {
  await you.page.reload();
  await you.page.waitForSelector(".started");
}

async function startWith(t, stored) {
  const you = await openSite(t);
  await you.page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await reload(you);
  return you;
}

async function secondTab(you, url = you.site.url) {
  const page = await you.page.context().newPage();
  await page.goto(url);
  return playerOn(page, you.site);
}

async function sharedLink(you) {
  await you.press("Game menu", "Share a link");
  await you.sees("Link copied.");
  return you.page.evaluate(() => navigator.clipboard.readText());
}

test("the game, its redo, the score and the settings survive a reload", async (t) => {
  const you = await openSite(t);
  await you.changeSetting("Colours", "dark");
  await you.page.getByLabel("Opponent").selectOption("human");
  await you.place("a1 a2 b1 b2 c1");
  await reload(you);
  assert.equal(await you.score(), "1 0 0");
  await you.press("Play again");
  await you.place("c3 b2 a1");
  await you.press("Undo");

  const later = await secondTab(you);
  assert.deepEqual([await later.history(), await later.score()], ["c3 b2", "1 0 0"]);
  assert.equal(
    await later.page.evaluate(() => getComputedStyle(document.body).colorScheme),
    "dark",
  );
  await later.press("Redo");
  assert.equal(await later.history(), "c3 b2 a1");
});

test("after a crash while the computer thinks, it takes up its move again", async (t) => {
  const you = await openSite(t);
  await you.changeSetting("Best thinks for", "30000");
  await you.setUp("Gomoku", { Opponent: "best" });
  await you.place("h8");
  const crashed = you.page.waitForEvent("crash");
  (await you.page.context().newCDPSession(you.page)).send("Page.crash").catch(() => {});
  await crashed;
  const later = await secondTab(you);
  await later.press("Move now");
  await later.hasMoves(2);
  assert.match(await later.history(), /^h8 /);
});

test("two tabs show one game, and the computer answers each move once", async (t) => {
  const first = await openSite(t);
  await first.setUp("Gomoku", { Opponent: "weights" });
  await first.place("a1");
  await first.hasMoves(2);
  const second = await secondTab(first);
  await second.place("o15");
  await first.hasMoves(4);
  await first.place("a15");
  await second.hasMoves(6);
  assert.equal(await first.history(), await second.history());
});

for (const [trouble, notice, init] of [
  [
    "blocked",
    "blocks storage",
    () =>
      Object.defineProperty(window, "localStorage", {
        get: () => {
          throw new DOMException("", "SecurityError");
        },
      }),
  ],
  [
    "full",
    "Storage is full",
    () => {
      for (let size = 1 << 22, key = 0; size >= 1;) {
        try {
          localStorage.setItem(key++, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    },
  ],
]) {
  test(`storage that is ${trouble} gets a notice, and play goes on`, async (t) => {
    const you = await openSite(t, { init });
    await you.place("b2");
    await you.sees(notice);
    await you.hasMoves(2);
    await you.press("Back to the first screen");
    await you.page.getByRole("link", { name: "Continue your game" }).click();
    await you.hasMoves(2);
  });
}

test("damaged or newer data gets a notice and is not overwritten", async (t) => {
  const saved = JSON.parse(fixture("storage-v1.json"));
  for (const [notice, stored] of [
    [
      "damaged",
      {
        "inarow.current": '{"version":1,"val',
        "inarow.scores": "[]",
        "inarow.settings": '{"version":1,"value":{"gomoku":7}}',
      },
    ],
    ["damaged", { "inarow.current": saved["inarow.current"].replace(/tip h8/, "tip a1") }],
    ["damaged", { "inarow.settings": saved["inarow.settings"].replace("15x15", "99x99") }],
    ["newer version", { "inarow.current": '{"version":2}', "inarow.settings": '{"version":2}' }],
  ]) {
    const you = await startWith(t, stored);
    await you.sees(notice);
    await you.page.getByLabel("Opponent").selectOption("human");
    await you.place("a1 a2 b1");
    assert.equal(await you.history(), "a1 a2 b1");
    const after = await you.stored();
    for (const [key, value] of Object.entries(stored)) assert.equal(after[key], value);
  }
});

test("damaged data can be set aside, so that saving goes on", async (t) => {
  const you = await startWith(t, { "inarow.current": "rubbish" });
  await you.press("Keep a copy and save again");
  await you.place("b2");
  await you.hasMoves(2);
  await reload(you);
  await you.hasMoves(2);
  assert.ok(Object.values(await you.stored()).includes("rubbish"));
});

test("version 1 of storage opens whole", async (t) => {
  const you = await startWith(t, JSON.parse(fixture("storage-v1.json")));
  await you.sees("Renju, Two players");
  assert.deepEqual([await you.history(), await you.score()], ["h8 i9 j10 g7 f7 k9", "0 0 1"]);
  assert.equal(await you.cell("k9").textContent(), "6");
  await you.sees("Player 2 to move, as Black.");
  await you.press("6. a1");
  assert.match(await you.history(), /a1$/);
  await you.page.getByRole("link", { name: "Study" }).click();
  await you.hasMoves(2);
  await you.press("Past games");
  await you.sees("White won");
});

test("two people play by sending a link back and forth, through a swap opening", async (t) => {
  const ann = await openSite(t, CLIPBOARD);
  await ann.setUp("Gomoku", { Opponent: "human", Opening: "swap", Rule: "standard" });
  await ann.place("h8 i9 j10");
  const ben = await openSite(t, {
    ...CLIPBOARD,
    site: ann.site,
    hash: new URL(await sharedLink(ann)).hash,
  });
  await ben.press("Take White");
  await ben.place("a1 a2");
  await ben.press("Undo");
  await ann.page.goto(await sharedLink(ben));
  await ann.hasMoves(4);
  await ann.sees("Player 1 to move, as Black.");
  await ann.sees("Standard, Two players");
  assert.equal(await ann.history(), "h8 i9 j10 a1");
  assert.ok(ann.site.requests.every((path) => !path.includes("g=")));
});

test("version 1 of a link opens; a cut or newer one leaves the game alone", async (t) => {
  const hash = fixture("share-link-v1.txt").trim();
  const you = await openSite(t, { hash });
  await you.sees("Player 2 to move, as Black.");
  assert.equal(await you.history(), "h8 i9 j10 g7 f7 k9");
  for (const [broken, notice] of [
    [hash.slice(0, 14), "damaged or cut short"],
    [hash.replace("v1.", "v3."), "newer version"],
  ]) {
    await you.page.goto(you.site.url + broken);
    await you.sees(notice);
    assert.equal(await you.history(), "h8 i9 j10 g7 f7 k9");
  }
});
