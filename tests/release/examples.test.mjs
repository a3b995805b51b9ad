// Each example of the release's manual does what the manual said, on a host that has only inarow.js.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, cellAt, historyOf, untilMoves } from "../browser/support/board.mjs";
import { examplesIn, runExample } from "../browser/support/examples.mjs";
import { open } from "../browser/support/harness.mjs";
import { playToTheEnd } from "../browser/support/play.mjs";
import { detailsOf, fetched, hostWith, listen, part, says } from "./support/host.mjs";

const MANUAL = readFileSync(new URL("../fixtures/release/examples.md", import.meta.url), "utf8");

const boardsOf = (page) => page.locator("in-a-row").all();
const read = (board, name) => board.evaluate((it, name) => it[name], name);
const buttonsOf = (board) => part(board, "button").filter({ visible: true }).allTextContents();
const styleOf = (locator, name) => locator.evaluate((it, name) => getComputedStyle(it)[name], name);

const CHECKS = {
  async first(page) {
    const outcome = await playToTheEnd(page.locator("in-a-row"));
    assert.equal(await part(page, "cell").count(), 9);
    assert.deepEqual(await detailsOf(page, "end"), [outcome]);
    const kept = await page.evaluate(async () => [
      localStorage.length,
      (await navigator.serviceWorker.getRegistrations()).length,
    ]);
    assert.deepEqual(kept, [0, 0]);
  },

  async play(page) {
    const [renju, timed] = await boardsOf(page);
    await untilMoves(page, 1);
    await cellAt(renju, "a1").click();
    await untilMoves(page, 3);
    assert.equal(await renju.locator(".cell.x").count(), 2);
    assert.equal(await part(renju, "coordinates").filter({ visible: true }).count(), 2);

    assert.equal(await part(timed, "cell").count(), 30);
    assert.match(await part(timed, "clocks").textContent(), /3:00.*3:00/);
    for (const point of ["a1", "f5", "b1", "e5", "c1", "d5"]) await cellAt(timed, point).click();
    await button(timed, "Undo").click();
    assert.deepEqual(await read(timed, "history"), ["a1", "f5", "b1", "e5", "c1"]);
    for (const point of ["a5", "d1"]) await cellAt(timed, point).click();
    const lines = [["a1", "b1", "c1", "d1"]];
    assert.deepEqual(await read(timed, "outcome"), { winner: "x", by: "line", lines });
    await button(timed, "Restart").click();
    await cellAt(timed, "a1").click();
    await button(timed, "Resign").click();
    assert.deepEqual(await read(timed, "outcome"), { winner: "x", by: "resignation", lines: [] });
  },

  async diagram(page) {
    const picture = page.getByRole("img");
    const words = await picture.getAttribute("aria-label");
    for (const point of ["g8", "h8", "i8", "h9", "i9", "f8", "j8"])
      assert.ok(words.includes(point));
    const shown = part(page, "cell").filter({ visible: true });
    assert.equal(await shown.count(), 35);
    assert.equal((await shown.allTextContents()).join(""), "AB");
    assert.deepEqual([await part(page, "ring").count(), await part(page, "line").count()], [1, 1]);
    await shown.first().click({ force: true });
    assert.equal(await page.locator(".cell:is(.x, .o)").count(), 5);
  },

  async replay(page) {
    assert.equal(await historyOf(page), "h8 i9 j10 g7 i8");
    assert.equal((await cellAt(page, "i8").textContent()).trim(), "5");
    await cellAt(page, "h8").press("PageUp");
    await untilMoves(page, 4);
    await cellAt(page, "a1").click();
    assert.equal(await historyOf(page), "h8 i9 j10 g7 a1");
    await button(page, "Back to the game").click();
    await cellAt(page, "h8").press("PageDown");
    assert.equal(await historyOf(page), "h8 i9 j10 g7 i8");
  },

  async task(page) {
    const [attack, defence] = await boardsOf(page);
    await says(attack, "X to move and win.");
    await cellAt(attack, "c1").click();
    await untilMoves(page, 2);
    await cellAt(attack, (await historyOf(page)) === "c1 b1" ? "c2" : "b1").click();
    await says(attack, "Solved!");
    await says(defence, "White to move and defend.");
    await cellAt(defence, "g8").click();
    await says(defence, "Solved!");
    assert.deepEqual(await detailsOf(page, "solved"), [{ assisted: false }, { assisted: false }]);
  },

  async coach(page) {
    await cellAt(page, "a3").click();
    await untilMoves(page, 2);
    await cellAt(page, "a2").click();
    await says(page, "This blocks a win.");
    assert.equal(await historyOf(page), "a3 b2 a2 a1");
    await button(page, "Hint").click();
    await says(page, "Your opponent is about to win.");
    await button(page, "Where?").click();
    await button(page, "Reveal").click();
    assert.equal(await part(page, "ring").count(), 1);
    await button(page, "Threats").click();
    await cellAt(page, "c3").getByText("Draw").waitFor();
    assert.equal(await part(page, "cell").getByText("Lose").count(), 4);
  },

  async methods(page) {
    assert.equal(await historyOf(page), "a1 b2 b1 c1");
  },

  async events(page) {
    const lines = [["a1", "b1", "c1"]];
    assert.deepEqual(await detailsOf(page, "end"), [{ winner: "x", by: "line", lines }]);
  },

  async "own-opponent"(page) {
    await cellAt(page, "a3").click();
    await untilMoves(page, 2);
    assert.equal(await historyOf(page), "a3 b3");
  },

  async "own-grid"(page) {
    const classes = await page.locator("p").evaluateAll((all) => all.map((it) => it.className));
    assert.deepEqual(classes, ["x", "x", "o", "", "o", "", "", "", ""]);
  },

  async styling(page) {
    assert.equal(await part(page, "cell").count(), 81);
    assert.equal((await page.locator("in-a-row").boundingBox()).width, 360);
    assert.equal(await styleOf(part(page, "board"), "backgroundColor"), "rgb(223, 232, 208)");
    assert.equal(await styleOf(part(page, "board"), "borderRadius"), "0px");
    assert.equal(await styleOf(part(page, "button").first(), "borderRadius"), "22px");
  },

  async frame(page) {
    const frame = page.frames()[1];
    await cellAt(frame, "g7").click();
    await untilMoves(frame, 4);
    assert.match(await historyOf(frame), /^h8 i9 g7 \w+$/);
    assert.ok(await part(frame, "coordinates").first().isVisible());
    assert.equal(await frame.evaluate(() => document.documentElement.scrollHeight), 532);
  },

  async "readme-renju"(page) {
    assert.deepEqual(await buttonsOf(page), ["Pass", "Undo", "Restart"]);
    await cellAt(page, "h8").click();
    await untilMoves(page, 2);
  },

  async "readme-lesson"(page) {
    await page.getByTitle("b2").click();
    await page.getByText(/^I played [ac][13]\. Your move\.$/).waitFor();
    while ((await page.getByRole("status").textContent()).endsWith("Your move.")) {
      const said = await page.getByRole("status").textContent();
      await page.locator(".cell:not(.x, .o)").first().click();
      await page.getByText(said).waitFor({ state: "hidden" });
    }
    assert.match(await page.getByRole("status").textContent(), /^(I win!|You win!|A draw\.)$/);
  },
};

for (const section of MANUAL.split("\n## ").slice(1)) {
  const [name] = section.split("\n");
  test(`the example "${name}"`, async (t) => {
    const files = name === "frame" ? ["inarow.js", "embed.html", "frame.js"] : ["inarow.js"];
    const site = await hostWith(t, files);
    const page = await open(t, "about:blank", { init: listen, reducedMotion: "reduce" });
    await runExample(page, site, examplesIn(section)[0]);
    await CHECKS[name](page);
    const strangers = fetched(site).filter((path) => !files.includes(path.slice(1)));
    assert.deepEqual(strangers, []);
  });
}
