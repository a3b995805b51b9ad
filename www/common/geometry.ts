// Where things lie on a board, in cell widths from its top left corner.

import type { Size } from "./types";

/** The cells on show: all of them, or a crop. */
export interface Area extends Size {
  left: number;
  top: number;
}

export function wholeBoard({ width, height }: Size): Area {
  return { left: 0, top: 0, width, height };
}

export function areaHas(
  { left, top, width, height }: Area,
  [column, row]: [number, number],
): boolean {
  return column >= left && column < left + width && row >= top && row < top + height;
}

const count = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** Lines through the cells' centres, for stones. */
export function intersectionLines({ width, height }: Size): string {
  const across = count(height).map((row) => `M.5 ${row + 0.5}H${width - 0.5}`);
  return across
    .concat(count(width).map((column) => `M${column + 0.5} .5V${height - 0.5}`))
    .join("");
}

/** How far a dividing line's curve pulls to each side. */
const SWAY = 0.05;

/** Lines between the cells, for marks. They sway a little, as if drawn by hand. */
export function dividingLines({ width, height }: Size): string {
  const curve = (
    at: number,
    length: number,
    place: (along: number, across: number) => string,
  ): string => {
    const sway = at % 2 ? SWAY : -SWAY;
    const [start, end] = [place(0.08, at), place(length - 0.08, at)];
    return `M${start}C${place(length / 4, at - sway)} ${place(length / 2, at + sway)} ${end}`;
  };
  return [
    ...count(height - 1).map((row) => curve(row + 1, width, (x, y) => `${x} ${y}`)),
    ...count(width - 1).map((column) => curve(column + 1, height, (y, x) => `${x} ${y}`)),
  ].join("");
}

/** The centres of the star points: five on 15x15 and nine on 19x19, as on real boards. */
export function starPoints({ width, height }: Size): [number, number][] {
  const shorter = Math.min(width, height);
  if (shorter < 9) return [];
  const inset = shorter < 13 ? 2.5 : 3.5;
  const along = (length: number): number[] => [inset, length / 2, length - inset];
  const isOnALine = (at: number): boolean => !Number.isInteger(at);
  return along(width).flatMap((x, column) =>
    along(height).flatMap((y, row): [number, number][] => {
      const isSide = (column + row) % 2 === 1;
      return isOnALine(x) && isOnALine(y) && (!isSide || shorter >= 19) ? [[x, y]] : [];
    }),
  );
}
