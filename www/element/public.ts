// The public interface of inarow.js and inarow.mjs.

/** In gomoku, `x` is Black and `o` is White. */
export type Mark = "x" | "o";

export type RuleName = "freestyle" | "standard" | "renju" | "omok" | "caro" | "caro-exact";

export type OpponentName =
  | "human"
  | "random"
  | "blocker"
  | "corners"
  | "weights"
  | `level-${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`
  | "best";

/** Anything with a class list: an element, or the stand-ins that a learner's function gets. */
export interface Cell {
  readonly classList: Pick<DOMTokenList, "add" | "remove" | "toggle" | "contains">;
}

/** Returns the index of the cell to play, or adds the class `mark` to that cell. */
export type MoveFunction = (cells: Cell[], mark: Mark) => number | void | Promise<number | void>;

export interface Outcome {
  /** `null` for a draw. */
  winner: Mark | null;
  by: "line" | "full-board" | "passes" | "foul" | "resignation" | "time";
  /** The winning rows, or the rows of the losing foul, as points such as `h8`. */
  lines: string[][];
}

export interface Reason {
  /** More codes may be added. */
  code: string;
  text: string;
  /** The points that the reason is about. */
  points: string[];
}

/** What the computer played. On a finished board `index`, `point` and `reason` are `null`. */
export interface MoveResult {
  /** In reading order, from 0; `null` for a pass too. */
  index: number | null;
  /** Such as `h8`, or `pass`. */
  point: string | null;
  reason: Reason | null;
  outcome: Outcome | null;
}

export interface MoveOptions {
  /** The mark to play; `o` by default. */
  mark?: Mark;
  /** `best` by default. */
  opponent?: OpponentName;
  /** `15` or `"6x5"`; needed unless the board is square. */
  size?: number | string;
  /** By default the shorter side, at most 5. */
  run?: number;
  rule?: RuleName;
  /** Milliseconds for `best`. */
  think?: number;
  seed?: number;
  signal?: AbortSignal;
}

export interface MoveDetail {
  /** Such as `h8`, or `pass`. */
  point: string;
  index: number | null;
  mark: Mark;
  by: "human" | "computer";
  reason: Reason | null;
}

export interface ErrorDetail {
  code: string;
  message: string;
}

export interface InARowEventMap {
  "inarow-move": CustomEvent<MoveDetail>;
  "inarow-end": CustomEvent<Outcome>;
  /** In `mode="task"`. `assisted` says whether it took a hint or an undo. */
  "inarow-solved": CustomEvent<{ assisted: boolean }>;
  "inarow-change": CustomEvent<null>;
  "inarow-error": CustomEvent<ErrorDetail>;
}

/** `<in-a-row>`. Each attribute has a reflecting property, which is `null` when it is absent. */
export interface InARowElement extends HTMLElement {
  game: string | null;
  size: string | number | null;
  run: string | number | null;
  rule: string | null;
  opening: string | null;
  clock: string | null;
  opponent: string | MoveFunction | null;
  side: string | null;
  think: string | number | null;
  seed: string | number | null;
  x: string | null;
  o: string | null;
  toMove: string | null;
  moves: string | null;
  /** Any text that `load` takes. A replay shows its comments, labels and variations. */
  record: string | null;
  mode: string | null;
  labels: string | null;
  marks: string | null;
  lines: string | null;
  crop: string | null;
  controls: string | null;
  coordinates: boolean;
  numbers: boolean;
  autoplay: boolean;

  /** Resolves once the board shows its attributes; rejects if it cannot start. */
  readonly ready: Promise<void>;
  /** The cell elements, in reading order. */
  readonly cells: HTMLElement[];
  /** The moves up to the position on show. */
  readonly history: string[];
  readonly turn: Mark;
  readonly outcome: Outcome | null;

  /** Plays one move, with no reply. */
  play(point: string | number): Promise<void>;
  /** Lets the opponent play for the side to move. */
  makeMove(): Promise<MoveResult>;
  undo(): Promise<void>;
  redo(): Promise<void>;
  restart(): Promise<void>;
  /** Opens a move list, SGF, psq or PlayOK text. */
  load(text: string): Promise<void>;
  save(format?: "moves" | "sgf" | "psq"): Promise<string>;
}

/** Plays the computer's turn on a grid whose position is its cells' classes `x` and `o`. */
export declare function makeMove(
  cells: Iterable<Cell> | ArrayLike<Cell>,
  options?: MoveOptions,
): Promise<MoveResult>;

/** What `checkBot` found. */
export interface BotReport {
  verdict: "never-loses" | "loses" | "illegal" | "throws";
  /** The shortest game to the loss, or to the position of the failure, as cell indexes. X starts. */
  game: number[] | null;
  /** In English: what went wrong, or what was and was not proven. */
  message: string;
  /** If so, its moves were sampled, and `never-loses` is no proof. */
  usesChance: boolean;
  /** How many positions the function was asked about. */
  positions: number;
}

/** Plays a tic-tac-toe function, as `o` by default, against every possible line. */
export declare function checkBot(
  myMove: MoveFunction,
  options?: { mark?: Mark },
): Promise<BotReport>;

export interface Configuration {
  /** The folder that holds `inarow-net.js`. By default it is the one that holds the script. */
  assets: string | URL;
}

/** Says where the engine's weights are. Call it before `best` first moves. */
export declare function configure(configuration: Configuration): void;

/** The same functions as one object, which `inarow.js` makes a global. */
export declare const InARow: {
  checkBot: typeof checkBot;
  configure: typeof configure;
  makeMove: typeof makeMove;
};
export default InARow;

declare global {
  interface HTMLElementTagNameMap {
    "in-a-row": InARowElement;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges the events into every target's map
  interface GlobalEventHandlersEventMap extends InARowEventMap {}
}
