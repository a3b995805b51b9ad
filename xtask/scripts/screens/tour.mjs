// Reaches each state of the site once, and shows it at each size and in each colour scheme.

import { wordingOf } from "../wording.mjs";
import { Guest } from "./guest.mjs";
import { STATES } from "./states.mjs";

/** Two phones, a tablet and a laptop, and then each of them turned. */
export const SIZES = "320x568 390x844 768x1024 1280x800 568x320 844x390 1024x768 800x1280".split(
  " ",
);
export const SCHEMES = ["light", "dark"];
/** The first, the one with the longest words, and one with another script. */
export const MAIN_LANGUAGES = ["en", "ru", "zh"];
export const STATE_NAMES = STATES.map(({ name }) => name);

/** Options for the page's profile. */
export const STILL = /** @type {const} */ ({ reducedMotion: "reduce", serviceWorkers: "block" });

/** The daily puzzle, and the width of a date, must not depend on the day of the visit. */
const MONDAY = "2027-02-22T12:00";

/** @typedef {{ state: string, size: string, scheme: string }} View */

/**
 * Yields each view while the page shows it.
 * @param {import("playwright-core").Page} page shows the site, in a fresh profile
 * @param {{ language: string, states: string[], sizes: string[], schemes: string[] }} wanted
 * @param {(error: Error) => void} onLost is told of a state that could not be reached
 * @returns {AsyncGenerator<View>}
 */
export async function* tour(page, { language, states, sizes, schemes }, onLost) {
  const guest = new Guest(page, await wordingOf(language));
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(setDate, MONDAY);
  const needed = new Set(states);
  for (const { name, after = [] } of STATES.toReversed())
    if (needed.has(name)) after.forEach((earlier) => needed.add(earlier));

  const resize = async (/** @type {string} */ size) => {
    const [width, height] = size.split("x").map(Number);
    await devtools.send("Emulation.setTouchEmulationEnabled", { enabled: width < 1280 });
    await page.setViewportSize({ width, height });
  };

  for (const { name, reach } of STATES.filter(({ name }) => needed.has(name))) {
    await resize(sizes[0]);
    try {
      await reach(guest);
    } catch (error) {
      onLost(new Error(`"${name}" was not reached in ${language}: ${error}`));
      continue;
    }
    await page.mouse.move(0, 0);
    for (const size of states.includes(name) ? sizes : []) {
      await resize(size);
      for (const scheme of schemes) {
        await page.emulateMedia({ colorScheme: scheme === "dark" ? "dark" : "light" });
        await page.evaluate(settle);
        yield { state: name, size, scheme };
      }
    }
  }
}

/** Runs in the page, whose clock goes on from `date`. */
function setDate(/** @type {string} */ date) {
  const shift = Date.parse(date) - Date.now();
  const { now } = Date;
  Date.now = () => now() + shift;
  window.Date = new Proxy(Date, {
    construct: (Date, parts) => Reflect.construct(Date, parts.length > 0 ? parts : [Date.now()]),
  });
}

/** Runs in the page. What a resize sets off is drawn in the frame after it. */
export async function settle() {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations())
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
}
