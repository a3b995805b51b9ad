// The oldest browsers that we support, from `browserslist` in package.json, and CSS lowered for them.

import { fileURLToPath } from "node:url";
import browserslist from "browserslist";
import { Features, browserslistToTargets, transform } from "lightningcss";

const LISTED = browserslist(undefined, { path: fileURLToPath(import.meta.url) });
const ELEMENT = fileURLToPath(new URL("../../www/element/", import.meta.url));

/** Each is a name and a version, as in `["safari", "16.4"]`. */
export const OLDEST_BROWSERS = LISTED.map((browser) => browser.split(/[ -]/));

export const ESBUILD_TARGET = OLDEST_BROWSERS.map(
  ([name, version]) => (name === "ios_saf" ? "ios" : name) + version,
);

/**
 * Lightning CSS does this because esbuild cannot lower `light-dark()`. The lowered form reads
 * variables that are set beside each `color-scheme`. A host page sets none, so the element's sheets
 * keep the function, and guard it with `@supports`.
 * @param {string} css a bundled style sheet
 * @param {string} path the absolute path of its source
 */
export function lowerCss(css, path) {
  const { code } = transform({
    filename: path,
    code: Buffer.from(css),
    targets: browserslistToTargets(LISTED),
    exclude: path.startsWith(ELEMENT) ? Features.LightDark : 0,
    minify: true,
  });
  return code.toString();
}
