// The crate, unpacked or fetched outside the checkout, as a terminal game and as a library.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SLOW } from "../browser/support/harness.mjs";
import { ROOT, TARGET, emptyFolder, gitUrl, run, writeFiles } from "./support/sandbox.mjs";

const LIBRARY_USER = `
use std::time::Duration;
use inarow::{Game, Opponent, Rules, choose_move};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(Rules::TIC_TAC_TOE);
    while game.outcome().is_none() {
        game.play(choose_move(&game, Opponent::Best, 1, Duration::from_secs(1))?)?;
    }
    println!("{} moves, won by {:?}", game.moves().len(), game.outcome().and_then(|it| it.winner));
    Ok(())
}`;

async function assertPlays(prefix) {
  const bin = join(prefix, "bin");
  const programs = readdirSync(bin).map((name) => name.replace(/\.exe$/, ""));
  assert.deepEqual(programs.sort(), ["inarow", "pbrain-inarow"]);

  const twoPlayers = [join(bin, "inarow"), "--opponent", "human"];
  assert.match(await run(prefix, twoPlayers, { input: "1\n4\n2\n5\n3\n" }), /\(X\) wins/);
  const everyCell = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";
  const againstBest = [join(bin, "inarow"), "--opponent", "best"];
  assert.match(await run(prefix, againstBest, { input: everyCell }), /computer.* wins/i);

  const four = "START 15\nBOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\nDONE\nEND\n";
  assert.match(await run(prefix, [join(bin, "pbrain-inarow")], { input: four }), /^4,0$/m);
}

test("the packaged crate", async (t) => {
  const folder = emptyFolder(t);
  const packaging = ["--package", "inarow", "--no-verify", "--allow-dirty", "--target-dir", folder];
  await run(ROOT, ["cargo", "package", ...packaging]);
  const archive = readdirSync(join(folder, "package")).find((name) => name.endsWith(".crate"));
  // With the archive's old dates, Cargo would take an earlier run's build for this one.
  await run(folder, ["tar", "-xmzf", join("package", archive)]);
  const crate = join(folder, archive.replace(/\.crate$/, ""));
  const env = {
    CARGO_TARGET_DIR: join(TARGET, "packaged"),
    CARGO_PROFILE_DEV_OPT_LEVEL: "0",
    CARGO_PROFILE_DEV_DEBUG: "false",
  };

  await t.test("installs the terminal game and the engine", async () => {
    const options = ["--path", crate, "--root", folder, "--locked", "--debug"];
    await run(folder, ["cargo", "install", ...options], { env });
    await assertPlays(folder);
  });

  await t.test("works as a library", async () => {
    writeFiles(join(folder, "user"), {
      "Cargo.toml": `[package]\nname = "user"\nedition = "2024"
        [dependencies]\ninarow = { path = ${JSON.stringify(crate)} }`,
      "src/main.rs": LIBRARY_USER,
    });
    const printed = await run(join(folder, "user"), ["cargo", "run"], { env });
    assert.equal(printed.trim(), "9 moves, won by None");
  });
});

test("cargo install from a git URL gives the terminal game", SLOW, async (t) => {
  const folder = emptyFolder(t);
  const env = { CARGO_TARGET_DIR: join(TARGET, "from-git") };
  const options = ["--git", await gitUrl(t), "--root", folder, "--locked"];
  await run(folder, ["cargo", "install", ...options, "inarow"], { env });
  await assertPlays(folder);
});
