// Between cell indexes and names such as h8.

import type { Size } from "./types";

export function columnLetter(column: number): string {
  return String.fromCharCode(97 + column);
}

export function nameOf(index: number, { width, height }: Size): string {
  return columnLetter(index % width) + (height - Math.floor(index / width));
}

/** The index of the cell with this name, if the board has one. */
export function indexOf(name: string, { width, height }: Size): number | null {
  if (!/^[a-z][1-9]\d?$/i.test(name)) return null;
  const column = name.toLowerCase().charCodeAt(0) - 97;
  const row = height - Number(name.slice(1));
  return column < width && row >= 0 ? row * width + column : null;
}

/** A cell's column and row, from 0 at the top left. */
export function placeOf(index: number, { width }: Size): [number, number] {
  return [index % width, Math.floor(index / width)];
}
