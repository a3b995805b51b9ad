// Wrote tests/fixtures/release/profile, by using the release's site as a person would:
//
//     node tests/release/support/write-profile.mjs DIST FOLDER
//
// DIST is the dist/ of commit a95cd87. A later release gets a profile of its own beside this one.

import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { playerOn } from "../../browser/site-player.mjs";
import { serve } from "../../browser/support/harness.mjs";
import { ADDRESS, launchProfile } from "./profile.mjs";

const STUDY = `(;SZ[15]RU[renju]PB[Ann]PW[白石];B[hh]
  (;W[ig];B[jf]C[The main line.])(;W[gi]C[Вариант.](;B[ff])(;B[jj])))`;

const [dist, out] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "inarow-profile-"));
const site = await serve({ after() {} }, { root: resolve(dist) });
const context = await launchProfile(folder, site.origin);
const [page] = context.pages();
await page.goto(ADDRESS);
const you = await playerOn(page);
const go = (route) => page.goto(`${ADDRESS}#${route}`);

await you.changeSetting("Sound", false);
await you.changeSetting("Move numbers on the stones", true);
await you.changeSetting("Coordinates", false);
await you.changeSetting("Mark forbidden points", false);
await you.changeSetting("On big boards, tap twice to place", false);
await you.changeSetting("Who starts the next round", "alternate");
await you.changeSetting("Best thinks for", "200");
await you.changeSetting("Colours", "dark");

// A loss to the computer, which is then reviewed. Each reply of `best` is its only good one.
await you.setUp("Tic-tac-toe", { Opponent: "best" });
await you.playOut("x", "a3 b3 a2");
await you.press("Game menu", "Show threats", "Game menu", "Hide the computer's reasons", "See why");
await you.sees("Move 5 lost it.");

// A win and a draw between people, and a game that is abandoned.
await go("");
await you.setUp("Tic-tac-toe", { Opponent: "human" });
await you.press("Play as X");
await you.place("a1 a2 b1 b2 c1");
await you.press("Play again");
await you.place("a3 b2 b3 c3 a1 a2 c2 b1 c1");
await you.press("Play again");
await you.place("c3 b2");

await go("study");
await you.press("Open");
await page.getByLabel("Or type the moves").fill(STUDY);
await you.press("Open");
await you.sees("The main line.");

await go("learn/grid");
const editor = page.getByLabel("Your code", { exact: true });
const answer = page.locator("details", { hasText: "The answer" }).locator("pre");
await editor.fill(`// My first board.\n${await answer.textContent()}`);
await you.press("Check my code");
await you.sees("It works");
await go("learn/winning");
await you.sees("Chapter 2 of 9");
await editor.fill("// Half done: 三目並べ\nfunction winner(board) {");

await go("puzzles/4157c8f3");
await you.sees("to move and win");
await you.place("a2");
await you.sees("Solved!");
await you.press("Next puzzle");
await you.sees("Puzzle 2");
await you.press("Hint", "Where?", "Reveal");
await you.place("a3");
await you.sees("Solved!");

// The game in progress has a clock, a finished swap opening, and a move that was taken back.
await go("");
const setup = { Board: "19x19 5", Rule: "standard", Opening: "swap2", Clock: "1800+20" };
await you.setUp("Gomoku", { Opponent: "human", ...setup });
await you.press("Play as Black", "New game");
await you.place("j10 k11 l12");
await you.press("Add two");
await you.place("i9 h9");
await you.press("Take White");
await you.place("m11 a1 s19");
await you.press("Undo");
await you.hasMoves(7);
await context.close();

// The rest of a profile is the browser's own, and its LOG names the folder.
const storage = join("Default", "Local Storage");
const filter = (path) => !/(LOCK|LOG|LOG\.old)$/.test(path);
cpSync(join(folder, storage), join(out, storage), { recursive: true, filter });
rmSync(folder, { recursive: true });
