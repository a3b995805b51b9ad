// Writes dist/ from www/, where www/generated already holds the wasm module and its bindings.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { oneFile } from "./one-file.mjs";
import { DIST } from "./static-files.mjs";

const WWW = fileURLToPath(new URL("../../www", import.meta.url));
const NETWORK = readFileSync(new URL("../../src/engine/network/network.bin", import.meta.url));
const COPIED = /\.(html|webmanifest|svg|png)$/;
/** The first versions with wasm SIMD, DecompressionStream and adoptedStyleSheets. */
const BROWSERS = ["chrome100", "firefox113", "safari16.4"];

/**
 * One entry point as minified text.
 * @param {string} entry a path under www/, or an absolute one
 * @param {esbuild.BuildOptions} options
 */
async function bundle(entry, options = {}) {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: WWW,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    target: BROWSERS,
    loader: { ".svg": "dataurl", ".png": "dataurl" },
    plugins: entry.endsWith(".css") ? [] : [embedded],
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/** The modules whose default export is a string made by this build. */
const EMBEDDED = {
  "inarow:wasm": () => {
    // A full build has compressed it already, and more tightly.
    const path = join(WWW, "generated/inarow_bg.wasm");
    const gzipped = existsSync(`${path}.gz`)
      ? readFileSync(`${path}.gz`)
      : gzipSync(readFileSync(path));
    return gzipped.toString("base64");
  },
  "inarow:network-key": () => networkKey(),
  "inarow:worker": () => bundle("element/worker/entry.ts"),
};

/** @type {esbuild.Plugin} */
const embedded = {
  name: "embedded",
  setup(build) {
    for (const [path, make] of Object.entries(EMBEDDED)) {
      const filter = new RegExp(`^${path}$`);
      build.onResolve({ filter }, () => ({ path, namespace: "embedded" }));
      build.onLoad({ filter, namespace: "embedded" }, async () => asText(await make()));
    }
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => asText(await bundle(path)));
  },
};

/** @type {(contents: string) => esbuild.OnLoadResult} */
const asText = (contents) => ({ contents, loader: "text" });

/** @param {string | Buffer} contents */
const sha256 = (contents) => createHash("sha256").update(contents).digest("hex");

const networkKey = () => `inarow.network ${sha256(NETWORK).slice(0, 16)}`;

/** The weights as a classic script, which loads wherever inarow.js does. */
function networkScript() {
  const packed = gzipSync(NETWORK, { level: 9 }).toString("base64");
  return `globalThis[Symbol.for("${networkKey()}")]="${packed}";\n`;
}

/** @param {string} folder */
const list = (folder) => readdirSync(join(WWW, folder));

/** Changes with any file under www/, so that the site can refuse a script from another build. */
function buildId() {
  const entries = readdirSync(WWW, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map((file) => join(file.parentPath, file.name));
  const hashes = paths.sort().map((path) => sha256(readFileSync(path)));
  return sha256(hashes.join()).slice(0, 16);
}

/** Everything that the site loads, by its name in dist/. */
async function siteFiles() {
  /** @type {Map<string, string | Buffer>} */
  const files = new Map();
  files.set("inarow.js", await bundle("element/classic.ts"));
  files.set("inarow-net.js", networkScript());
  files.set("site.css", await bundle("site.css"));
  const define = { BUILD_ID: JSON.stringify(buildId()) };
  for (const entry of list("site/entries").filter((name) => name.endsWith(".ts"))) {
    files.set(`${basename(entry, ".ts")}.js`, await bundle(`site/entries/${entry}`, { define }));
  }
  for (const name of list(".").filter((name) => COPIED.test(name))) {
    files.set(name, readFileSync(join(WWW, name)));
  }
  return files;
}

/** @param {Map<string, string | Buffer>} site */
function serviceWorker(site) {
  const hashes = JSON.stringify(
    Object.fromEntries([...site].map(([name, contents]) => [name, sha256(contents)])),
  );
  const version = JSON.stringify(sha256(hashes).slice(0, 16));
  return bundle("site/service-worker.ts", {
    define: { BUILD_FILES: hashes, BUILD_VERSION: version },
  });
}

async function writeDist() {
  const site = await siteFiles();
  const files = new Map(site);
  files.set("sw.js", await serviceWorker(site));
  files.set("inarow.html", oneFile(site));
  files.set("inarow.mjs", await bundle("element/index.ts", { format: "esm" }));
  files.set("inarow.d.ts", readFileSync(join(WWW, "element/public.ts")));

  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  for (const [name, contents] of files) writeFileSync(join(DIST, name), contents);
}

try {
  await writeDist();
} catch (error) {
  // esbuild has printed its own errors already.
  if (!(error instanceof Error && "errors" in error)) console.error(error);
  process.exitCode = 1;
}
