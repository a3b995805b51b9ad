// What every browser test needs: a server over dist/, a page that fails on errors, and axe-core.
// Each helper takes the test's context `t`, and cleans up when that test ends.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { after } from "node:test";
import { axeViolations } from "../../../xtask/scripts/axe.mjs";
import { findBrowser } from "../../../xtask/scripts/browsers.mjs";
import { CHROMIUM_FLAGS } from "../../../xtask/scripts/chromium-flags.mjs";
import { launch, launchLight } from "../../../xtask/scripts/launch.mjs";
import {
  DIST,
  contentType,
  listen,
  readInside,
  requestedFile,
} from "../../../xtask/scripts/static-files.mjs";
import { openWebKit } from "./webkit.mjs";

export { DIST };

const ACTION_TIMEOUT_MS = 30_000;

/** For each test, the functions that close the browser profiles that it has opened. */
const closersOf = new WeakMap();

/** The words that run the terminal's program: the one that `cargo xtask test` has built, or else Cargo. */
export const INAROW = process.env.INAROW_PROGRAM
  ? [process.env.INAROW_PROGRAM]
  : ["cargo", "run", "--quiet", "--"];

/** Options for `open`. */
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Options for `test`, which skip it without that browser, or without `cargo xtask test --slow`. */
export const NEEDS_FIREFOX = { skip: !findBrowser("firefox") && "Firefox is not installed" };
export const NEEDS_WEBKIT = { skip: !findBrowser("webkit") && "WebKit is not installed" };
export const SLOW = { skip: !process.env.INAROW_SLOW && "runs under cargo xtask test --slow" };

/**
 * Serves `root` under the path `base`, on an origin of its own.
 *
 * `pages` adds or replaces files by name. A value is the contents, or `{ body, headers, status }`,
 * where a missing body is the file's own. `headers` go with every answer.
 * The result's `pages` may be changed later, and its `requests` lists the paths asked for.
 */
export async function serve(t, { root = DIST, base = "/", pages = {}, headers = {} } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push(request.url);
    const name = requestedFile(request.url, base);
    if (name === undefined) return response.writeHead(404).end();
    const given = pages[name] ?? {};
    const page = typeof given === "string" || Buffer.isBuffer(given) ? { body: given } : given;
    const body = page.body ?? (await readInside(root, name));
    response.writeHead(page.status ?? (body === undefined ? 404 : 200), {
      "content-type": contentType(name),
      "cache-control": "no-store",
      ...headers,
      ...page.headers,
    });
    response.end(body);
  });
  const origin = await listen(server.unref());
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  t.after(async () => {
    // Pages go first: one that is still loading something would report the server's going as an error.
    await Promise.all((closersOf.get(t) ?? []).map((closeProfile) => closeProfile()));
    close();
  });
  return { origin, url: origin + base, pages, requests, close };
}

/** A valid host page around `body`, which loads `script` unless that is null. */
export function hostPage(body, { head = "", script = "inarow.js" } = {}) {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>A lesson</title>
<meta name="viewport" content="width=device-width, initial-scale=1">${head}
${script ? `<script src="${script}"></script>` : ""}</head>
<body><main><h1>A lesson</h1>${body}</main></body></html>`;
}

const LAUNCHERS = {
  chromium: launchLight,
  "whole-chromium": () => launch("chromium", CHROMIUM_FLAGS),
  firefox: () => launch("firefox"),
};
const browsers = new Map();
after(() => Promise.all([...browsers.values()].map(async (browser) => (await browser).close())));

/**
 * Opens `url` in a fresh profile, and returns Playwright's page. The test fails on any uncaught
 * error or `console.error` that no pattern in `allowErrors` matches.
 *
 * `browser` is "chromium", "firefox" or "webkit", or "whole-chromium" for what the headless shell
 * lacks, such as installing an app. `init` runs in the page before its own scripts.
 * Other options go to Playwright's `newContext`. WebKit takes only `viewport` and `colorScheme`,
 * and its page has only the few methods in webkit.mjs.
 */
export async function open(t, url, options = {}) {
  const { browser = "chromium", allowErrors = [], ...pageOptions } = options;
  const errors = [];
  const start = browser === "webkit" ? openWebKit : openPlaywright;
  const { page, close } = await start({ browser, ...pageOptions }, (text) => errors.push(text));
  closersOf.set(t, [...(closersOf.get(t) ?? []), close]);
  t.after(async () => {
    await close();
    const unexpected = errors.filter((text) => !allowErrors.some((allowed) => allowed.test(text)));
    assert.deepEqual(unexpected, [], "the page reported errors");
  });
  await page.goto(url);
  return page;
}

async function openPlaywright({ browser, init, ...contextOptions }, onError) {
  if (!browsers.has(browser)) browsers.set(browser, LAUNCHERS[browser]());
  const context = await (await browsers.get(browser)).newContext(contextOptions);
  context.setDefaultTimeout(ACTION_TIMEOUT_MS);
  if (init) await context.addInitScript(init);
  const page = await context.newPage();
  page.on("pageerror", (error) => onError(error.stack || error.message));
  page.on("console", (message) => {
    const isIconRequest = message.location().url?.endsWith("/favicon.ico");
    if (message.type() === "error" && !isIconRequest) onError(message.text());
  });
  return { page, close: () => context.close() };
}

/** Opens a host page around `body`, and waits until each of its boards has started or failed. */
export async function openBoards(t, body, { head, ...options } = {}) {
  const site = await serve(t, { pages: { "host.html": hostPage(body, { head }) } });
  const page = await open(t, `${site.url}host.html`, options);
  await page.evaluate(async () => {
    await Promise.allSettled([...document.querySelectorAll("in-a-row")].map((it) => it.ready));
  });
  return page;
}

/** Fails if axe-core finds a violation on the page as it stands. */
export async function assertAccessible(page, axeOptions = {}) {
  assert.deepEqual(await axeViolations(page, axeOptions), []);
}
