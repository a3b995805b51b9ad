// Fails when a download is over its budget.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./static-files.mjs";

const BUDGETS = [
  { files: ["inarow.js"], kilobytes: 200 },
  // All that the site needs to play at full strength.
  { files: ["index.html", "site.css", "site.js", "inarow.js", "inarow-net.js"], kilobytes: 480 },
];

for (const { files, kilobytes } of BUDGETS) {
  const sizes = files.map((name) => gzipSync(readFileSync(join(DIST, name))).length);
  const used = sizes.reduce((sum, size) => sum + size) / 1000;
  console.log(`${files.join(" + ")}: ${used.toFixed(1)} KB gzipped, of ${kilobytes} KB allowed`);
  if (used > kilobytes) process.exitCode = 1;
}
