// Uses a page by mouse and by eye. It needs only `evaluate`, `mouse.click` and `screenshot`, so it
// works in all three browsers, and it knows only what a person or a host page can see.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 30_000;
/** Two colours that differ by this much in some channel, of 255, can be told apart at a glance. */
const CONTRAST = 40;

/** Repeats `attempt` until it no longer throws. */
export async function eventually(attempt) {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

/** Clicks the button or link with this text or label, once it is still and nothing covers it. */
export async function press(page, name) {
  const { x, y } = await eventually(() =>
    page.evaluate((name) => {
      if (document.querySelector("dialog")?.getAnimations().length) throw new Error("It moves");
      for (const control of document.querySelectorAll("button, a")) {
        if ((control.getAttribute("aria-label") ?? control.textContent) !== name) continue;
        const { left, top, width, height } = control.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        if (control.contains(document.elementFromPoint(x, y))) return { x, y };
      }
      throw new Error(`Nothing on show is called "${name}"`);
    }, name),
  );
  await page.mouse.click(x, y);
}

/** The system draws a select's list, out of a driver's reach, so this sets the value. */
export function choose(page, label, value) {
  const set = ([text, value]) => {
    const control = [...document.querySelectorAll("select")].findLast(
      (it) => (it.getAttribute("aria-label") ?? it.labels[0]?.textContent) === text,
    );
    control.value = value;
    control.dispatchEvent(new Event("change", { bubbles: true }));
  };
  return eventually(() => page.evaluate(set, [label, value]));
}

/** The state of the page's first board, its cells' boxes in reading order, and the words on show. */
export function look(page) {
  return page.evaluate(async () => {
    const board = document.querySelector("in-a-row");
    await board.ready;
    const cells = [...board.shadowRoot.querySelectorAll("[part~=cell]")].map((cell) => {
      const { x, y, width } = cell.getBoundingClientRect();
      return { x, y, size: width, mark: ["x", "o"].find((it) => cell.part.contains(it)) ?? "" };
    });
    const words =
      document.body.innerText + board.shadowRoot.querySelector("[part~=status]").innerText;
    return { cells, words, turn: board.turn, outcome: board.outcome, moves: board.history.length };
  });
}

/** Clicks the first free cell as X, and returns what is seen after the reply or the end. */
export async function playCarelessly(page) {
  const before = await look(page);
  const { x, y, size } = before.cells.find(({ mark }) => !mark);
  await page.mouse.click(x + size / 2, y + size / 2);
  return eventually(async () => {
    const seen = await look(page);
    assert.ok(seen.outcome || seen.moves === before.moves + 2, "the click got a reply");
    return seen;
  });
}

/** The screen's pixels inside each square, as `[red, green, blue]` in reading order. */
export async function pixelsIn(page, squares) {
  const png = (await page.screenshot()).toString("base64");
  const read = async ([png, squares]) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return squares.map(({ x, y, size }) => canvas.getImageData(x, y, size, size).data.join());
  };
  return (await page.evaluate(read, [png, squares])).map((text) =>
    text.match(/(\d+,){3}\d+/g).map((pixel) => pixel.split(",", 3).map(Number)),
  );
}

export const difference = (a, b) => Math.max(...a.map((channel, at) => Math.abs(channel - b[at])));

/** A square about the middle of a cell, `scale` times as wide. */
const about = ({ x, y, size }, scale) => {
  const inset = (size * (1 - scale)) / 2;
  return { x: x + inset, y: y + inset, size: size * scale };
};

/** A pixel of a cell that no line crosses. */
export const bareSpot = ({ x, y, size }) => ({ x: x + size / 4, y: y + size / 4, size: 1 });

/** Fails unless a screenshot shows the grid, an X and an O, each distinct from the bare board. */
export function assertBoardShows(page) {
  return eventually(async () => {
    const { cells } = await look(page);
    const [x, o] = ["x", "o"].map((wanted) => cells.find(({ mark }) => mark === wanted));
    const side = Math.sqrt(cells.length);
    // A cell on the middle row is clear of the board's corners, and of its coordinates.
    const empty = cells.slice(side * (side >> 1) + 1).find(({ mark }) => !mark);
    const squares = [bareSpot(empty), about(empty, 1.02), about(x, 0.7), about(o, 0.7)];
    const [[bare], ...regions] = await pixelsIn(page, squares);
    const [grid, xInk, oInk] = regions.map(
      (pixels) =>
        pixels.filter((pixel) => difference(pixel, bare) > CONTRAST).length / pixels.length,
    );
    assert.ok(grid > 0.02 && grid < 0.2, `the grid covers ${grid} of an empty cell`);
    assert.ok(xInk > 0.2, `X covers ${xInk} of its cell`);
    assert.ok(oInk > 0.2, `O covers ${oInk} of its cell`);
  });
}
