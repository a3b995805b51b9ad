// One scenario for Chromium, Firefox and WebKit: both games, to the end, against the best opponent.

import assert from "node:assert/strict";
import { test } from "node:test";
import { NEEDS_FIREFOX, NEEDS_WEBKIT, hostPage, open, serve } from "./support/harness.mjs";
import {
  assertBoardShows,
  choose,
  difference,
  eventually,
  look,
  pixelsIn,
  playCarelessly,
  press,
} from "./support/visitor.mjs";

const NETWORK = "inarow-net.js";
const WEAKER = /weaker for now/;
const HOSTS = {
  "tic-tac-toe.html": hostPage('<in-a-row opponent="best"></in-a-row>'),
  "gomoku.html": hostPage('<in-a-row game="gomoku" opponent="best" think="30"></in-a-row>'),
};
const WHITE_HAS_WON = `<in-a-row game="gomoku" size="7" opponent="human" style="color-scheme: dark"
  moves="a1 b4 a2 c4 g1 d4 g7 e4 a7 f4"></in-a-row>`;

/** Plays the first free cell at every turn, which loses either game. */
async function loseToBest(page) {
  let seen = await playCarelessly(page);
  await assertBoardShows(page);
  while (!seen.outcome) {
    assert.doesNotMatch(seen.words, WEAKER);
    seen = await playCarelessly(page);
  }
  assert.equal(seen.outcome.winner, "o");
  assert.match(seen.words, /Computer wins/);
}

async function startOnSite(page, game) {
  await press(page, "Settings");
  await choose(page, "Best thinks for", "200");
  await press(page, "Close");
  await press(page, game);
  await choose(page, "Opponent", "best");
  await press(page, game === "Gomoku" ? "Play as Black" : "Play as X");
  await eventually(async () => assert.match((await look(page)).words, /, Best/));
}

/** Whether the current tab stands on another colour than its neighbour. */
async function marksCurrentTab(page) {
  const margins = await page.evaluate(() => {
    const current = document.querySelector("nav [aria-current]");
    return [current, current.nextElementSibling].map((link) => {
      const { left, top, height } = link.getBoundingClientRect();
      return { x: left + 5, y: top + height / 2, size: 1 };
    });
  });
  const [[current], [other]] = await pixelsIn(page, margins);
  return difference(current, other) > 15;
}

for (const [browser, needs] of Object.entries({
  chromium: {},
  firefox: NEEDS_FIREFOX,
  webkit: NEEDS_WEBKIT,
})) {
  test(`the site plays both games against best in ${browser}`, needs, async (t) => {
    const site = await serve(t);
    const page = await open(t, site.url, { browser });
    await eventually(async () =>
      assert.ok(await marksCurrentTab(page), "the current tab is marked"),
    );
    await startOnSite(page, "Tic-tac-toe");
    await loseToBest(page);
    await press(page, "Back to the first screen");
    await startOnSite(page, "Gomoku");
    await loseToBest(page);
    assert.ok(site.requests.some((path) => path.includes(NETWORK)));
  });

  test(`an embedded board plays both games against best in ${browser}`, needs, async (t) => {
    const site = await serve(t, { pages: HOSTS });
    const page = await open(t, `${site.url}tic-tac-toe.html`, { browser });
    await loseToBest(page);
    await page.goto(`${site.url}gomoku.html`);
    await loseToBest(page);
    assert.ok(site.requests.includes(`/${NETWORK}`));
  });

  test(
    `after a win Black is still black, and the line has an edge, in ${browser}`,
    needs,
    async (t) => {
      const site = await serve(t, { pages: { "won.html": hostPage(WHITE_HAS_WON) } });
      const page = await open(t, `${site.url}won.html`, { browser });
      await eventually(async () => {
        const { cells } = await look(page);
        const middleOf = ({ x, y, size }) => ({
          x: x + size * 0.4,
          y: y + size * 0.4,
          size: size / 5,
        });
        const stones = ["x", "o"].map((wanted) => cells.findLast(({ mark }) => mark === wanted));
        const [black, white] = await pixelsIn(page, stones.map(middleOf));
        const darkestGreen = (pixels) => Math.min(...pixels.map(([, green]) => green));
        assert.ok(darkestGreen(black) < 50, "the losing stone keeps its colour");
        assert.ok(
          darkestGreen(white) < 200,
          "a dark edge parts the pale line from the white stone",
        );
      });
    },
  );
}

test("the scenario notices when the weaker engine plays", async (t) => {
  const site = await serve(t, { pages: { ...HOSTS, [NETWORK]: "" } });
  const page = await open(t, `${site.url}gomoku.html`, { serviceWorkers: "block" });
  await assert.rejects(loseToBest(page), WEAKER);
  await page.goto(site.url);
  await startOnSite(page, "Gomoku");
  await assert.rejects(loseToBest(page), WEAKER);
});
