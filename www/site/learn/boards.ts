// The course's boards are the public element. A position's "letters" are x, o or . for each cell.

import { indexOf, nameOf } from "../../common/points";
import type { Size } from "../../common/types";
import { html, type Attributes, type Child } from "../../common/dom";
import type { Cell, InARowElement, Mark } from "../../element/public";
import { inline } from "./prose";

/** Large enough for real tactics, and small enough for a finger. */
const GOMOKU_SIDE = 11;
export const GOMOKU = { game: "gomoku", size: GOMOKU_SIDE };
const GOMOKU_SIZE = { width: GOMOKU_SIDE, height: GOMOKU_SIDE };

/** Each side's points, such as `f6 g7`. */
export type Stones = Record<Mark, string>;

export function board(attributes: Attributes): InARowElement {
  return html("in-a-row", { lang: "en", ...attributes });
}

export function figure(caption: string, ...content: Child[]): HTMLElement {
  return html("figure", {}, ...content, html("figcaption", {}, ...inline(caption)));
}

/** A framed figure, with its parts in a row. */
export function sideBySide(caption: string | null, ...parts: Child[]): HTMLElement {
  const row = html("div", { class: "side-by-side" }, ...parts);
  const element = caption === null ? html("figure", {}, row) : figure(caption, row);
  element.className = "framed";
  return element;
}

export function lettersOf(cells: Cell[]): string {
  const letter = ({ classList }: Cell): string =>
    ["x", "o"].find((mark) => classList.contains(mark)) ?? ".";
  return cells.map(letter).join("");
}

/** A position as the learner's code holds it. */
export function listOf(letters: string): string[] {
  return [...letters].map((letter) => letter.replace(".", ""));
}

export function indexesOf(letters: string, wanted: string): number[] {
  return [...letters].flatMap((letter, index) => (letter === wanted ? [index] : []));
}

export function pointsOf(indexes: number[], letters = "........."): string {
  const side = Math.sqrt(letters.length);
  const size: Size = { width: side, height: side };
  return indexes.map((index) => nameOf(index, size)).join(" ");
}

export function gomokuIndexes(points: string): number[] {
  return points.split(" ").flatMap((point) => indexOf(point, GOMOKU_SIZE) ?? []);
}

export function gomokuLetters(stones: Stones): string {
  const letters = Array<string>(GOMOKU_SIDE ** 2).fill(".");
  for (const mark of ["x", "o"] as const)
    for (const index of gomokuIndexes(stones[mark])) letters[index] = mark;
  return letters.join("");
}

/** The attributes that set this position up. */
export function setUp(letters: string): Attributes {
  return {
    ...(letters.length > 9 && { ...GOMOKU, coordinates: true }),
    x: pointsOf(indexesOf(letters, "x"), letters),
    o: pointsOf(indexesOf(letters, "o"), letters),
  };
}

export function diagram(letters: string, attributes: Attributes = {}): InARowElement {
  return board({ mode: "diagram", ...setUp(letters), ...attributes });
}

/** A `labels` attribute from a text for each cell; an empty text gives no label. */
export function labelsOf(texts: string[]): string {
  const letters = ".".repeat(texts.length);
  return texts
    .flatMap((text, index) => (text ? [`${pointsOf([index], letters)}:${text}`] : []))
    .join(" ");
}

/** Calls back whenever the stones on a board have changed, and once at the start. */
export function followBoard(element: InARowElement, onChange: (letters: string) => void): void {
  element.addEventListener("inarow-change", () => onChange(lettersOf(element.cells)));
}
