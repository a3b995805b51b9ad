// embed.html: the board in a frame, set up by its address.
/* global board */

import assert from "node:assert/strict";
import { test } from "node:test";
import { cellAt, historyOf, untilMoves, watch } from "./support/board.mjs";
import { assertAccessible, hostPage, open, serve } from "./support/harness.mjs";

test("a sandboxed frame on another site plays, and fits the room it is given", async (t) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const site = await serve(t, { base: "/sub/", headers: { "content-security-policy": policy } });
  const address = `${site.url}embed.html?game=gomoku&moves=h8+i9&opponent=weights&coordinates`;
  const tag = `<iframe title="Board" sandbox="allow-scripts" src="${address}" width="600" height="400"></iframe>`;
  const host = await serve(t, { pages: { "host.html": hostPage(tag, { script: null }) } });
  const frame = (await open(t, `${host.url}host.html`, { init: watch })).frames()[1];
  await cellAt(frame, "g7").click();
  await untilMoves(frame, 4);
  const found = await frame.evaluate(() => [
    board.coordinates,
    board.offsetHeight,
    document.documentElement.scrollHeight,
  ]);
  assert.deepEqual(found, [true, 400, 400]);
});

test("the address gives the board's own attributes and no others, and nothing is kept", async (t) => {
  const site = await serve(t);
  const address = "embed.html?size=4&style=color:red&onclick=0&theme=dark#mode=replay&moves=d4";
  const page = await open(t, site.url + address, { init: watch });
  await untilMoves(page, 1);
  const found = await page.evaluate(async () => [
    board.getAttributeNames().join(" "),
    board.style.color,
    getComputedStyle(board).colorScheme,
    localStorage.length,
    await navigator.serviceWorker.getRegistrations(),
  ]);
  assert.deepEqual(found, ["size mode moves style", "", "dark", 0, []]);
  await assertAccessible(page);

  await page.evaluate(() => void (location.hash = "mode=replay&moves=a1+b2"));
  await untilMoves(page, 2);
  assert.equal(await historyOf(page), "a1 b2");
  await page.evaluate(() => void (location.hash = "rule=<b>pente</b>"));
  assert.match(await page.getByRole("alert").textContent(), /<b>pente<\/b>.*freestyle/);
});
