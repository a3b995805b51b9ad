// The kinds of page that an embed may find itself in.
/* global board, codeOf, events, seen */

import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { cellAt, statusOf, watch } from "./support/board.mjs";
import {
  DIST,
  PHONE,
  assertAccessible,
  hostPage,
  open,
  openBoards,
  serve,
} from "./support/harness.mjs";
import { BOARD, STRICT, openUnder, whereItThinks } from "./support/policies.mjs";

const GALLERY = `<in-a-row x="a1" o="b2"></in-a-row>
  <in-a-row game="gomoku" rule="renju" opponent="human" clock="600" moves="h8 i9" coordinates></in-a-row>
  <in-a-row game="gomoku" mode="diagram" x="h8" labels="i9:A" marks="h8" crop="e5-k11"></in-a-row>
  <in-a-row game="gomoku" mode="replay" moves="h8 i9 j10" numbers></in-a-row>
  <in-a-row opponent="human" moves="a1 a2 b1 b2 c1"></in-a-row>
  <in-a-row rule="none"></in-a-row>`;

test("under a sub-path it loads itself and its weights, stores nothing and registers nothing", async (t) => {
  const site = await serve(t, { base: "/a/b/", pages: { "host.html": hostPage(BOARD) } });
  const page = await open(t, "about:blank", { init: watch });
  const asked = [];
  page.context().on("request", (request) => asked.push(request.url()));
  await page.goto(`${site.url}host.html`);
  assert.equal(await whereItThinks(page), "blob worker");
  assert.deepEqual(
    asked.filter((url) => !/^blob:|favicon/.test(url)),
    [`${site.url}host.html`, `${site.url}inarow.js`, `${site.url}inarow-net.js`],
  );
  const stored = await page.evaluate(async () => [
    ...Object.keys({ ...localStorage, ...sessionStorage }),
    ...document.cookie,
    ...(await indexedDB.databases()),
    ...(await caches.keys()),
    ...(await navigator.serviceWorker.getRegistrations()),
  ]);
  assert.deepEqual(stored, []);
});

test("a file: page works", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "inarow-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const name of ["inarow.js", "inarow-net.js"])
    copyFileSync(join(DIST, name), join(folder, name));
  writeFileSync(join(folder, "host.html"), hostPage(BOARD));
  const page = await open(t, pathToFileURL(join(folder, "host.html")).href, { init: watch });
  assert.equal(await whereItThinks(page), "blob worker");
  assert.doesNotMatch(await statusOf(page), /weaker/);
});

test("a nonce that lets the script in lets its weights in too", async (t) => {
  const body = hostPage(BOARD).replace("<script ", '<script nonce="abc" ');
  const page = await openUnder(
    t,
    "script-src 'nonce-abc' 'wasm-unsafe-eval'; worker-src blob:",
    body,
  );
  assert.equal(await whereItThinks(page), "blob worker");
  assert.doesNotMatch(await statusOf(page), /weaker/);
});

test("a script from another origin works, with a wrong MIME type and no character set", async (t) => {
  const pages = { "inarow.js": { headers: { "content-type": "text/plain" } } };
  const script = `${(await serve(t, { pages })).url}inarow.js`;
  const body = hostPage(BOARD, { script }).replace("utf-8", "windows-1252");
  assert.equal(await whereItThinks(await openUnder(t, null, body)), "blob worker");
});

test("the module is its own worker too", async (t) => {
  const head = '<script type="module" src="inarow.mjs"></script>';
  const page = await openUnder(t, STRICT, hostPage(BOARD, { head, script: null }));
  assert.equal(await whereItThinks(page), "script worker");
});

test("where no worker may start, the page thinks", async (t) => {
  const other = await serve(t);
  const body = hostPage(BOARD, { script: `${other.url}inarow.js` });
  assert.equal(await whereItThinks(await openUnder(t, `${STRICT} ${other.origin}`, body)), "page");
  const typed = await openUnder(t, "require-trusted-types-for 'script'");
  assert.equal(await whereItThinks(typed), "page");
});

test("where wasm is blocked, the board says why, above its fallback content", async (t) => {
  const page = await openUnder(t, "default-src 'self'");
  assert.match(await page.getByRole("alert").textContent(), /wasm-unsafe-eval/);
  const found = await page.evaluate(async () => [
    await codeOf(board.ready),
    await codeOf(InARow.makeMove([...document.querySelectorAll("*")])),
    events.map(({ detail }) => detail.code),
    board.firstChild.assignedSlot !== null,
  ]);
  assert.deepEqual(found, ["no-wasm", "no-wasm", ["no-wasm"], true]);
});

test("a sandboxed frame, where storage throws, works", async (t) => {
  const frame =
    '<iframe title="Board" sandbox="allow-scripts" src="in.html" width="600" height="700"></iframe>';
  const pages = { "in.html": hostPage(BOARD), "out.html": hostPage(frame, { script: null }) };
  const page = await open(t, `${(await serve(t, { pages })).url}out.html`, { init: watch });
  await assert.rejects(page.frames()[1].evaluate("localStorage"), /sandboxed/);
  assert.equal(await whereItThinks(page.frames()[1]), "blob worker");
});

test("the script may be included twice, and the module beside it", async (t) => {
  const head = '<script src="inarow.js"></script><script type="module" src="inarow.mjs"></script>';
  const page = await openUnder(t, null, hostPage(BOARD, { head }));
  assert.equal(await whereItThinks(page), "blob worker");
  assert.equal(await page.evaluate(() => seen.instances.length), 1);
});

test("a browser without Uint8Array.fromBase64 works", async (t) => {
  const head = "<script>delete Uint8Array.fromBase64</script>";
  const page = await openUnder(t, null, hostPage(BOARD, { head }));
  assert.equal(await whereItThinks(page), "blob worker");
});

test("markup in attributes, labels and loaded comments stays text", async (t) => {
  const page = await openBoards(t, "<in-a-row></in-a-row>", { init: watch });
  const markup = "<b>&amp;</b>";
  const found = await page.evaluate(async (markup) => {
    const { shadowRoot } = board;
    const isText = () => shadowRoot.textContent.includes(markup) && !shadowRoot.querySelector("b");
    const wrong = [];
    for (const name of board.constructor.observedAttributes) {
      board.setAttribute(name, markup);
      await codeOf(board.ready);
      if (shadowRoot.querySelector("b")) wrong.push(name);
      board.removeAttribute(name);
    }
    await Object.assign(board, { labels: `a1:${markup}` }).ready;
    const label = isText();
    Object.assign(board, { labels: null, mode: "replay" });
    await board.load(`(;FF[4]GM[4]SZ[15];B[hh]C[${markup}])`);
    return [wrong, label, isText()];
  }, markup);
  assert.deepEqual(found, [[], true, true]);
});

test("the host's styles do not bend a board, and the board's do not leak", async (t) => {
  const head = `<style>
    main { font: italic 40px/3 serif; letter-spacing: 9px; text-indent: 5em; direction: rtl; white-space: pre }
    div, p, button, svg, span, .cell, .x, [role] { all: unset; padding: 30px !important; float: left }
    </style>`;
  const boards = '<in-a-row x="a1" o="b2" labels="c3:A"></in-a-row>';
  const layoutIn = (page) =>
    page.evaluate(() => {
      const origin = board.getBoundingClientRect();
      const boxes = board.cells.map((cell) => cell.getBoundingClientRect());
      const sheets = document.querySelectorAll("link, body style").length;
      return {
        cells: boxes.map(({ x, y, width }) => [x - origin.x, y - origin.y, width].map(Math.round)),
        spills: board.scrollWidth > board.clientWidth,
        leaks: sheets + document.adoptedStyleSheets.length,
      };
    });
  const plain = await layoutIn(await openBoards(t, boards, { init: watch }));
  assert.deepEqual([plain.spills, plain.leaks], [false, 0]);
  assert.deepEqual(await layoutIn(await openBoards(t, boards, { head, init: watch })), plain);
});

test("a board follows its container, and takes variables, parts and the colour scheme", async (t) => {
  const head = `<style>
    #styled { width: 600px; --inarow-board: rgb(1, 2, 3) }
    #styled::part(status) { color: rgb(4, 5, 6) }
    </style>`;
  const body = `<in-a-row></in-a-row><in-a-row game="gomoku"></in-a-row>
    <div style="width: 200px; color-scheme: dark"><in-a-row game="gomoku"></in-a-row></div>
    <in-a-row id="styled" game="gomoku"></in-a-row><in-a-row hidden></in-a-row>`;
  const page = await openBoards(t, body, { head });
  const read = (selector, property) =>
    page
      .locator(selector)
      .evaluateAll((all, name) => all.map((it) => getComputedStyle(it)[name]), property);
  const widths = await page
    .locator("in-a-row")
    .evaluateAll((all) => all.map((it) => it.offsetWidth));
  assert.deepEqual(widths, [280, 480, 200, 600, 0]);
  const [light, dark, styled] = await read(".frame.stones", "backgroundColor");
  assert.notEqual(dark, light);
  assert.equal(styled, "rgb(1, 2, 3)");
  assert.deepEqual(await read("#styled .status", "color"), ["rgb(4, 5, 6)"]);
});

test("every mode passes axe-core in both themes, and fits a phone at 200% zoom", async (t) => {
  const head = "<style>:root { color-scheme: light dark; background: Canvas }</style>";
  const page = await openBoards(t, GALLERY, { head, ...PHONE, isMobile: false });
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await assertAccessible(page);
  }
  await page.setViewportSize({ width: 180, height: 370 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 180);
  assert.equal(await statusOf(page.locator("in-a-row").first()), "Your move.");
});

test("in print and in forced colours the two sides still differ from each other and the board", async (t) => {
  const page = await openBoards(t, GALLERY, { colorScheme: "dark", reducedMotion: "reduce" });
  /** The colour a little off the middle of a cell, as the browser painted it. */
  const shadeOf = async (cell) => {
    const picture = (await cell.screenshot()).toString("base64");
    return page.evaluate(async (picture) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
      await image.decode();
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return canvas.getImageData(image.width * 0.7, image.height * 0.7, 1, 1).data[1];
    }, picture);
  };
  const stones = page.locator("in-a-row").nth(1);
  for (const media of [{ forcedColors: "active" }, { forcedColors: "none", media: "print" }]) {
    await page.emulateMedia(media);
    const [black, white] = [
      await shadeOf(cellAt(stones, "h8")),
      await shadeOf(cellAt(stones, "i9")),
    ];
    assert.ok(black < 60 && white > 190, `${black} and ${white} in ${JSON.stringify(media)}`);
  }
  assert.equal(await page.locator("button:visible").count(), 0);
});
