// What the tests of the site's loading share.

import { firstScreenFiles } from "../../xtask/scripts/first-screen.mjs";
import { playerOn } from "./site-player.mjs";
import { MODULES } from "./support/modules.mjs";

export const FIRST_MODULES = firstScreenFiles().filter((name) => MODULES.includes(name));
export const LATER_MODULES = MODULES.filter((name) => !FIRST_MODULES.includes(name));
export const SCREENS = ["study", "embed", "learn", "puzzles"];
export const FAILED = /could not be loaded.*reload/;
export const NOT_LOADED = [/Failed to load|Loading failed|Loading module/];
export const NO_WORKER = { serviceWorkers: "block" };

export const goTo = (page, route) => page.evaluate((route) => void (location.hash = route), route);
export const untilShown = (page, route) => page.locator(`body[data-route="${route}"]`).waitFor();
export const replaced = (names, page) => Object.fromEntries(names.map((name) => [name, page]));

/** Plays a move and opens the other screens, on a page that was opened with `?lang=pt`. */
export async function assertWorks(page) {
  const you = await playerOn(page);
  await page.locator("header").getByRole("link", { name: "Jogar" }).waitFor();
  await you.place("b2");
  await you.hasMoves(2);
  for (const route of SCREENS) {
    await goTo(page, route);
    await untilShown(page, route);
  }
}
