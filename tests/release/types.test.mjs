// A TypeScript program that was written against the release still compiles, and its imports exist.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { DIST } from "../browser/support/harness.mjs";
import { folderWith } from "./support/host.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** A project that has installed the package's documented files, and no others. */
function project(t) {
  const folder = folderWith(t, []);
  const installed = join(folder, "node_modules", "inarow");
  cpSync(here("../../package.json"), join(installed, "package.json"));
  for (const file of ["inarow.d.ts", "inarow.mjs", "inarow-net.js"])
    cpSync(join(DIST, file), join(installed, "dist", file));
  return folder;
}

function node(cwd, ...parameters) {
  const options = { cwd, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(process.execPath, parameters, options);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

test("a program that uses every type of the release compiles strictly", (t) => {
  const folder = project(t);
  cpSync(here("../fixtures/release/program.ts"), join(folder, "program.ts"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const flags = "--strict --noEmit --skipDefaultLibCheck --module nodenext --lib es2022,dom";
  node(folder, here("../../node_modules/typescript/bin/tsc"), ...flags.split(" "), "program.ts");
});

test("a server can import the module and the weights, and finds every export", (t) => {
  const program = `
    import "inarow/dist/inarow-net.js";
    import library, { InARow, checkBot, configure, makeMove } from "inarow";
    const functions = Object.entries({ checkBot, configure, makeMove });
    const found = functions.filter(([name, it]) => it instanceof Function && InARow[name] === it);
    console.log(library === InARow, found.length, "InARow" in globalThis);`;
  assert.equal(node(project(t), "--input-type=module", "--eval", program), "true 3 false\n");
});
