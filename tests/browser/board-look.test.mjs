// What a board shows: its colours, its coordinates on a phone, and the motion of a win.
/* global board */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openSite } from "./site-player.mjs";
import { button, cellAt, statusOf, watch } from "./support/board.mjs";
import { PHONE, openBoards } from "./support/harness.mjs";
import { bareSpot, look, pixelsIn } from "./support/visitor.mjs";

const SMALLEST = { ...PHONE, viewport: { width: 320, height: 568 } };

/** As WCAG defines them. */
function luminance(pixel) {
  const linear = (it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = pixel.map((channel) => linear(channel / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
const contrast = (light, dark) => (luminance(light) + 0.05) / (luminance(dark) + 0.05);

test("on a small dark phone Black is black, and the coordinates show as Settings says", async (t) => {
  const you = await openSite(t, { ...SMALLEST, colorScheme: "dark" });
  const { page } = you;
  await you.setUp("Gomoku", { Opponent: "human" });
  await you.place("h8 i9");

  const { cells } = await look(page);
  const { x, y, size } = cells.find(({ mark }) => mark === "x");
  const spots = [bareSpot(cells[48]), { x: x + size / 2, y: y + size * 0.65, size: 1 }];
  const [[wood], [black]] = await pixelsIn(page, spots);
  assert.ok(Math.max(...black) < 35, `${black} is black`);
  assert.ok(contrast(wood, black) > 7, `${black} stands out on ${wood}`);
  const margin = page.locator("[part~=coordinates]").first();
  const { color, fontSize } = await margin.evaluate((it) => {
    const { color, fontSize } = getComputedStyle(it);
    return { color, fontSize };
  });
  assert.ok(contrast(wood, color.match(/\d+/g).map(Number)) > 4.5, `${color} reads on ${wood}`);
  assert.ok(parseFloat(fontSize) >= 9);

  for (const isOn of [true, false]) {
    assert.equal(await margin.isVisible(), isOn);
    await you.press("Game menu", "Settings");
    assert.equal(await page.getByLabel("Coordinates").isChecked(), isOn);
    await page.getByLabel("Coordinates").setChecked(false);
    await you.press("Close");
  }
});

test("a point is named to the eye only with coordinates, and to a screen reader always", async (t) => {
  const body = `<in-a-row game="gomoku" rule="renju" opponent="human" to-move="x"
    x="f8 g8 h9 h10" o="a1"></in-a-row>`;
  const page = await openBoards(t, body, { ...SMALLEST, init: watch });
  const spoken = () => page.getByRole("status").textContent();
  for (const coordinates of [false, true]) {
    await page.evaluate((it) => Object.assign(board, it).ready, { coordinates });
    await cellAt(page, "h8").tap();
    assert.equal(/h8/.test(await statusOf(page)), coordinates);
    assert.equal(await button(page, "Place h8").textContent(), coordinates ? "Place h8" : "Place");
    assert.match(await spoken(), /h8/);
    assert.equal(await page.locator(".crosshair[d]").count(), 1);
    await cellAt(page, "h8").tap();
    assert.match(await statusOf(page), coordinates ? /h8 is forbidden/ : /That point is forbidden/);
    assert.match(await spoken(), /^h8 is forbidden/);
  }
});

test("a win lights up stone by stone, in the host's colour, unless motion is reduced", async (t) => {
  const body = `<in-a-row game="gomoku" opponent="human" moves="a1 a2 b1 b2 c1 c2 d1 d2"
    style="--inarow-win: rgb(1, 2, 3)"></in-a-row>`;
  const page = await openBoards(t, body, { init: watch });
  const win = () =>
    page.evaluate(async () => {
      await board.restart();
      await new Promise(requestAnimationFrame);
      await board.play("e1");
      const frame = board.shadowRoot.querySelector("[part~=board]");
      return frame.getAnimations({ subtree: true }).map(({ animationName, effect }) => ({
        name: animationName,
        delay: effect.getTiming().delay,
        moved: Object.keys(effect.getKeyframes()[0]).filter(
          (key) => !/offset|easing|composite/i.test(key),
        ),
      }));
    });
  const animations = await win();
  const pops = animations.filter(({ name }) => name === "pop");
  assert.equal(new Set(pops.map(({ delay }) => delay)).size, 5);
  assert.deepEqual(
    new Set(animations.flatMap(({ moved }) => moved)),
    new Set(["transform", "opacity"]),
  );
  const line = page.locator("[part~=line]");
  assert.equal(await line.evaluate((it) => getComputedStyle(it).stroke), "rgb(1, 2, 3)");
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.deepEqual(await win(), []);
});
