// Fails when a download is over its budget.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { firstScreenFiles } from "./first-screen.mjs";
import { DIST } from "./static-files.mjs";

const FIRST_SCREEN = firstScreenFiles();
const BUDGETS = [
  { name: "inarow.js", files: ["inarow.js"], kilobytes: 220 },
  { name: "The first screen, without inarow.js", files: FIRST_SCREEN, kilobytes: 30 },
  {
    name: "The site at full strength",
    files: [...FIRST_SCREEN, "inarow.js", "inarow-net.js"],
    kilobytes: 480,
  },
];

for (const { name, files, kilobytes } of BUDGETS) {
  const sizes = files.map((file) => gzipSync(readFileSync(join(DIST, file))).length);
  const used = sizes.reduce((sum, size) => sum + size) / 1000;
  console.log(`${name}: ${used.toFixed(1)} KB gzipped, of ${kilobytes} KB allowed`);
  if (used > kilobytes) process.exitCode = 1;
}
