// The opponents' faces. Each is drawn as its right half, on a disc of radius 32 around the origin.

import { svg } from "../../common/dom";

/** A path in a round pen. One that closes with `z` is also filled. */
type Stroke = [colour: string, width: number, path: string];

/** The disc's colour, then the strokes from back to front. */
type Drawing = [backdrop: string, ...strokes: Stroke[]];

const INK = "#33282e";
const WHITE = "#fff";
const CREAM = "#fff3dc";
const PINK = "#ff9fa8";
const GOLD = "#ffd044";
const ORANGE = "#f47b2a";

const dot = (colour: string, width: number, x: number, y: number): Stroke => [
  colour,
  width,
  `M${x} ${y}h.01`,
];

const eye = (x: number, y: number, width = 6): Stroke[] => [
  dot(INK, width, x, y),
  dot(WHITE, width / 3, x - width / 8, y - width / 6),
];

/** A small nose over two curls of a mouth. */
const snout = (colour: string, y: number): Stroke[] => [
  [INK, 1.3, `M0 ${y}v3c0 3 4 3 5 1`],
  [colour, 2, `M0 ${y - 1}h2l-2 2z`],
];

const HEAD = "M0-16c14 0 23 10 23 21s-10 18-23 18z";

const ROBOT: Drawing = [
  "#d5e2ee",
  ["#566a85", 2, "M0-22v9"],
  dot(ORANGE, 7, 0, -23),
  ["#566a85", 7, "M22 1v6"],
  ["#8ba3c2", 18, "M0-6h12v19H0z"],
  [INK, 14, "M0-2h9v3H0z"],
  ["#7ff0e0", 5, "M8-2v2"],
  [WHITE, 2.5, "M0 16q4 0 6-2"],
];

const DRAWINGS: Record<string, Drawing> = {
  // A chick in its shell.
  "level-1": [
    "#aee0f7",
    [GOLD, 4, "M0-17v-8M1-16l6-7"],
    dot(GOLD, 42, 0, 2),
    [WHITE, 2, "M0 15l6 4 5-5 5 3 5-6C19 21 11 26 0 26z"],
    dot(PINK, 6, 14, 5),
    ...eye(8, -2),
    [ORANGE, 2, "M0 2l4 2-4 4z"],
  ],
  // A rabbit.
  "level-2": [
    "#cfc4f7",
    [WHITE, 2, "M3-4C-1-31 18-34 17-17q0 7-5 14z"],
    [PINK, 4, "M8-9q1-8 2-12"],
    [WHITE, 2, "M0-7c12 0 19 10 19 18S10 25 0 25z"],
    dot("#ffd3d8", 7, 13, 14),
    ...eye(8, 7),
    ...snout(PINK, 13),
  ],
  // A frog.
  "level-3": [
    "#fdeca6",
    dot("#62bd5a", 20, 12, -10),
    ["#62bd5a", 2, "M0-10c15 0 24 7 24 16S13 21 0 21z"],
    dot(WHITE, 13, 12, -10),
    ...eye(11, -10, 7),
    dot(PINK, 7, 18, 6),
    [INK, 1.8, "M0 13q8 0 12-6M3 2h.01"],
  ],
  // A cat.
  "level-4": [
    "#ffd3d8",
    ["#8f9bb3", 4, "M6-13l13-8 1 19z"],
    [PINK, 2, "M12-13l5-4 1 8z"],
    ["#8f9bb3", 0.5, HEAD],
    ["#66728c", 2.5, "M0-14v7M5-14v4"],
    dot(WHITE, 12, 4, 13),
    dot(GOLD, 10, 10, 2),
    ...eye(10, 2),
    ...snout(PINK, 9),
    [WHITE, 1.2, "M14 11l13-2M14 14l11 3"],
  ],
  // A panda.
  "level-5": [
    "#a9dfb2",
    dot(INK, 15, 16, -14),
    [WHITE, 2, HEAD],
    [INK, 12, "M9.5 2l2.5 3"],
    dot(WHITE, 7, 9.5, 2),
    ...eye(9, 2, 5),
    dot("#ffd3d8", 6, 16, 14),
    ...snout(INK, 11),
  ],
  // A fox.
  "level-6": [
    "#b3e6e0",
    [ORANGE, 3, "M5-12q6-9 14-11 4 9 1 20z"],
    [INK, 2, "M12-12l6-6q1 5 0 10z"],
    [WHITE, 2, "M0 0h20l6 7Q16 20 0 24z"],
    [ORANGE, 2, "M0-14c13 0 21 7 25 19C12 3 5 9 2 19H0z"],
    ...eye(10, 2, 5.5),
    [INK, 4, "M0 18h2l-2 2z"],
  ],
  // An owl.
  "level-7": [
    "#bccbf7",
    ["#94613f", 2, "M0-15q12 0 20-6 1 6-1 10c8 14 3 36-19 36z"],
    dot(CREAM, 22, 10, 0),
    dot(GOLD, 14, 10, 0),
    ...eye(10, 0, 9),
    [ORANGE, 2, "M0 5l3 2-3 6z"],
    ["#d8ab7e", 1.6, "M0 21l2-2M6 16l2 2 2-2"],
  ],
  // A tiger.
  "level-8": [
    "#c9e79c",
    dot("#fa9c28", 14, 16, -15),
    dot(INK, 7, 16, -15),
    [WHITE, 2, "M0 0h22l4 10-4 1 1 5Q12 25 0 25z"],
    ["#fa9c28", 2, "M0-17c14 0 22 9 22 20S10 19 0 19z"],
    [INK, 2.4, "M0-16v9M0-14h6M0-9h4M22 1l-5 1M21 8l-4-1M6-3l7-2"],
    dot(WHITE, 13, 4, 15),
    ...eye(9, 1, 5.5),
    ...snout(INK, 11),
  ],
  // A lion.
  "level-9": [
    "#fdeca6",
    ["#94613f", 5, "M0-25l7 3 8-1 3 7 7 4-1 8 3 6-5 6v8l-8 2-5 6-9 1z"],
    dot(GOLD, 10, 13, -13),
    dot(GOLD, 36, 0, 2),
    dot(CREAM, 12, 4, 11),
    ...eye(8, -2, 5.5),
    ...snout(INK, 7),
  ],
  // An elephant.
  "level-10": [
    "#ffd3d8",
    dot("#66728c", 26, 17, -3),
    dot(PINK, 15, 19, -3),
    [WHITE, 3.6, "M9 10q0 8 5 10"],
    dot("#8f9bb3", 36, 0, -3),
    ["#8f9bb3", 11, "M0 6v18"],
    ["#66728c", 1.6, "M0 11h3M0 16h3M0 21h3"],
    ...eye(8, -4, 5.5),
  ],
  // An octopus.
  "level-11": [
    "#aee0f7",
    ["#6a55b8", 6, "M3 8q0 16 7 17M9 7q3 13 12 10M14 4q8 6 12-2"],
    dot("#6a55b8", 38, 0, -6),
    dot(WHITE, 11, 8, -4),
    ...eye(8, -4),
    [PINK, 1.8, "M0 7q3 0 5-3"],
  ],
  // A phoenix.
  "level-12": [
    "#22808a",
    [ORANGE, 2, "M0 14Q22 8 22-16q6 9 3 18l3-1q-1 9-7 13l3 1Q16 27 0 28z"],
    [GOLD, 2, "M9 20q10-4 13-15"],
    [GOLD, 3.6, "M0-12v-14M3-12q1-8 8-11"],
    ["#e8493f", 2, "M0-14c15 0 15 18 7 24q4 10-7 17z"],
    dot(WHITE, 8, 6, -3),
    ...eye(6, -3, 5.5),
    [GOLD, 2, "M0 1l3 2-3 7z"],
  ],
  // A dragon.
  best: [
    "#6a55b8",
    [CREAM, 3.6, "M7-13q5-5 6-12M11-18l7-2"],
    [GOLD, 2, "M0-21l4 7 11 3 11-2-4 8 6 4-7 3 2 6-12 2-6 14-2-1-3 6z"],
    ["#e8493f", 2, "M0-14c12 0 18 6 18 14 0 7-7 9-8 17H0z"],
    dot(WHITE, 10, 9, -2),
    ...eye(8.5, -2, 6.5),
    [GOLD, 3, "M5-7l9-3"],
    ["#ff8f70", 14, "M0 14h6"],
    dot("#ff8f70", 9, 5, 9),
    dot("#8f1f30", 3.4, 5, 9),
    [WHITE, 1, "M4 17l2 4 2-5z"],
    ["#8f1f30", 1.6, "M0 17q6 0 9-2"],
    [CREAM, 1.6, "M12 12c8-2 5 9 11 6"],
  ],
  // A person in a woolly hat.
  human: [
    "#aee0f7",
    ["#22808a", 1, "M0 16q13 0 18 10Q10 31.5 0 31.5z"],
    dot("#d9976b", 8, 17, 2),
    dot("#d9976b", 35, 0, 2),
    ["#22808a", 2, "M0-22c10 0 17 7 17 14H0z"],
    [CREAM, 5, "M0-9q10 0 17 2"],
    dot(CREAM, 8, 0, -24),
    dot("#e8786b", 6, 11, 8),
    ...eye(7, 2, 5),
    [INK, 1.6, "M0 12q3 0 5-3"],
  ],
};

/** The face of a level, of `best` or of `human`. Every other opponent is a robot. */
export function face(opponent: string): SVGSVGElement {
  const [backdrop, ...strokes] = DRAWINGS[opponent] ?? ROBOT;
  const bothHalves = ([stroke, width, d]: Stroke): SVGElement[] =>
    [1, -1].map((side) =>
      svg("path", {
        d,
        stroke,
        "stroke-width": width,
        fill: d.endsWith("z") ? stroke : "none",
        transform: `scale(${side} 1)`,
      }),
    );
  return svg(
    "svg",
    {
      class: "face",
      viewBox: "-32 -32 64 64",
      "aria-hidden": "true",
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    svg("circle", { r: 32, fill: backdrop }),
    ...strokes.flatMap(bothHalves),
  );
}
