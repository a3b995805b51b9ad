// Plays seeded games on the site in dist/, and frames what it sees as the README's picture and as
// the preview of a shared address.

import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { launchLight } from "./launch.mjs";
import { PREVIEW } from "./link-preview.mjs";
import { previewPoster, readmePoster } from "./posters.mjs";
import { Guest, seedRandomness } from "./screens/guest.mjs";
import { settle } from "./screens/tour.mjs";
import { listen, serveDist } from "./static-files.mjs";
import { wordingOf } from "./wording.mjs";

/** With this seed the last game ends on a diagonal, in the middle of the board. */
const SEED = 2;
const LAPTOP = { width: 1280, height: 800 };
const PHONE = { width: 390, height: 844 };
/** How far into the celebration it is stopped. */
const CONFETTI_MS = 220;
const PUZZLE = { route: "puzzles/56390ec3", answer: "a3" };

const browser = await launchLight();
const page = await browser.newPage({
  viewport: LAPTOP,
  deviceScaleFactor: 2,
  serviceWorkers: "block",
});
await page.addInitScript(seedRandomness, SEED);
await page.goto(await listen(createServer(serveDist).unref()));
const you = new Guest(page, await wordingOf("en"));

/** @param {Buffer} png */
const asSource = (png) => `data:image/png;base64,${png.toString("base64")}`;

/** @type {(viewport: typeof PHONE, colorScheme: "light" | "dark") => Promise<string>} */
async function shoot(viewport, colorScheme) {
  await page.mouse.move(0, 0);
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme });
  await page.evaluate(settle);
  return asSource(await page.screenshot());
}

/** Runs in the page: the next confetti hangs in the air. */
function holdConfetti(/** @type {number} */ ms) {
  const observer = new MutationObserver(() => {
    const layer = document.querySelector(".confetti");
    if (!layer) return;
    observer.disconnect();
    for (const animation of layer.getAnimations({ subtree: true })) {
      animation.currentTime = ms;
      animation.commitStyles();
    }
    layer.after(layer.cloneNode(true));
    layer.remove();
  });
  observer.observe(document.body, { childList: true });
}

/** @type {(opponent: string, atTheBrink?: () => Promise<unknown>) => Promise<void>} */
async function beat(opponent, atTheBrink) {
  await you.start("gomoku", opponent);
  const winning = await you.playToTheBrink(SEED);
  await atTheBrink?.();
  await you.play(winning);
}

await page.emulateMedia({ reducedMotion: "reduce" });
for (const opponent of ["level-1", "level-2", "level-3", "level-4"]) await beat(opponent);
await page.emulateMedia({ reducedMotion: "no-preference" });
await beat("level-5", () => page.evaluate(holdConfetti, CONFETTI_MS));
const confetti = page.locator(".confetti");
await confetti.waitFor({ state: "attached" });
const win = await shoot(LAPTOP, "light");
await confetti.evaluate((layer) => layer.remove());
const board = asSource(await you.board.locator("[part~=board]").screenshot());

await you.choose("gomoku", "level-6");
const ladder = await shoot(PHONE, "dark");
const faces = await page
  .locator(".rungs .face")
  .evaluateAll((all) => all.map((it) => it.outerHTML));

await page.emulateMedia({ reducedMotion: "reduce" });
await you.go(PUZZLE.route);
await you.seesStones();
await you.play(PUZZLE.answer);
await you.sees(you.words.puzzles["puzzles.next"]);
const puzzle = await shoot(PHONE, "light");

/** @type {(path: string, size: typeof PHONE, html: string, quality: number) => Promise<void>} */
async function write(path, size, html, quality) {
  const easel = await browser.newPage({ viewport: size });
  await easel.setContent(html);
  const devtools = await easel.context().newCDPSession(easel);
  const format = path.endsWith(".webp") ? "webp" : "jpeg";
  const { data } = await devtools.send("Page.captureScreenshot", { format, quality });
  const bytes = Buffer.from(data, "base64");
  writeFileSync(fileURLToPath(new URL(`../../${path}`, import.meta.url)), bytes);
  console.log(`${path}: ${Math.round(bytes.length / 1000)} KB`);
}

await write(
  "docs/game.webp",
  { width: 2000, height: 860 },
  readmePoster({ win, ladder, puzzle }),
  90,
);
await write(`www/${PREVIEW.file}`, PREVIEW, previewPoster({ board, faces }), 76);
await browser.close();
