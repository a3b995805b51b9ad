import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

const SOURCE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/**
 * What axe-core finds wrong with the page as it stands.
 * @param {import("playwright-core").Page} page
 * @param {import("axe-core").RunOptions} [options]
 */
export async function axeViolations(page, options = {}) {
  if (!(await page.evaluate(() => "axe" in window)))
    await page.evaluate(await readFile(SOURCE, "utf8"));
  return page.evaluate(async (options) => {
    /** @type {import("axe-core").AxeResults} */
    const { violations } = await Reflect.get(window, "axe").run({
      resultTypes: ["violations"],
      ...options,
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target.flat().join(" ")}: ${node.failureSummary}`),
    );
  }, options);
}
