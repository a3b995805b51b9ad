// The files in dist/ that the release documented, each with only what it was said to need, and the site's routes.
/* global board */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { button, cellAt, historyOf, untilMoves } from "../browser/support/board.mjs";
import { DIST, hostPage, open, serve } from "../browser/support/harness.mjs";
import { fetched, folderWith, hostWith, listen, part } from "./support/host.mjs";

const BEST = '<in-a-row game="gomoku" opponent="best" think="50"></in-a-row>';
const WEIGHTS = readFileSync(join(DIST, "inarow-net.js"));
const QUIET = { init: listen, reducedMotion: "reduce", serviceWorkers: "block" };

/** A board says so when `best` has had to move without its weights. */
async function assertFullStrength(page) {
  await cellAt(page, "h8").click();
  await untilMoves(page, 2);
  assert.doesNotMatch(await part(page, "status").textContent(), /weaker/);
}

for (const [file, type] of [
  ["inarow.js", "text/javascript"],
  ["inarow.mjs", "module"],
]) {
  test(`${file} finds inarow-net.js beside it, when best first needs it`, async (t) => {
    const head = `<script type="${type}" src="${file}"></script>`;
    const pages = { "host.html": hostPage(BEST, { head, script: null }) };
    const site = await hostWith(t, [file, "inarow-net.js"], { pages });
    const page = await open(t, `${site.url}host.html`, QUIET);
    await cellAt(page, "h8").waitFor();
    assert.deepEqual(fetched(site), [`/${file}`]);
    await assertFullStrength(page);
    assert.deepEqual(fetched(site), [`/${file}`, "/inarow-net.js"]);
  });
}

test("both scripts work from a file: address", async (t) => {
  const path = join(folderWith(t, ["inarow.js", "inarow-net.js"]), "host.html");
  writeFileSync(path, hostPage(BEST));
  await assertFullStrength(await open(t, pathToFileURL(path).href, QUIET));
});

test("configure may name the weights' folder at any time before best moves", async (t) => {
  const call = 'InARow.configure({ assets: "lib/" })';
  const pages = {
    "early.html": hostPage(`<script>${call}</script>${BEST}`),
    "late.html": hostPage(BEST),
    "lib/inarow-net.js": WEIGHTS,
  };
  for (const name of ["early.html", "late.html"]) {
    const site = await hostWith(t, ["inarow.js"], { pages });
    const page = await open(t, site.url + name, QUIET);
    if (name === "late.html") {
      await page.evaluate(() => board.ready);
      // Gives a board that would fetch its weights unasked the time to do so.
      await page.waitForLoadState("networkidle");
      await page.evaluate(call);
    }
    await assertFullStrength(page);
    assert.deepEqual(fetched(site), ["/inarow.js", "/lib/inarow-net.js"]);
  }
});

test("a bundle may import the weights, first, second or later, and fetches nothing", async (t) => {
  const [library, weights] = ['"inarow"', '"inarow/dist/inarow-net.js"'];
  for (const contents of [
    `import ${library}; import ${weights};`,
    `import ${weights}; import ${library};`,
    `import ${library}; window.imported = board.ready.then(() => import(${weights}));`,
  ]) {
    const stdin = { contents, resolveDir: DIST };
    const options = { stdin, bundle: true, minify: true, format: "esm", write: false };
    const [{ text }] = (await build(options)).outputFiles;
    const head = '<script type="module" src="bundle.js"></script>';
    const pages = { "host.html": hostPage(BEST, { head, script: null }), "bundle.js": text };
    const site = await hostWith(t, [], { pages });
    const page = await open(t, `${site.url}host.html`, QUIET);
    await page.evaluate(async () => void (await window.imported));
    await assertFullStrength(page);
    assert.deepEqual(fetched(site), ["/bundle.js"]);
  }
});

test("embed.html reads its query and its fragment, in a sandbox, with only inarow.js and frame.js", async (t) => {
  const source = "embed.html?size=4&theme=dark#opponent=blocker&moves=a1+d4";
  const tag = `<iframe title="Board" sandbox="allow-scripts" src="${source}" height="400"></iframe>`;
  const pages = { "host.html": hostPage(tag, { script: null }) };
  const site = await hostWith(t, ["embed.html", "inarow.js", "frame.js"], { pages });
  const frame = (await open(t, `${site.url}host.html`, QUIET)).frames()[1];
  await cellAt(frame, "b1").click();
  await untilMoves(frame, 4);
  const found = await frame.evaluate(() => [
    board.cells.length,
    getComputedStyle(board).colorScheme,
  ]);
  assert.deepEqual(found, [16, "dark"]);
});

const LINK = readFileSync(new URL("../fixtures/share-link-v1.txt", import.meta.url), "utf8").trim();
const PAGES = [
  ..."grid winning random blocking corners minimax alpha-beta scoring threats"
    .split(" ")
    .map((id, at) => [`#learn/${id}`, `Chapter ${at + 1} of`]),
  ..."threes fours forks fouls".split(" ").map((id, at) => [`#learn/${id}`, `Lesson ${at + 1} of`]),
];
/** Each route, and something that its screen shows. `#review` needs a game, and is in profile.test.mjs. */
const ROUTES = [
  ["#study", "Past games"],
  ["#embed", "Put a board on your page"],
  ["#learn", "Build a game AI"],
  ["#puzzles", /^0 of \d+ solved/],
  ["#puzzles/56390ec3", "Puzzle 2"],
  [LINK, "Player 2 to move, as Black."],
  ["#", "Continue your game"],
  ["#play", "Player 2 to move, as Black."],
];

async function visit(page, address, routes) {
  for (const [route, text] of routes) {
    await page.goto(address + route);
    await page.getByRole("main").getByText(text).filter({ visible: true }).first().waitFor();
  }
}

test("the site keeps its routes, under a sub-path", async (t) => {
  const site = await serve(t, { base: "/games/" });
  const page = await open(t, "about:blank", QUIET);
  await visit(page, site.url, [...PAGES, ...ROUTES]);
  assert.equal(await historyOf(page), "h8 i9 j10 g7 f7 k9");
});

for (const [name, folderOf] of [
  ["index.html", () => DIST],
  ["inarow.html", (t) => folderWith(t, ["inarow.html"])],
]) {
  test(`${name} has every screen, and best at full strength, from a file: address`, async (t) => {
    const address = pathToFileURL(join(folderOf(t), name)).href;
    const page = await open(t, address, QUIET);
    await button(page, "Gomoku").click();
    await page.getByLabel("Opponent").selectOption("best");
    await cellAt(page, "h8").click();
    await untilMoves(page, 2);
    assert.equal(await page.getByText(/weaker/).count(), 0);
    await visit(await open(t, "about:blank", QUIET), address, ROUTES);
  });
}
