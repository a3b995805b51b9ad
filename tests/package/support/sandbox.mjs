// Empty folders outside the checkout, and what a user would run in them.

import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");

/** A folder that is removed when the test ends. `files` maps names to their text. */
export function emptyFolder(t, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "inarow-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** Runs a command to its end and returns what it printed. A failure shows both of its outputs. */
export function run(cwd, [program, ...args], { input = "", env = {} } = {}) {
  const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 1 << 26 };
  return new Promise((succeed, fail) => {
    const child = execFile(program, args, options, (error, output) => {
      if (error) fail(new Error(`${error.message}\n${output}`));
      else succeed(output);
    });
    child.stdin.on("error", () => {}).end(input);
  });
}

/** Packs the `dist/` under test into `folder`, and returns the tarball's path and its files. */
export async function pack(folder) {
  const args = ["--ignore-scripts", "--json", "--pack-destination", folder];
  const [{ filename, files }] = JSON.parse(await run(ROOT, ["npm", "pack", ...args]));
  return { tarball: join(folder, filename), files: files.map(({ path }) => path) };
}

/** The URL of a git repository that holds the working tree, uncommitted changes included. */
export async function gitUrl(t) {
  const folder = emptyFolder(t);
  const names = await run(ROOT, ["git", "ls-files", "-z", "-co", "--exclude-standard"]);
  for (const name of names.split("\0").filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, name), join(folder, name));
  }
  const git = ["git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"];
  await run(folder, [...git, "init"]);
  await run(folder, [...git, "add", "."]);
  await run(folder, [...git, "commit", "--message", "Snapshot"]);
  return pathToFileURL(folder).href;
}
