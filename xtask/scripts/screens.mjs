// Writes contact sheets of the site in dist/, and lists the faults of its layout. `--help` names the filters.

import { mkdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { axeViolations } from "./axe.mjs";
import { launchLight } from "./launch.mjs";
import { findFaults } from "./screens/faults.mjs";
import { seedRandomness } from "./screens/guest.mjs";
import { MAIN_LANGUAGES, SCHEMES, SIZES, STATE_NAMES, STILL, tour } from "./screens/tour.mjs";
import { listen, serveDist } from "./static-files.mjs";

/** @typedef {{ size: string, state: string, caption: string, faults: string[], png: Buffer }} Shot */

const FOLDER = join(process.env.CARGO_TARGET_DIR ?? "target", "screens");
const SHEET = { width: 1900, height: 1250 };
const PATIENCE_MS = 15_000;
const GAP = 12;
/** Small text can still be read at this scale. */
const LEAST_SCALE = 0.72;

const { values } = parseArgs({
  options: {
    states: { type: "string", default: STATE_NAMES.join() },
    sizes: { type: "string", default: SIZES.join() },
    schemes: { type: "string", default: SCHEMES.join() },
    languages: { type: "string", default: MAIN_LANGUAGES.join() },
    axe: { type: "boolean" },
    "no-sheets": { type: "boolean" },
    help: { type: "boolean", short: "h" },
  },
});
const states = values.states.split(",");
const unknown = states.filter((name) => !STATE_NAMES.includes(name));
if (values.help || unknown.length > 0) {
  if (unknown.length > 0) console.error(`There is no state called ${unknown.join(" or ")}.\n`);
  console.log(`Writes contact sheets to ${FOLDER}. Each filter is a list, and these are the defaults:
  --states ${STATE_NAMES}
  --sizes ${SIZES}
  --schemes ${SCHEMES}
  --languages ${MAIN_LANGUAGES}
  --axe        also asks axe-core
  --no-sheets  only lists the faults`);
  process.exit(values.help ? 0 : 2);
}
const [sizes, schemes] = [values.sizes.split(","), values.schemes.split(",")];

const origin = await listen(createServer(serveDist).unref());
const browser = await launchLight();

/** @type {Shot[]} */
const shots = [];
/** Each fault, and the views that have it. @type {Map<string, Set<string>>} */
const found = new Map();

/** @type {(error: Error) => void} */
function complain({ message }) {
  console.error(message);
  process.exitCode = 1;
}

async function visit(/** @type {string} */ language) {
  const page = await browser.newPage({ ...STILL, locale: language });
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", complain);
  await page.addInitScript(seedRandomness);
  await page.goto(origin);
  const scrollTo = (/** @type {number} */ y) => page.evaluate((y) => (scroll(0, y), scrollY), y);
  const wanted = { language, states, sizes, schemes };
  for await (const { state, size, scheme } of tour(page, wanted, complain)) {
    const faults = await page.evaluate(findFaults);
    if (values.axe) faults.push(...(await axeViolations(page)));
    for (const fault of faults.map((it) => `${state}, ${language}: ${it}`))
      found.set(fault, (found.get(fault) ?? new Set()).add(size));
    if (values["no-sheets"]) continue;
    const caption = `${state}, ${language}, ${scheme}`;
    shots.push({ size, state, caption, faults, png: await page.screenshot() });
    if (scheme === schemes[0] && (await scrollTo(1e6)) > 0) {
      const png = await page.screenshot();
      shots.push({ size, state, caption: `${caption}, its end`, faults: [], png });
    }
    await scrollTo(0);
  }
  await page.context().close();
}

/** Runs in the page. @type {(figures: { caption: string, fault: string, source: string }[]) => Promise<unknown>} */
function paste(figures) {
  document.body.replaceChildren();
  const pasted = figures.map(({ caption, fault, source }) => {
    const figure = document.body.appendChild(document.createElement("figure"));
    figure.append(caption, Object.assign(document.createElement("b"), { textContent: fault }));
    return figure.appendChild(Object.assign(new Image(), { src: source })).decode();
  });
  return Promise.all(pasted);
}

async function writeSheets(/** @type {string} */ size) {
  const [width, height] = size.split("x").map(Number);
  const scale = width > 600 ? LEAST_SCALE : 1;
  /** @type {(side: number, room: number) => number} */
  const countOf = (side, room) => Math.max(1, Math.floor(room / (side * scale + GAP)));
  const [columns, rows] = [countOf(width, SHEET.width), countOf(height, SHEET.height)];
  const page = await browser.newPage({ viewport: SHEET });
  await page.setContent(`<style>
    body { display: inline-grid; grid-auto-flow: row; grid-template-columns: repeat(${columns}, ${width * scale}px);
      gap: ${GAP}px; margin: 0; padding: ${GAP}px; background: #888; font: 15px sans-serif }
    figure { margin: 0; white-space: nowrap; overflow: hidden }
    b { margin-left: 8px; color: #700 }
    img { display: block; width: 100% }</style>`);
  const ordered = states.flatMap((name) =>
    shots.filter((it) => it.size === size && it.state === name),
  );
  for (let sheet = 1; ordered.length > 0; sheet++) {
    const chosen = ordered.splice(0, columns * rows);
    const figures = chosen.map(({ caption, faults, png }) => ({
      caption,
      fault: faults.length > 0 ? `faults: ${faults.length}` : "",
      source: `data:image/png;base64,${png.toString("base64")}`,
    }));
    await page.evaluate(paste, figures);
    const path = join(FOLDER, `${size}-${String(sheet).padStart(2, "0")}.png`);
    await page.locator("body").screenshot({ path });
    console.log(`${path}: ${[...new Set(chosen.map(({ state }) => state))].join(" ")}`);
  }
  await page.context().close();
}

for (const language of values.languages.split(",")) await visit(language);
if (!values["no-sheets"]) {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  for (const size of sizes) await writeSheets(size);
}
await browser.close();
for (const [fault, sizes] of found) console.log(`${fault} (${[...sizes].join(" ")})`);
