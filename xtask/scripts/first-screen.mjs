import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "./static-files.mjs";

/** What the built site loads for its first screen, besides inarow.js. site.js names the modules. */
export function firstScreenFiles() {
  const modules = readFileSync(join(DIST, "site.js"), "utf8").match(/modules\/[\w/-]+\.js/g);
  if (!modules) throw new Error("site.js names no module");
  return ["index.html", "site.css", "site.js", ...modules];
}
