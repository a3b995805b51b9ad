// Lines, rings and labels over the stones.

import { indexOf, placeOf } from "./points";
import type { Size } from "./types";
import { svg } from "./dom";

export interface Drawing {
  /** Picks the colour; see board.css. */
  tone: "accent" | "foul" | "win" | "soft" | "x" | "o";
  /** Each is drawn from its first point to its last. */
  lines?: string[][];
  rings?: string[];
  /** The top left and bottom right cells of a frame. */
  box?: string[];
  /** Text by point. */
  labels?: ReadonlyMap<string, string>;
}

/** Labels that count along a line of play. */
export function numbered(moves: string[]): Map<string, string> {
  return new Map(moves.map((move, at) => [move, String(at + 1)]));
}

function centreOf(point: string | undefined, size: Size): [number, number] | null {
  const index = indexOf(point ?? "", size);
  if (index === null) return null;
  const [column, row] = placeOf(index, size);
  return [column + 0.5, row + 0.5];
}

/** `overshoot` lengthens each line at both ends, in cell widths. */
export function drawShapes(
  { tone, lines = [], rings = [], box = [] }: Drawing,
  size: Size,
  overshoot: number,
): SVGElement {
  const group = svg("g", { class: `tone-${tone}` });
  for (const line of lines) {
    const [from, to] = [centreOf(line[0], size), centreOf(line.at(-1), size)];
    if (!from || !to) continue;
    const scale = overshoot / (Math.hypot(to[0] - from[0], to[1] - from[1]) || 1);
    const [dx, dy] = [(to[0] - from[0]) * scale, (to[1] - from[1]) * scale];
    const ends = { x1: from[0] - dx, y1: from[1] - dy, x2: to[0] + dx, y2: to[1] + dy };
    const shape = group.appendChild(svg("line", { ...ends, pathLength: 1, part: "line" }));
    if (tone === "win") shape.style.transformOrigin = `${ends.x1}px ${ends.y1}px`;
  }
  rings.forEach((point, order) => {
    const centre = centreOf(point, size);
    if (!centre) return;
    const ring = svg("circle", { cx: centre[0], cy: centre[1], r: 0.47, part: "ring" });
    if (tone === "win") ring.style.setProperty("--order", String(order));
    group.append(ring);
  });
  const [first, last] = box.map((corner) => centreOf(corner, size));
  if (first && last) {
    const [width, height] = [last[0] - first[0] + 0.9, last[1] - first[1] + 0.9];
    group.append(svg("rect", { x: first[0] - 0.45, y: first[1] - 0.45, width, height, rx: 0.2 }));
  }
  return group;
}
