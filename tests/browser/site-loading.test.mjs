// The site loads as modules where it can, as one classic script elsewhere, and survives a failure.

import assert from "node:assert/strict";
import { test } from "node:test";
import { firstScreenFiles } from "../../xtask/scripts/first-screen.mjs";
import {
  FAILED,
  FIRST_MODULES,
  LATER_MODULES,
  NOT_LOADED,
  NO_WORKER,
  assertWorks,
  goTo,
  replaced,
  untilShown,
} from "./site-loader.mjs";
import { openSite, playerOn } from "./site-player.mjs";
import { hostPage, open, serve } from "./support/harness.mjs";
import { MODULES, moduleNamed } from "./support/modules.mjs";

test("the first screen's modules are asked for at once, before inarow.js comes, and no others", async (t) => {
  const site = await serve(t);
  const page = await open(t, "about:blank", NO_WORKER);
  const held = [...FIRST_MODULES, "inarow.js"];
  const allAsked = Promise.all(held.map((name) => page.waitForRequest(site.url + name)));
  for (const name of held)
    await page.route(site.url + name, (route) => allAsked.then(() => route.continue()));
  await page.goto(`${site.url}index.html`);
  await playerOn(page);
  const fetched = site.requests
    .map((path) => path.slice(1))
    .filter((name) => !/^icon|^manifest/.test(name));
  assert.deepEqual(fetched.sort(), [...firstScreenFiles(), "inarow.js"].sort());
});

test("it works as modules under a sub-path and a strict policy", async (t) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";
  const site = await serve(t, { base: "/a/b/", headers: { "content-security-policy": policy } });
  const allowErrors = [/worker from 'blob:/];
  await assertWorks(await open(t, `${site.url}?lang=pt`, { ...NO_WORKER, allowErrors }));
  assert.ok(!site.requests.includes("/a/b/site-classic.js"));
});

test("it works in a sandboxed frame", async (t) => {
  const frame =
    '<iframe title="Game" sandbox="allow-scripts" src="index.html?lang=pt" width="900" height="600"></iframe>';
  const site = await serve(t, { pages: { "host.html": hostPage(frame, { script: null }) } });
  await assertWorks((await open(t, `${site.url}host.html`)).frames()[1]);
});

test("it works on a host that gives scripts the wrong MIME type", async (t) => {
  const scripts = [...MODULES, "site.js", "site-classic.js", "inarow.js"];
  const pages = replaced(scripts, { headers: { "content-type": "text/plain" } });
  const { url } = await serve(t, { pages });
  await assertWorks(await open(t, `${url}?lang=pt`, { ...NO_WORKER, allowErrors: [/MIME type/] }));
});

test("a language that fails to load leaves the site in English", async (t) => {
  const site = await serve(t, { pages: replaced(LATER_MODULES, { status: 404 }) });
  const { page } = await openSite(t, { site, hash: "?lang=pt", allowErrors: NOT_LOADED });
  await page.locator("header").getByRole("link", { name: "Play" }).waitFor();
});

test("with no connection, every try at a screen says so and keeps the game", async (t) => {
  const you = await openSite(t, { allowErrors: NOT_LOADED });
  await you.place("b2");
  await you.hasMoves(2);
  await you.page.context().setOffline(true);
  for (let tries = 0; tries < 2; tries++) {
    await goTo(you.page, "study");
    await you.sees(FAILED);
    await you.page.locator(".notice").getByRole("button", { name: "Close" }).click();
  }
  await goTo(you.page, "play");
  await you.hasMoves(2);
  await you.page.context().setOffline(false);
  await goTo(you.page, "study");
  await untilShown(you.page, "study");
});

test("a screen opens at the next try after a module that it shares has failed", async (t) => {
  const shared = LATER_MODULES.filter((name) => name !== moduleNamed("study-screen"));
  const site = await serve(t, { pages: replaced(shared, { status: 503 }) });
  const { page, sees } = await openSite(t, { site, allowErrors: NOT_LOADED });
  await goTo(page, "study");
  await sees(FAILED);
  for (const name of shared) delete site.pages[name];
  await goTo(page, "study");
  await untilShown(page, "study");
});

test("a page whose build has left the host says so, and the next try loads the page again", async (t) => {
  const { page, site, sees } = await openSite(t, { allowErrors: NOT_LOADED });
  const study = moduleNamed("study-screen");
  site.pages[study] = { status: 404 };
  await goTo(page, "study");
  await sees(FAILED);
  await page.route(site.url, (route) => {
    if (route.request().isNavigationRequest()) delete site.pages[study];
    return route.continue();
  });
  await Promise.all([page.waitForEvent("load"), goTo(page, "study")]);
  await untilShown(page, "study");
});
