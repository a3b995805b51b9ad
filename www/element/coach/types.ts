// The answers of the coach's jobs; src/web/coach.rs writes them.

import type { ReasonData } from "../core/types";
import type { Mark } from "../public";

/** The job `task`. `nodes` is the effort that judging it takes. */
export type Posed =
  | { goal: "win" | "defend"; move: string; turns: number; nodes: number; reason: ReasonData }
  | { goal: "lost" }
  | { goal: "nothing" };

/** The jobs `judge-win` and `judge-defend`. `line` starts with the reply, which `reason` is about. */
export interface Judged {
  ruling: "solved" | "right" | "loses" | "fizzles";
  line: string[];
  reason: ReasonData | null;
}

/** The job `threats`. Only a small board has `values`: 1, 0 or -1 for the side to move. */
export type Threats = Record<Mark, { lines: string[][]; forks: string[]; wins: string[] }> & {
  values: { point: string; value: number }[];
};

/** The job `analyse`, and its progress. Scores are for the side to move, and calibrated against real results. */
export interface Analysed {
  depth: number;
  lines: { score: number; moves: string[] }[];
}

/** `src/coach/review.rs` explains the fields. */
export interface Finding {
  ply: number;
  isMissedWin: boolean;
  better: string;
  turns: number;
  proof: string[];
}

/** The job `review`, whose progress counts up to twice the number of moves. */
export interface Reviewed {
  winners: (Mark | null)[];
  findings: Finding[];
  losingPly: number | null;
}
