// The site opens all that the release stored in a real browser profile, and takes over from its service worker.
// support/write-profile.mjs shows what was done to make the profile.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { playerOn } from "../browser/site-player.mjs";
import { open, serve } from "../browser/support/harness.mjs";
import { folderWith } from "./support/host.mjs";
import { ADDRESS, PROFILE, launchProfile } from "./support/profile.mjs";

const GAME = "j10 k11 l12 i9 h9 m11 a1";

test("the release's profile opens whole", async (t) => {
  let context = undefined;
  // The browser must close before its folder is removed, and hooks run in the order they were added.
  t.after(() => context?.close());
  const folder = folderWith(t, []);
  cpSync(PROFILE, folder, { recursive: true });
  context = await launchProfile(folder, (await serve(t)).origin);
  const [page] = context.pages();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(ADDRESS);
  const you = await playerOn(page);
  const go = (route) => page.goto(`${ADDRESS}#${route}`);
  const valuesOf = (scope, labels) =>
    Promise.all(labels.map((label) => scope.getByLabel(label).inputValue()));
  const savedSgf = async () => (await you.board.evaluate((it) => it.save("sgf"))).trim();

  await t.test("the game in progress, with its clocks, its swap and its redo", async () => {
    await you.sees("Standard, Two players");
    await you.sees("Player 1 to move, as White.");
    assert.equal(await you.history(), GAME);
    assert.equal(await you.board.evaluate((it) => it.cells.length), 361);
    const clocks = await page.getByRole("timer").filter({ visible: true }).allTextContents();
    assert.match(clocks.join(" "), /^(31:00|30:\d\d) 30:40$/);
    await you.press("Redo");
    assert.equal(await you.history(), `${GAME} s19`);
    await you.press("Undo", "Undo", "Undo", "Undo", "Take Black");
    await you.sees("Player 2 to move, as White.");
    assert.equal(await you.history(), "j10 k11 l12 i9 h9");
  });

  await t.test("the settings", async () => {
    assert.equal(await you.cell("h9").textContent(), "5");
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).colorScheme), "dark");
    await you.press("Settings");
    const sheet = page.getByRole("dialog");
    const switches = ["Sound", "Move numbers", "Coordinates", "Mark forbidden", "tap twice"];
    assert.deepEqual(
      await Promise.all(switches.map((label) => sheet.getByLabel(label).isChecked())),
      [false, true, false, false, false],
    );
    const lists = ["Who starts the next round", "Best thinks for", "Colours"];
    assert.deepEqual(await valuesOf(sheet, lists), ["alternate", "200", "dark"]);
    await you.press("Close", "Back to the first screen", "More");
    assert.deepEqual(await valuesOf(sheet, ["Opponent", "Board", "Rule", "Opening", "Clock"]), [
      "human",
      "19x19 5",
      "standard",
      "swap2",
      "1800+20",
    ]);
    await you.press("Done");
  });

  await t.test("the study, with its names, comments and variations", async () => {
    await go("study");
    await you.sees("Ann v 白石");
    await you.sees("The main line.");
    assert.equal(
      await savedSgf(),
      "(;GM[4]FF[4]CA[UTF-8]AP[inarow:1]SZ[15]RU[renju]PB[Ann]PW[白石];B[hh]\n" +
        "(;W[ig];B[jf]C[The main line.])\n(;W[gi]C[Вариант.]\n(;B[ff])\n(;B[jj])))",
    );
    await you.press("1 h8", "2. g7", "3. j6");
    assert.equal(await you.history(), "h8 g7 j6");
  });

  await t.test("the past games", async () => {
    for (const [name, moves] of [
      [/Two players.*Unfinished · 2 moves/, "c3 b2"],
      [/Two players.*Draw.* · 9 moves/, "a3 b2 b3 c3 a1 a2 c2 b1 c1"],
      [/Two players.*X won · 5 moves/, "a1 a2 b1 b2 c1"],
      [/Best.*You lost · 6 moves/, "a3 b2 b3 c3 a2 a1"],
    ]) {
      await you.press("Past games");
      assert.equal(await page.getByRole("button", { name: / · \d+ moves/ }).count(), 4);
      await page.getByRole("button", { name }).click();
      await you.hasMoves(moves.split(" ").length);
      assert.equal(await you.history(), moves);
    }
  });

  await t.test("the review", async () => {
    await go("review");
    await you.sees("Move 5 lost it.");
    assert.match(await savedSgf(), /;B\[aa\];W\[bb\];B\[ba\];W\[ca\];B\[ab\];W\[ac\]\)$/);
  });

  await t.test("the course", async () => {
    const editor = page.getByLabel("Your code", { exact: true });
    await go("learn/winning");
    assert.equal(await editor.inputValue(), "// Half done: 三目並べ\nfunction winner(board) {");
    await go("learn");
    const done = page.getByRole("link").filter({ has: page.getByRole("img", { name: "Done" }) });
    await done.click();
    await you.sees("Chapter 1 of");
    assert.match(await editor.inputValue(), /^\/\/ My first board\.\nlet mark = "x";.*\n}\n$/s);
  });

  await t.test("the puzzles", async () => {
    await go("puzzles");
    await you.sees(/^2 of \d+ solved/);
    const labelOf = (id) => page.locator(`a[href="#puzzles/${id}"]`).getAttribute("aria-label");
    assert.deepEqual(
      [await labelOf("4157c8f3"), await labelOf("56390ec3")],
      ["Puzzle 1, solved", "Puzzle 2, solved with help"],
    );
  });

  await t.test("the scores, and what the coach shows", async () => {
    await go("");
    await you.press("Tic-tac-toe", "Play as X", "New game");
    await you.sees("Tic-tac-toe, Two players");
    assert.equal(await you.score(), "1 1 0");
    await you.press("Back to the first screen");
    await page.getByLabel("Opponent").selectOption("best");
    await you.press("Play as X");
    await you.sees("Tic-tac-toe, Best");
    assert.equal(await you.score(), "0 0 1");
    await you.press("Game menu");
    await you.sees("Hide threats");
    await you.sees("Show the computer's reasons");
  });

  assert.equal(await page.getByText(/damaged|newer version/).count(), 0);
  assert.deepEqual(errors, []);
});

/** Stands for the release's page, and does to a new service worker what that did when Reload was pressed. */
const OLD_PAGE = `<!doctype html><title>The release</title><script>
  const { serviceWorker } = navigator;
  if (serviceWorker.controller) serviceWorker.oncontrollerchange = () => location.reload();
  serviceWorker.register("sw.js").then((registration) => {
    setInterval(() => registration.waiting?.postMessage("now"), 50);
  });
</script>`;

test("a visitor who installed the release moves to this version, and has it offline", async (t) => {
  // This is the release's own sw.js, told that every one of its files is OLD_PAGE.
  const released = readFileSync(new URL("../fixtures/release/service-worker.txt", import.meta.url));
  const hash = createHash("sha256").update(OLD_PAGE).digest("hex");
  const pages = {};
  pages["sw.js"] = String(released).replace(/"([\w.-]+)":"[0-9a-f]{64}"/g, (_, name) => {
    pages[name] = OLD_PAGE;
    return `"${name}":"${hash}"`;
  });
  // The release's own build has the same version, and would share its cache.
  pages["sw.js"] = pages["sw.js"].replaceAll("b440d346d0a592f8", "release");
  const site = await serve(t, { pages });
  const page = await open(t, site.url, { reducedMotion: "reduce" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const [oldCache] = await page.evaluate(() => caches.keys());

  for (const name of Object.keys(pages)) delete pages[name];
  await page.reload({ waitUntil: "commit" });
  const you = await playerOn(page);
  assert.equal(await page.evaluate((name) => caches.has(name), oldCache), false);

  site.close();
  await page.reload();
  await you.place("b2");
  await you.hasMoves(2);
  await page.goto(`${site.url}#study`);
  await you.sees("Past games");
});
