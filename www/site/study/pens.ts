// What each pen of the Draw tab does at a point. The same tap again takes its drawing away.

import { indexOf, placeOf } from "../../common/points";
import type { Edit, Notes, Shape, View } from "../../common/types";

export type Pen = "letter" | "number" | "text" | Shape | "line" | "arrow" | "erase";

interface Touch {
  point: string;
  /** A line's other end. */
  from: string;
  /** The label of one's own. */
  text: string;
}

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const isStroke = (pen: Pen): pen is "line" | "arrow" => pen === "line" || pen === "arrow";

export const hasDrawing = ({ labels, marks, lines }: Notes): boolean =>
  labels.length + marks.length + lines.length > 0;

/** `null` if there is nothing to do. */
export function drawingEdit(pen: Pen, view: View, { point, from, text }: Touch): Edit | null {
  const labels = new Map(view.notes.labels);
  const [label, mark] = [labels.get(point), new Map(view.notes.marks).get(point)];
  if (isStroke(pen)) return { line: { from, to: point, isArrow: pen === "arrow" } };
  if (pen === "text") return { label: [point, label === text ? "" : text] };
  if (pen === "letter" || pen === "number")
    return { label: [point, label ? "" : firstUnused(pen, new Set(labels.values()))] };
  if (pen !== "erase") return { mark: [point, mark === pen ? null : pen] };
  if (label) return { label: [point, ""] };
  if (mark) return { mark: [point, null] };
  const line = view.notes.lines.findLast((line) => passesOver(line, point, view));
  return line ? { line } : null;
}

function firstUnused(pen: "letter" | "number", used: Set<string>): string {
  for (let count = 0; ; count++) {
    const label = pen === "number" ? String(count + 1) : lettered(count);
    if (!used.has(label)) return label;
  }
}

/** A to Z, then AA, AB and so on. */
function lettered(count: number): string {
  const before = Math.floor(count / LETTERS.length);
  return (before > 0 ? lettered(before - 1) : "") + LETTERS[count % LETTERS.length];
}

function passesOver({ from, to }: Notes["lines"][number], point: string, view: View): boolean {
  const [[ax, ay], [bx, by], [x, y]] = [from, to, point].map((name) =>
    placeOf(indexOf(name, view) ?? 0, view),
  );
  const isBetween = (x - ax) * (x - bx) <= 0 && (y - ay) * (y - by) <= 0;
  const twiceTheArea = Math.abs((bx - ax) * (y - ay) - (by - ay) * (x - ax));
  return isBetween && twiceTheArea <= Math.hypot(bx - ax, by - ay) / 2;
}
