// The shapes of what Rust takes and answers; src/web writes them.

import type { Language } from "../../wording/languages";
import type { Mark, Outcome, RuleName } from "../public";

export type GameName = "tic-tac-toe" | "gomoku";
export type Foul = "overline" | "double-four" | "double-three";
export type Starter = "usual" | "winner" | "alternate" | "keep";

/** A player, whatever their mark. Against the computer, the person is 0. */
export type Seat = 0 | 1;

/** The first seat's wins, the draws, the second seat's wins. */
export type Score = [number, number, number];

/** Named values, as attributes are. `src/session/settings.rs` reads them. */
export type Options = Readonly<Record<string, string | number | null | undefined>>;

/** `src/session/action.rs` says what each does. */
export type Action =
  | `play ${string}`
  | `choose ${Mark | "add-two"}`
  | `show ${number}`
  | `branch ${number} ${string}`
  | `starter ${Starter}`
  | `think ${number}`
  | `tick ${number}`
  | "undo"
  | "redo"
  | "show-game"
  | "resume-here"
  | "resign"
  | "next-round"
  | "swap-sides"
  | "reset-score"
  | "rotate"
  | "mirror"
  | "note-hint";

export interface Size {
  width: number;
  height: number;
}

export interface FullOutcome extends Outcome {
  foul: Foul | null;
}

/** `src/session/view.rs` explains the fields. */
export interface View extends Size {
  /** Not from Rust: the board adds it. */
  language: Language;
  game: GameName;
  run: number;
  rule: RuleName;
  opponent: string;
  opening: "free" | "swap" | "swap2";
  study: boolean;
  /** One of `x`, `o` or `.` for each cell, in reading order. */
  cells: string;
  forbidden: string[];
  turn: Mark;
  firstMover: Mark;
  side: Mark;
  seat: Seat;
  phase:
    { name: "move" } | { name: "opening"; remaining: number } | { name: "choose"; mayAdd: boolean };
  outcome: FullOutcome | null;
  voidRow: { why: "overline" | "blocked"; line: string[] } | null;
  line: { move: string; variations: string[] }[];
  /** How many moves of `line` are on show. */
  ply: number;
  comment: string;
  title: string;
  players: [string, string];
  isAway: boolean;
  isOver: boolean;
  isComputerTurn: boolean;
  canUndo: boolean;
  canRedo: boolean;
  canPass: boolean;
  mustPass: boolean;
  score: Score;
  assisted: boolean;
  round: number;
  clock: { remaining: [number, number]; running: Seat | null } | null;
  requestNumber: number;
  recordRevision: number;
}

/** A whole session, outside wasm. */
export interface Snapshot {
  state: string;
  sgf: string;
}

export interface Request {
  number: number;
  isQuick: boolean;
  options: string;
}

export interface ReasonData {
  code: string;
  lines: string[][];
  /** For a forced win: the most moves that it takes, this one included, and one line of it from the reply on. */
  turns: number;
  proof: string[];
}

/** The answer to a request. A choice of colour has only its `action`. */
export interface Answer {
  action: Action;
  move?: string;
  mark?: Mark;
  index?: number | null;
  reason?: ReasonData;
  outcome?: FullOutcome | null;
}

/** A refusal or a remark. `message` is English; `fields` let the page word it. */
export interface Message {
  code: string;
  message: string;
  fields?: Record<string, string>;
  foul?: Foul | null;
  lines?: string[][];
}

export interface Notice {
  /** The index of the game that it concerns, or `null` for the whole file. */
  game: number | null;
  remark: Message;
}

export interface Reading {
  games: { sgf: string; title: string; players: [string, string]; moves: number }[];
  notices: Notice[];
}
