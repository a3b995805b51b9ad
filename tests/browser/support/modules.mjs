// The names of the site's modules, which change with their contents.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { DIST } from "./harness.mjs";

export const MODULES = readdirSync(join(DIST, "modules"), { recursive: true })
  .filter((name) => name.endsWith(".js"))
  .map((name) => `modules/${name.replaceAll(sep, "/")}`);

/** The module in dist/ that was built from the source file `name`.ts. */
export function moduleNamed(name) {
  const found = MODULES.filter((path) => basename(path).startsWith(`${name}-`));
  assert.equal(found.length, 1, `one module is built from ${name}.ts`);
  return found[0];
}
