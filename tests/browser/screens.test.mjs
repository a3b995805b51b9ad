// Every screen fits and passes axe-core. `cargo xtask screens` shows the same views as pictures.

import assert from "node:assert/strict";
import { test } from "node:test";
import { axeViolations } from "../../xtask/scripts/axe.mjs";
import { findFaults } from "../../xtask/scripts/screens/faults.mjs";
import { seedRandomness } from "../../xtask/scripts/screens/guest.mjs";
import { SCHEMES, SIZES, STATE_NAMES, STILL, tour } from "../../xtask/scripts/screens/tour.mjs";
import { LANGUAGES } from "../../xtask/scripts/wording.mjs";
import { SLOW, hostPage, open, serve } from "./support/harness.mjs";

const SMALLEST = "320x568";
/** Where room is tightest. */
const CROWDED = "first-gomoku settings win game puzzles puzzle study study-engine library".split(
  " ",
);

async function assertFlawless(t, wanted, asksAxe) {
  const options = { ...STILL, locale: wanted.language, init: seedRandomness };
  const page = await open(t, (await serve(t)).url, options);
  const faults = [];
  for await (const view of tour(page, wanted, ({ message }) => faults.push(message))) {
    const found = await page.evaluate(findFaults);
    if (asksAxe(view)) found.push(...(await axeViolations(page)));
    faults.push(...found.map((fault) => `${Object.values(view).join(" ")}: ${fault}`));
  }
  assert.equal(faults.length, 0, faults.join("\n"));
}

// Between them these two ask axe-core about each state in each scheme, on a phone and on a laptop.
test("every screen fits each kind of window, and passes axe-core in the light", (t) => {
  const sizes = ["390x844", "844x390", "1024x768", "1280x800"];
  const wanted = { language: "en", states: STATE_NAMES, sizes, schemes: ["light"] };
  return assertFlawless(t, wanted, ({ size }) => size === "1280x800");
});

test("every screen fits 320 px in Russian, and passes axe-core in the dark", (t) => {
  const wanted = { language: "ru", states: STATE_NAMES, sizes: [SMALLEST], schemes: ["dark"] };
  return assertFlawless(t, wanted, () => true);
});

for (const language of LANGUAGES.filter((it) => it !== "ru")) {
  test(`the crowded screens fit 320 px in ${language}`, (t) => {
    const wanted = { language, states: CROWDED, sizes: [SMALLEST], schemes: ["light"] };
    return assertFlawless(t, wanted, () => false);
  });
}

for (const language of LANGUAGES) {
  test(`every screen is flawless at every size, light and dark, in ${language}`, SLOW, (t) => {
    const wanted = { language, states: STATE_NAMES, sizes: SIZES, schemes: SCHEMES };
    return assertFlawless(t, wanted, () => true);
  });
}

test("each kind of fault is noticed, and nothing else", async (t) => {
  const head = `<style>button { min-width: 44px; height: 44px; padding: 0 8px; border: 1px solid }
    p { width: 40px } .notice { position: fixed; inset: 0 0 auto; height: 400px }</style>`;
  const body = `<nav><a href="#">Home</a></nav><div class="notice"></div>
    <p style="overflow: hidden">Shortened</p><p>Overflowing</p>
    <p style="overflow-wrap: anywhere">Unbroken</p><p style="overflow: auto">Scrollable</p>
    <button>Fine</button><button style="padding: 0">Squeezed words</button>
    <button style="height: 30px">Small</button>
    <select aria-label="List" style="width: 50px; height: 44px"><option>A long choice</select>
    <button aria-label="Under"></button><button aria-label="Over" style="margin-left: -9px"></button>
    <div style="width: 200vw; height: 200vh"></div>`;
  const site = await serve(t, { pages: { "bad.html": hostPage(body, { head, script: null }) } });
  const page = await open(t, `${site.url}bad.html`, { hasTouch: true });
  assert.deepEqual(await page.evaluate(findFaults), [
    "the page scrolls sideways",
    "a board screen scrolls",
    '"Shortened" is cut',
    '"Overflowing" spills',
    '"Unbroken" breaks a word',
    '"Squeezed words" touches its border',
    '"Small" is under 44 px',
    '"List" cuts its choice',
    '"Over" overlaps "Under"',
    'a notice covers "Home"',
  ]);
});
