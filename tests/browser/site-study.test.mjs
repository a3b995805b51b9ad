// Study: opening and saving files, the editor, and past games.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openSite } from "./site-player.mjs";

const MARKUP = "<img src=x onerror=alert(1)>";
const SGF = `(;GM[4]SZ[15]PB[${MARKUP}]PW[Ben];B[hh](;W[ig];B[jf]C[${MARKUP} good])(;W[gi])(;W[hh]))`;

async function openStudy(t, options) {
  const you = await openSite(t, { hash: "#study", ...options });
  await you.page.waitForSelector(".study");
  return you;
}

async function pick(you, buffer) {
  await you.page.locator("dialog input[type=file]").setInputFiles({
    name: "game",
    mimeType: "application/octet-stream",
    buffer: Buffer.from(buffer),
  });
}

async function openFile(you, buffer) {
  await you.press("Open");
  await pick(you, buffer);
}

async function saved(you, click) {
  const [download] = await Promise.all([you.page.waitForEvent("download"), click()]);
  return readFileSync(await download.path(), "utf8");
}

test("an SGF opens with its variations; names and comments stay text; it saves in each format", async (t) => {
  const you = await openStudy(t);
  await openFile(you, SGF);
  await you.hasMoves(3);
  await you.sees("An illegal variation was left out: move 2 (h8) is on a point that is taken.");
  await you.sees(`${MARKUP} v Ben`);
  await you.sees(`${MARKUP} good`);
  assert.equal(await you.page.locator("img").count(), 0);
  await you.press("Close");

  assert.match(
    await saved(you, () =>
      you.press("More tools", "Export", "Save with variations and comments (.sgf)"),
    ),
    /good.*\(;W\[gi\]\)/s,
  );
  assert.equal(
    (await saved(you, () => you.press("More tools", "Export", "Save a move list (.txt)"))).trim(),
    "h8 i9 j10",
  );
  assert.match(
    await saved(you, () => you.press("More tools", "Export", "Save for Piskvork (.psq)")),
    /^Piskvorky 15x15.*8,8.*9,7/s,
  );
  await you.press("1 h8", "2. g7", "More tools", "Rotate", "More tools", "Mirror");
  assert.equal(await you.history(), "h8 i9");
  await you.press("More tools", "New empty board");
  await you.hasMoves(0);
  await you.press("More tools", "Bring back the last board");
  await you.hasMoves(2);
});

test("a game dropped or pasted on the first screen opens, in any encoding", async (t) => {
  const you = await openSite(t);
  const send = (type, bytes) =>
    you.page.evaluate(
      ([type, bytes]) => {
        const data = new DataTransfer();
        if (type === "drop") data.items.add(new File([new Uint8Array(bytes)], "game"));
        else data.setData("text/plain", bytes);
        const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
        document.body.dispatchEvent(
          type === "drop" ? new DragEvent(type, init) : new ClipboardEvent(type, init),
        );
      },
      [type, bytes],
    );
  await send("paste", "1. H8, 2. I9; 3. J10.");
  await you.hasMoves(3);
  await send("drop", [...Buffer.from("\ufeffh8 g7\r\n", "utf16le")]);
  await you.hasMoves(2);
  const gb2312 = [0xba, 0xda, 0xc6, 0xe5, 0xb1, 0xd8, 0xca, 0xa4];
  await send("drop", [
    ...Buffer.from("(;SZ[15]CA[UTF-8];B[hh]C["),
    ...gb2312,
    ...Buffer.from("])"),
  ]);
  await you.sees("黑棋必胜");
});

test("a bad move or an oversized file is refused with its cause, and the open game is untouched", async (t) => {
  const you = await openStudy(t);
  await you.place("a1");
  await you.press("Open");
  await you.page.getByLabel("Or type the moves").fill("h8 i9 h8 j10");
  await you.press("Open");
  await you.sees("Not opened: move 3 (h8) is on a point that is taken.");
  await pick(you, Buffer.alloc((16 << 20) + 1, " "));
  await you.sees("over the limit of 16 MB");
  assert.equal(await you.history(), "a1");
});

test("a file of several games offers the choice, and the assumed rule can be changed", async (t) => {
  const you = await openStudy(t);
  await openFile(you, "h8 i9\nh8 a1 g8 a3 f7 a5 f6 a7 f8\n");
  await you.press("Game 2: 9 moves");
  await you.sees("Freestyle is assumed");
  await you.page.getByLabel("Rule").selectOption("renju");
  await you.sees("Black played a forbidden move: a double three.");
  await you.page.getByLabel("Rule").selectOption("freestyle");
  await you.place("o15");
  await you.page.getByLabel("Rule").selectOption("renju");
  await you.sees("The rule was not changed");
  assert.equal(await you.page.getByLabel("Rule").inputValue(), "freestyle");
  await you.hasMoves(10);
});

test("a position from the editor, on any board, is played on against the computer", async (t) => {
  const you = await openStudy(t);
  await you.press("More tools", "Edit position");
  const editor = you.page.locator(".editor");
  await you.press("Board");
  await you.page.getByLabel("Columns").selectOption("7");
  await you.page.getByLabel("Rows").selectOption("4");
  await you.press("Close");
  await you.place("g4 f4 f4");
  await editor.getByRole("group", { name: "Place" }).getByText("White").click();
  await editor.getByRole("group", { name: "To move" }).getByText("White").click();
  await you.place("a1 b1 c1 d1");
  await you.press("Done", "Play on", "Play as Black");
  await you.sees("Computer wins.");
  assert.deepEqual(
    [
      await you.history(),
      await you.page.locator(".cell").count(),
      await you.page.locator(".cell.x").count(),
    ],
    ["e1", 28, 1],
  );
});

test("finished and abandoned games are listed, exported whole, and imported once", async (t) => {
  const you = await openSite(t);
  await you.page.getByLabel("Opponent").selectOption("human");
  await you.place("a1 a2 b1 b2 c1");
  await you.press("Play again");
  await you.place("c3");
  await you.press("New game", "New game");
  await you.page.getByRole("link", { name: "Study" }).click();
  await you.press("Past games");
  await you.sees("Unfinished · 1 move");
  const file = await saved(you, () => you.page.getByRole("button", { name: "Export all" }).click());

  const other = await openStudy(t);
  for (const [text, notice] of [
    [file.slice(0, -40), "not a whole list"],
    [file.replace('"version": 1', '"version": 2'), "newer version"],
    [`\ufeff${file.replaceAll("\n", "\r\n")}`, "2 games added."],
    [file, "0 games added."],
    [readFileSync(new URL("../fixtures/past-games-v1.json", import.meta.url)), "1 game added."],
  ]) {
    await other.press("Past games");
    await pick(other, text);
    await other.sees(notice);
    await other.press("Close");
  }
  await other.press("Past games");
  await other.page.getByRole("button", { name: "X won" }).click();
  await other.hasMoves(5);
  await other.sees("X wins!");
});
