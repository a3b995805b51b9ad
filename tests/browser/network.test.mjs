// The network's weights load only for those who need them, and play goes on without them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { openSite } from "./site-player.mjs";
import { cellAt, historyOf, statusOf, untilMoves, watch } from "./support/board.mjs";
import { DIST, hostPage, open, serve } from "./support/harness.mjs";

const FILE = "inarow-net.js";
const WEIGHTS = readFileSync(join(DIST, FILE), "utf8");
const BEST = '<in-a-row game="gomoku" opponent="best" think="20"></in-a-row>';
const WEAKER = /weaker for now/;
const spoken = (page) => page.locator(".spoken").textContent();
const NOT_LOADED = [/Failed to load resource/, /Invalid or unexpected token/];

/**
 * An init script. The page's `withWeights` lists whether each job that it started went to the network's build,
 * and `games` the game that each belongs to. Pondering is left out, as is a rehearsal, which is a move of no game.
 */
function watchJobs() {
  Object.assign(window, { withWeights: [], games: [] });
  Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
    apply(post, worker, [order]) {
      if (order.order === "start" && !order.isSpare && (order.game || !order.query.move)) {
        window.withWeights.push(order.build === "network");
        window.games.push(order.game);
      }
      return post.call(worker, order);
    },
  });
}
const init = `(${watch})(); (${watchJobs})();`;
const jobsOf = (page) => page.evaluate(() => window.withWeights);
const askedFor = (site) => site.requests.filter((path) => path.endsWith(FILE));

async function openHost(t, body, { pages, host, ...options } = {}) {
  const site = await serve(t, { pages: { "host.html": hostPage(body, host), ...pages } });
  return { site, page: await open(t, `${site.url}host.html`, { init, ...options }) };
}

async function playOnce(page, point = "a1") {
  const before = await page.evaluate(() =>
    window.board.ready.then(() => window.board.history.length),
  );
  await cellAt(page, point).click();
  await untilMoves(page, before + 2);
}

test("tic-tac-toe, diagrams, low levels and small boards fetch no weights", async (t) => {
  const body = `<in-a-row opponent="best"></in-a-row><in-a-row game="gomoku" opponent="level-8"></in-a-row>
    <in-a-row game="gomoku" size="9" opponent="best" think="20"></in-a-row>
    <in-a-row game="gomoku" mode="diagram" x="h8"></in-a-row>${BEST}`;
  const { site, page } = await openHost(t, body);
  await page.evaluate(async () => {
    for (const board of [...document.querySelectorAll("in-a-row")].slice(0, 3)) {
      await board.play("b2");
      await board.makeMove();
    }
  });
  assert.deepEqual(await jobsOf(page), [false, false]);
  assert.deepEqual(askedFor(site), []);
});

test("best fetches them once, from beside a script or module of another origin", async (t) => {
  const library = await serve(t, {
    base: "/lib/",
    headers: { "access-control-allow-origin": "*" },
  });
  const tags = [
    `src="${library.url}inarow.js?v=2"`,
    `type="module" src="${library.url}inarow.mjs"`,
  ];
  for (const tag of tags) {
    const host = { script: null, head: `<script ${tag}></script>` };
    const { site, page } = await openHost(t, BEST, { host });
    await playOnce(page);
    await playOnce(page, "o15");
    assert.deepEqual(await jobsOf(page), [true, true]);
    assert.doesNotMatch(await statusOf(page), WEAKER);
    assert.deepEqual(askedFor(site), []);
  }
  assert.deepEqual(askedFor(library), [`/lib/${FILE}`, `/lib/${FILE}`]);
});

test("the engine starts when a person reaches a board against best, before any move", async (t) => {
  const { site, page } = await openHost(t, `<p style="height: 20px"></p>${BEST}`);
  await page.evaluate(() => window.board.ready);
  assert.deepEqual(askedFor(site), []);
  await cellAt(page, "h8").hover();
  const worker = page.workers()[0] ?? (await page.waitForEvent("worker"));
  while ((await worker.evaluate(() => self.seen.instances.length)) < 2);
  assert.deepEqual([askedFor(site).length, await historyOf(page)], [1, ""]);
});

test("level 9 plays with them, and says so when it has to do without", async (t) => {
  const lion = '<in-a-row game="gomoku" size="11" opponent="level-9"></in-a-row>';
  for (const hasThem of [true, false]) {
    const pages = hasThem ? {} : { [FILE]: { status: 404, body: "" } };
    const { page } = await openHost(t, lion, { pages, allowErrors: NOT_LOADED });
    await playOnce(page);
    assert.deepEqual(await jobsOf(page), [hasThem]);
    assert.equal(WEAKER.test(await statusOf(page)), !hasThem);
  }
});

test("the moves of one game share a table, and a new game gets another", async (t) => {
  const { page } = await openHost(t, BEST);
  await playOnce(page);
  await playOnce(page, "o15");
  await page.evaluate(() => window.board.restart());
  await playOnce(page);
  const [first, second, third] = await page.evaluate(() => window.games);
  assert.equal(first, second);
  assert.notEqual(second, third);
});

test("the computer's clock stands still while it waits for the download", async (t) => {
  const { page } = await openHost(t, BEST.replace("think=", 'clock="2" think='));
  await page.route(`**/${FILE}`, () => undefined);
  // The wait is 3 s, which is more than the computer's whole time.
  await playOnce(page);
  assert.match(await statusOf(page), WEAKER);
});

test("a bundler's page imports them, and fetches nothing more", async (t) => {
  const head = '<script type="module">import "./bundle.js"; import "./inarow-net.js";</script>';
  const pages = { "bundle.js": readFileSync(join(DIST, "inarow.mjs")) };
  const { site, page } = await openHost(t, BEST, { pages, host: { script: null, head } });
  await playOnce(page);
  assert.deepEqual(await jobsOf(page), [true]);
  assert.equal(askedFor(site).length, 1);
});

test("configure names their folder, and refuses anything else", async (t) => {
  const { site, page } = await openHost(t, BEST, { pages: { [`assets/${FILE}`]: WEIGHTS } });
  const codes = await page.evaluate(() => {
    InARow.configure({ assets: "assets" });
    const wrong = [
      undefined,
      "assets",
      { assets: 1 },
      { assets: "http://" },
      { assets: "a", b: 1 },
    ];
    return Promise.all(wrong.map((it) => window.codeOf((async () => InARow.configure(it))())));
  });
  assert.deepEqual(new Set(codes), new Set(["bad-option"]));
  await playOnce(page);
  assert.deepEqual(await jobsOf(page), [true]);
  assert.deepEqual(askedFor(site), [`/assets/${FILE}`]);
});

test("missing, cut short, damaged or of another build: the tables play, and the board keeps saying so", async (t) => {
  const middle = WEIGHTS.length >> 1;
  const faults = [
    { status: 404, body: "" },
    WEIGHTS.slice(0, middle),
    WEIGHTS.slice(0, middle) + (WEIGHTS[middle] === "A" ? "B" : "A") + WEIGHTS.slice(middle + 1),
    WEIGHTS.replace("inarow.network ", "inarow.network 0"),
  ];
  for (const fault of faults) {
    const { page } = await openHost(t, BEST, { pages: { [FILE]: fault }, allowErrors: NOT_LOADED });
    await playOnce(page);
    assert.match(await statusOf(page), WEAKER);
    assert.match(await spoken(page), WEAKER);
    await playOnce(page, "o15");
    assert.match(await statusOf(page), WEAKER);
    assert.doesNotMatch(await spoken(page), WEAKER);
    assert.deepEqual(await jobsOf(page), [false, false]);
  }
});

test("a download that hangs does not hold up the game, and serves once it comes", async (t) => {
  const { page } = await openHost(t, BEST);
  const held = new Promise((resolve) => page.route(`**/${FILE}`, resolve));
  await playOnce(page);
  assert.match(await statusOf(page), WEAKER);
  await (await held).continue();
  const hasThem = () => window.board.makeMove().then(() => window.withWeights.at(-1));
  while (!(await page.evaluate(hasThem))) await page.evaluate(() => window.board.undo());
  assert.doesNotMatch(await statusOf(page), WEAKER);
});

test("analysis says when it lacks them", async (t) => {
  const site = await serve(t, { pages: { [FILE]: { status: 404, body: "" } } });
  const you = await openSite(t, { site, hash: "#study", allowErrors: NOT_LOADED });
  await you.page.getByRole("tab", { name: "Engine" }).click();
  await you.sees(WEAKER);
  await you.page.locator(".engine-lines button").first().waitFor();
});

test("the one-file game contains them", async (t) => {
  const page = await open(t, `${pathToFileURL(join(DIST, "inarow.html")).href}#study`, { init });
  await page.getByRole("tab", { name: "Engine" }).click();
  await page.locator(".engine-lines button").first().waitFor();
  assert.deepEqual(await jobsOf(page), [true]);
  assert.equal(await page.locator("script[src]").count(), 0);
});
