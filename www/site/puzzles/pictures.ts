// The puzzles' icons, and small drawings of a corner of a board.

import { svg } from "../../common/dom";
import type { Ladder } from "../storage/results";
import type { Theme } from "./collection";

export const PUZZLE_ICONS = {
  right: "M5 12.5l4.5 4.5L19 7.5",
  wrong: "M7 7l10 10M17 7L7 17",
  onwards: "M9 5l7 7-7 7",
  flame: "M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2-4.5.5 1.5 1 2 2 2.5 0-3.5.5-7 2-9.5z",
  star: "M12 3.5l2.6 5.5 5.9.8-4.3 4.2 1 6-5.2-2.9L6.8 20l1-6-4.3-4.2 5.9-.8z",
};

/** Rows from the top. `*` is the point to play, and `!` one that is forbidden. */
const STONES: Record<Theme | "gomoku" | "renju", string> = {
  gomoku: "..... .oxo. .xx*. .ox.o .....",
  renju: "..... ..xo. .x!x. o.x.. .o...",
  fork: "..... .*xx. .x... .x... .....",
  "four-three": "..... oxxx* ...x. ..x.. .....",
  fours: "oxxx* ....x ....x ....x ....o",
  foul: "o.... .o... .x!x. ..x*. ..x.o",
  defence: "..... ...o. ..o.. .ox.. *.x..",
};
const MARKS: Partial<Record<Theme | Ladder, string>> = {
  "tic-tac-toe": "x.o .o. *.x",
  fork: "x.o .o. *.x",
  defence: "oo* .x. x..",
};

/** A picture of a game, or of one of its themes. */
export function sketch(ladder: Ladder, theme?: Theme): SVGSVGElement {
  const isSmall = ladder === "tic-tac-toe";
  const rows = (
    isSmall ? (MARKS[theme ?? ladder] ?? STONES.gomoku) : STONES[theme ?? ladder]
  ).split(" ");
  const side = rows.length;
  const offsets = isSmall ? [1, 2] : rows.map((_, at) => at + 0.5);
  const grid = offsets.map((at) => `M${at} 0V${side}M0 ${at}H${side}`).join("");
  const pieces = rows.flatMap((row, y) =>
    [...row].map((letter, x) => letter !== "." && piece(letter, x + 0.5, y + 0.5, isSmall)),
  );
  return svg(
    "svg",
    {
      class: isSmall ? "sketch marks" : "sketch stones",
      viewBox: `-.3 -.3 ${side + 0.6} ${side + 0.6}`,
      "aria-hidden": "true",
    },
    svg("path", { class: "lines", d: grid }),
    ...pieces,
  );
}

function piece(letter: string, cx: number, cy: number, isSmall: boolean): SVGElement {
  const cross = `M${cx - 0.25} ${cy - 0.25}l.5 .5m0-.5l-.5 .5`;
  if (letter === "*") return svg("circle", { class: "key", cx, cy, r: isSmall ? 0.2 : 0.36 });
  if (letter === "!") return svg("path", { class: "foul", d: cross });
  if (letter === "x" && isSmall) return svg("path", { class: "x", d: cross });
  return svg("circle", { class: letter, cx, cy, r: isSmall ? 0.27 : 0.44 });
}
