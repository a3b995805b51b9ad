// Asks MDN's browser-compat-data about a feature, named by its path there: "css.selectors.has".

import { createRequire } from "node:module";
import { OLDEST_BROWSERS } from "../targets.mjs";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Identifier */
/** @typedef {import("@mdn/browser-compat-data").BrowserName} BrowserName */

/** @type {Identifier} */
const DATA = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {string} feature */
function entryOf(feature) {
  /** @type {Identifier | undefined} */
  let entry = DATA;
  for (const name of feature.split(".")) {
    entry = entry && Object.hasOwn(entry, name) ? entry[name] : undefined;
  }
  return entry;
}

/** @param {string} feature */
export const isKnown = (feature) => entryOf(feature)?.__compat !== undefined;

/**
 * The features directly under `group`.
 * @param {string} group
 */
export function featuresIn(group) {
  const names = Object.keys(entryOf(group) ?? {}).filter((name) => name !== "__compat");
  return names.map((name) => `${group}.${name}`);
}

/**
 * Those of our oldest browsers that lack `feature`. A partial implementation counts as one.
 * @param {string} feature
 */
export function browsersWithout(feature) {
  const support = entryOf(feature)?.__compat?.support;
  if (!support) return [];
  const without = OLDEST_BROWSERS.filter(([name, version]) => {
    /** @param {string | false | undefined} since */
    const hasReached = (since) =>
      typeof since === "string" && compareVersions(since.replace("≤", ""), version) <= 0;
    const key = /** @type {BrowserName} */ (name === "ios_saf" ? "safari_ios" : name);
    return ![support[key] ?? []].flat().some((statement) => {
      const { version_added, version_removed, flags, prefix, alternative_name } = statement;
      const isPlain = !flags && !prefix && !alternative_name;
      return isPlain && hasReached(version_added) && !hasReached(version_removed);
    });
  });
  return without.map((browser) => browser.join(" "));
}

/** It puts "16.4" before "16.10", and "preview" after every number. */
const compareVersions = new Intl.Collator("en", { numeric: true }).compare;
