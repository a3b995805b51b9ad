// Plays the site as a person would.

import { open, serve } from "./support/harness.mjs";

export async function openSite(t, { hash = "", site, ...options } = {}) {
  site ??= await serve(t);
  return playerOn(
    await open(t, site.url + hash, {
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    }),
    site,
    options.hasTouch,
  );
}

export async function playerOn(page, site, byTouch = false) {
  await page.waitForSelector(".started");
  const use = (locator) => (byTouch ? locator.tap() : locator.click());
  const board = page.locator("in-a-row");
  const player = {
    page,
    site,
    board,
    cell: (point) => page.locator(`.cell[aria-label^="${point},"]`),
    history: () => board.evaluate((it) => it.history.join(" ")),
    outcome: () => board.evaluate((it) => it.outcome),
    score: async () => (await page.locator(".scoreboard b").allTextContents()).join(" "),
    stored: () => page.evaluate(() => ({ ...localStorage })),
    sees: (text) =>
      page
        .locator("body > :not(script)")
        .getByText(text)
        .filter({ visible: true })
        .first()
        .waitFor(),
    hasMoves: (count) =>
      page.waitForFunction(
        (count) => document.querySelector("in-a-row")?.history.length === count,
        count,
      ),
    async press(...names) {
      for (const name of names) {
        const scope = (await page.locator("dialog").count()) > 0 ? page.locator("dialog") : page;
        const dialog = scope === page ? null : await scope.elementHandle();
        const button = scope.getByRole("button", { name, exact: true }).first();
        await use(button);
        if (dialog && name !== "Open") await page.waitForFunction((it) => !it.isConnected, dialog);
      }
    },
    /** On a big board a finger taps twice. */
    async place(points) {
      for (const point of points.split(" ")) {
        await use(player.cell(point));
        if (byTouch && (await page.locator(".aimed").count()) > 0) await use(player.cell(point));
      }
    },
    /** Chooses a game and any of the fields under More. */
    async setUp(game, fields = {}) {
      await player.press(game, "More");
      for (const [label, value] of Object.entries(fields))
        await page.locator("dialog").getByLabel(label).selectOption(value);
      await player.press("Done");
    },
    async changeSetting(label, value) {
      await player.press("Settings");
      const control = page.getByLabel(label);
      await (typeof value === "boolean" ? control.setChecked(value) : control.selectOption(value));
      await player.press("Close");
    },
    waitForTurn: (mark) =>
      page.waitForFunction((mark) => {
        const { outcome, turn } = document.querySelector("in-a-row");
        return outcome || turn === mark;
      }, mark),
    /** Takes the first free one of `points` at every turn, until the game ends. */
    async playOut(mark, points, place = player.place) {
      for (const point of points.split(" ")) {
        await player.waitForTurn(mark);
        if (await player.outcome()) break;
        if (!(await player.history()).split(" ").includes(point)) await place(point);
      }
      await page.waitForFunction(() => document.querySelector("in-a-row").outcome);
    },
  };
  return player;
}

/** Orders of play that lose to any opponent that can see a win. */
export const CARELESS_3X3 = "a3 b3 a2 c2 b1 c3 a1 c1 b2";
export const CARELESS_GOMOKU = "a1 o15 a15 o1 a8 o8 h1 h15 a4 o4 a12 o12 d1 l1 d15 l15";
