// Every gomoku position about which the course says something, on an 11 by 11 board.
// tests/browser/course-claims.test.mjs confirms what is said.

/** Black is to move in each, and `wins` are all the moves that start a win by fours. */
export const BY_FOURS = {
  fourThree: { x: "g8 h7 f6 g6 h6", o: "e8 e7 f7 g7 e6", wins: "i6", line: "i6 j6 f9 e10 j5" },
  long: {
    x: "f10 e9 e8 h7 f6 e5 g5",
    o: "f9 f8 f7 g7 g6 f5 h4",
    wins: "e7",
    line: "e7 e6 d8 c9 c7 b6 g11",
  },
  noWin: { x: "f6 g6 h6 d9", o: "e6 f7 g5 h9", wins: "", line: "" },
  /** White's forced block at j6 makes a four. */
  backfires: { x: "g8 h7 f6 g6 h6 f10", o: "e6 f7 g7 i7 h8 g9", wins: "", line: "" },
};

/** White is to move in each, and `good` are all the moves that do the job. */
export const FOR_SCORING = {
  makeFive: { x: "c3 c4 c5 h8 i7", o: "e6 f6 g6 h6", good: "d6 i6" },
  blockFour: { x: "d4 e5 g7 h8", o: "c3 g4 h4 h5", good: "f6" },
  blockThree: { x: "e6 f6 g6", o: "f8 g9", good: "d6 h6" },
  winFirst: { x: "c8 d8 e8 f8 d4", o: "b8 e4 f4 g4 h4", good: "i4" },
  attackFirst: { x: "d9 e9 f9 j2", o: "e4 f4 g4", good: "d4 h4" },
};

/** Shapes of Black's stones, and the points that the caption is about. */
export const SHAPES = {
  openThree: { x: "e6 f6 g6", o: "", points: "d6 h6" },
  brokenThree: { x: "d6 f6 g6", o: "", points: "e6" },
  closedThree: { x: "e6 f6 g6", o: "d6", points: "" },
  four: { x: "d6 e6 f6 g6", o: "c6", points: "h6" },
  brokenFour: { x: "d6 e6 g6 h6", o: "", points: "f6" },
  openFour: { x: "d6 e6 f6 g6", o: "", points: "c6 h6" },
  doubleThree: { x: "e5 f5 g6 g7", o: "", points: "g5" },
  fourThree: { x: "d5 e5 f5 g6 g7", o: "c5", points: "g5" },
  doubleFour: { x: "d5 e5 f5 g6 g7 g8", o: "c5 g9", points: "g5" },
  overline: { x: "c6 d6 e6 g6 h6", o: "", points: "f6" },
};

export interface Task {
  x: string;
  o: string;
  toMove: "x" | "o";
  rule?: "renju";
  goal: "win" | "defend";
  /** One move that does it. */
  key: string;
}

export const TASKS = {
  extendThree: { x: "e6 f6 g6", o: "c6 f7 g4", toMove: "x", goal: "win", key: "h6" },
  stopThree: { x: "e6 h7 d9", o: "e7 f6 h4", toMove: "x", goal: "defend", key: "g5" },
  blockFour: { x: "c8 c3 d3 e3 j5", o: "f3 d8 e8 g8 h8", toMove: "x", goal: "defend", key: "f8" },
  race: { x: "d4 e5 g7", o: "d8 e8 f8", toMove: "x", goal: "win", key: "f6" },
  doubleThree: { x: "e5 f6 h6 i5", o: "f5 g5 h5 g6", toMove: "x", goal: "win", key: "g7" },
  fourThree: { ...BY_FOURS.fourThree, toMove: "x", goal: "win", key: "i6" },
  long: { ...BY_FOURS.long, toMove: "x", goal: "win", key: "d8" },
  trap: {
    x: "e6 f6 g7 g8 k2",
    o: "h5 i4 j3 c3",
    toMove: "o",
    rule: "renju",
    goal: "win",
    key: "f7",
  },
} satisfies Record<string, Task>;

/** Tic-tac-toe: X forks the corners bot. */
export const CORNER_FORK = "a3 c3 c1 b2 a1 a2 b1";
