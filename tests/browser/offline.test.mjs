// The site installs, plays offline, and moves to a new version as a whole.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { playerOn } from "./site-player.mjs";
import { button, cellAt, untilMoves, watch } from "./support/board.mjs";
import { DIST, hostPage, open, serve } from "./support/harness.mjs";
import { moduleNamed } from "./support/modules.mjs";

const READY = "Ready to play offline.";
const STUDY = moduleNamed("study-screen");
const CHANGED = ["site.js", "inarow.js", STUDY];
const built = (name) => readFileSync(join(DIST, name), "utf8");
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

/** A later build, in which each changed script adds its name to the page's `newScripts`. */
function nextVersion() {
  const files = { "sw.js": built("sw.js").replace(/"[0-9a-f]{16}"/g, '"next"') };
  for (const name of CHANGED) {
    files[name] = `(self.newScripts ??= []).push("${name}");${built(name)}`;
    files["sw.js"] = files["sw.js"].replace(sha256(built(name)), sha256(files[name]));
  }
  return files;
}

async function install(t, options) {
  const site = await serve(t, { base: "/sub/" });
  const page = await open(t, site.url, { init: watch, ...options });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { site, page };
}

/** Looks for a new version, and says how its installation ended. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 20));
    return worker?.state ?? "redundant";
  });
}

/** Opens a screen that loads late, and lists the page's scripts that are of the next version. */
async function newScriptsOf(page) {
  await page.evaluate(() => void (location.hash = "study"));
  await page.locator(".screen.study").waitFor();
  return page.evaluate(() => window.newScripts ?? []);
}

test("the site can be installed, and then plays with no server", async (t) => {
  const { site, page } = await install(t);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  site.close();

  await page.goto(`${site.url}?from=home`);
  for (const { src, sizes } of JSON.parse(data).icons.filter(({ sizes }) => sizes !== "any")) {
    const found = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    assert.equal(found, sizes);
  }
  await button(page, "Gomoku").click();
  await cellAt(page, "h8").click();
  await untilMoves(page, 2);
  assert.deepEqual(await newScriptsOf(page), []);
});

test("open pages keep their version until one asks, then all move and keep their work", async (t) => {
  const { site, page } = await install(t);
  await cellAt(page, "b2").click();
  await untilMoves(page, 2);
  Object.assign(site.pages, nextVersion());
  assert.equal(await update(page), "installed");

  const second = await page.context().newPage();
  await second.goto(site.url);
  assert.deepEqual(await newScriptsOf(second), []);
  await second.reload();
  const third = await page.context().newPage();
  await third.goto(`${site.url}#study`);
  await third.waitForSelector(".study:not([inert])");
  await cellAt(third, "h8").click();
  await third.getByLabel("Comment", { exact: true }).fill("Half a thou");
  await Promise.all([
    third.waitForEvent("load"),
    page.waitForEvent("load"),
    second.waitForEvent("load"),
    button(second, "Reload").click(),
  ]);
  await untilMoves(page, 2);
  await third.locator(".tree").getByText("Half a thou").waitFor();
  assert.deepEqual(await newScriptsOf(page), CHANGED);
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
});

test("the site does not say that it is ready offline while it lacks the full engine", async (t) => {
  const site = await serve(t, { pages: { "inarow-net.js": { status: 503, body: "" } } });
  const page = await open(t, site.url);
  await page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.register("sw.js");
    while (installing?.state === "installing")
      await new Promise((resolve) => setTimeout(resolve, 20));
  });
  await button(page, "Settings").click();
  await page.getByLabel("Language").waitFor();
  assert.equal(await page.getByText(READY).isVisible(), false);
  assert.deepEqual(await page.evaluate(() => caches.keys()), []);
});

test("Settings says so as soon as the site is ready offline, though it was opened before", async (t) => {
  const holdBack = () => {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    const allowed = new Promise((resolve) => (window.allowInstall = resolve));
    navigator.serviceWorker.register = (url) => allowed.then(() => register(url));
  };
  const page = await open(t, (await serve(t)).url, { init: holdBack });
  await button(page, "Settings").click();
  await page.getByText(READY).waitFor({ state: "hidden" });
  await page.evaluate(() => window.allowInstall());
  await page.getByText(READY).waitFor();
});

test("after one visit that says it is ready offline, Best has the full engine with no server", async (t) => {
  const { site, page } = await install(t);
  const you = await playerOn(page);
  await you.press("Settings");
  await you.sees(READY);
  await you.press("Close");
  assert.ok(!site.requests.includes("/sub/site-classic.js"));
  site.close();

  const warnings = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  const engine = page.waitForResponse(/inarow-net\.js$/);
  await page.reload();
  await you.press("Gomoku");
  await page.getByLabel("Opponent").selectOption("best");
  await you.place("a1");
  await you.hasMoves(2);
  assert.ok((await engine).ok());
  assert.deepEqual(
    warnings.filter((text) => /weaker/.test(text)),
    [],
  );
  assert.equal(await page.getByText(/weaker/).count(), 0);
});

test("half an upload is never used, and a whole one is taken at the next visit", async (t) => {
  const { site, page } = await install(t);
  const next = nextVersion();
  Object.assign(site.pages, next, { [STUDY]: built(STUDY) });
  assert.equal(await update(page), "redundant");
  assert.deepEqual(await newScriptsOf(page), []);

  Object.assign(site.pages, next);
  assert.equal(await update(page), "installed");
  await page.reload({ waitUntil: "commit" });
  await page.waitForFunction(() => window.newScripts?.length === 3);
});

test("the site in a frame registers nothing", async (t) => {
  const tag = '<iframe title="Game" src="index.html" width="600" height="600"></iframe>';
  const site = await serve(t, { pages: { "host.html": hostPage(tag, { script: null }) } });
  const page = await open(t, "about:blank");
  await page.clock.install();
  await page.goto(`${site.url}host.html`);
  await page.frames()[1].locator("body.started").waitFor();
  await page.clock.runFor(10_000);
  await cellAt(page.frames()[1], "b2").click();
  assert.ok(!site.requests.includes("/sw.js"));
});
