// The public interface of inarow.js and inarow.mjs.

/** In gomoku, `x` is Black and `o` is White. */
export type Mark = "x" | "o";

export type GameName = "tic-tac-toe" | "gomoku";

export type RuleName = "freestyle" | "standard" | "renju" | "omok" | "caro" | "caro-exact";

export type OpponentName =
  | "human"
  | "random"
  | "blocker"
  | "corners"
  | "weights"
  | `level-${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12}`
  | "best";

/** Any text, for which an editor suggests `Known`. */
type Suggested<Known extends string> = Known | (string & {});

/** Anything with a class list: an element, or the stand-ins that a learner's function gets. */
export interface Cell {
  readonly classList: Pick<DOMTokenList, "add" | "remove" | "toggle" | "contains">;
}

/** Returns the index of the cell to play, or adds the class `mark` to that cell. */
export type MoveFunction = (cells: Cell[], mark: Mark) => number | void | Promise<number | void>;

/** What a learner's function gets for each cell. It has the class `cell`, and perhaps `x`, `o` or `forbidden`. */
export interface BotCell extends Cell {
  className: string;
  /** It takes classes, lists, `:not()` and `:is()`, such as `".x, .o"`. */
  matches(selector: string): boolean;
  getAttribute(name: string): string | null;
  setAttribute(name: string, value: string): void;
}

/** A cell's index, a point's name or the cell. Nothing, if the function has added the class `mark` to its cell. */
export type BotAnswer = number | string | Cell | null | undefined | void;

/** A `MoveFunction` with richer cells, and more ways to answer. */
export type BotFunction = (cells: BotCell[], mark: Mark) => BotAnswer | Promise<BotAnswer>;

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

/** More codes may be added. */
export type ErrorCode = Suggested<
  | "aborted"
  | "bad-attribute"
  | "bad-cells"
  | "bad-move"
  | "bad-option"
  | "bot-illegal"
  | "bot-threw"
  | "busy"
  | "cannot-hold-pass"
  | "cannot-hold-set-up"
  | "forbidden"
  | "game-over"
  | "internal"
  | "no-game"
  | "no-solution"
  | "no-wasm"
  | "occupied"
  | "off-board"
  | "stale"
  | "syntax"
>;

export interface ErrorDetail {
  code: ErrorCode;
  message: string;
}

/** What every refused call throws, or rejects with. */
export declare class InARowError extends Error {
  private constructor();
  readonly code: ErrorCode;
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
  game: Suggested<GameName> | null;
  size: string | number | null;
  run: string | number | null;
  rule: Suggested<RuleName> | null;
  opening: Suggested<"free" | "swap" | "swap2" | "soosyrv-8" | "taraguchi-10"> | null;
  clock: string | null;
  get opponent(): string | MoveFunction | null;
  set opponent(opponent: Suggested<OpponentName> | BotFunction | null);
  side: Suggested<Mark> | null;
  think: string | number | null;
  seed: string | number | null;
  x: string | null;
  o: string | null;
  toMove: Suggested<Mark> | null;
  moves: string | null;
  /** Any text that `load` takes. A replay shows its comments, labels and variations. */
  record: string | null;
  mode: Suggested<"play" | "diagram" | "replay" | "task"> | null;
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
  /** `svg` gives a picture of the board as it shows. */
  save(format?: "moves" | "sgf" | "psq" | "svg"): Promise<string>;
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

/**
 * `legal` asks only for legal moves, in every line of play. `wins` asks only where there is a win in one, and `blocks`
 * only where the other side's must be stopped.
 */
export type Goal = "never-loses" | "legal" | "wins" | "blocks";

/** An author's own position, on any board. */
export interface Case extends PositionOptions {
  /** The right moves, such as `"c3 a1"`. Without it, any legal move is right. */
  answers?: string | number | readonly (string | number)[];
  /** What to say after a wrong move. */
  text?: string;
}

export interface CheckOptions {
  /** The mark that the function plays; `o` by default. */
  mark?: Mark;
  /** `never-loses` by default, unless there are cases. */
  goal?: Goal;
  cases?: readonly Case[];
  /** The language of `text`. By default it is the page's. */
  lang?: string;
}

/** More codes may be added. */
export type CheckCode = Suggested<
  | "never-loses"
  | "passes"
  | "loses"
  | "missed-win"
  | "missed-block"
  | "wrong-answer"
  | "no-move"
  | "not-a-cell"
  | "off-board"
  | "occupied"
  | "forbidden"
  | "wrong-mark"
  | "several-cells"
  | "erased"
  | "threw"
  | "syntax-error"
  | "no-function"
  | "too-slow"
  | "too-long"
  | "no-sandbox"
>;

export interface CheckReport extends Omit<BotReport, "verdict"> {
  verdict: BotReport["verdict"] | "passes" | "misses";
  /** The precise cause. */
  code: CheckCode;
  /** `message`, in the page's language. */
  text: string;
  /** `game`, as the attribute `moves` takes it. */
  moves: string | null;
  /** The whole counterexample: `Object.assign(element, report.board)` shows it. */
  board: BoardProperties | null;
  /** For a miss: the move that the function made, if it made one, and the right ones. */
  point: string | null;
  answers: string[];
}

/** Plays a tic-tac-toe function, as `o` by default, against every possible line. */
export declare function checkBot(
  myMove: BotFunction,
  options?: { mark?: Mark; goal?: undefined; cases?: undefined; lang?: string },
): Promise<BotReport & Omit<CheckReport, "verdict">>;
/** Holds a function, which may be unfinished, to a goal or to an author's own cases. */
export declare function checkBot(myMove: BotFunction, options: CheckOptions): Promise<CheckReport>;

/** The element's properties that give a position. */
export interface BoardProperties {
  game: GameName;
  size: string;
  run: number;
  rule: RuleName;
  x: string;
  o: string;
  toMove: Mark;
  moves: string;
}

/** The element's game properties, or `cells` in place of `x` and `o`. */
export interface PositionOptions {
  game?: Suggested<GameName> | null;
  size?: number | string | null;
  run?: number | string | null;
  rule?: Suggested<RuleName> | null;
  opening?: string | null;
  x?: string | null;
  o?: string | null;
  toMove?: Suggested<Mark> | null;
  moves?: string | null;
  record?: string | null;
  /** Cells with classes, or a list of `"x"`, `"o"` and `""`, in reading order. */
  cells?: Iterable<Cell | string | null> | ArrayLike<Cell | string | null>;
}

export type ChooseOptions = Pick<MoveOptions, "opponent" | "think" | "seed" | "signal">;

export interface AnalyseOptions {
  /** The most moves to give. By default it is 3, or every move where at most nine points are empty. */
  count?: number;
  /** Milliseconds; 1000 by default. */
  think?: number;
  signal?: AbortSignal;
}

export interface Candidate {
  point: string;
  /** `null` for a pass. */
  index: number | null;
  /** For the side that plays it. */
  proven: "win" | "draw" | "loss" | null;
  /** That side's expected score, from 0 to 1. */
  chance: number;
  /** This move, and the play that is expected to follow it. */
  line: string[];
}

/** The element's attributes of the same names. */
export interface PictureOptions {
  /** Such as `"h8:A i9:B"`. */
  labels?: string | null;
  /** Rings, such as `"h8 i9"`. */
  marks?: string | null;
  /** Such as `"h8-l12"`. */
  lines?: string | null;
  /** Two corners, such as `"e5-k11"`. */
  crop?: string | null;
  coordinates?: boolean;
  numbers?: boolean;
  /** As `mode="diagram"`: neither the last move nor the winning line is drawn. */
  diagram?: boolean;
}

/** A value: it never changes, and nothing has to be freed. */
export interface Position {
  readonly turn: Mark;
  readonly outcome: Outcome | null;
  /** In reading order. */
  readonly cells: (Mark | "")[];
  readonly history: string[];
  /** `["pass"]` if no point is legal, and empty at the end. */
  readonly legalMoves: string[];
  /** The position after a move, by name or index. It throws the codes of the element's `play`. */
  play(point: string | number): Position;
  /** The move that an opponent, `best` by default, would play. */
  choose(options?: ChooseOptions): Promise<MoveResult>;
  /** The best moves, best first. */
  analyse(options?: AnalyseOptions): Promise<Candidate[]>;
  /** A picture of the position, as the text of an SVG file. */
  svg(options?: PictureOptions): string;
  /** What a board, or `position`, takes to make this position again. */
  toJSON(): BoardProperties;
}

/** A position with no board, in a page, a worker or Node. By default it is the start of tic-tac-toe. */
export declare function position(options?: PositionOptions): Promise<Position>;

export interface Configuration {
  /** The folder that holds `inarow-net.js`. By default it is the one that holds the script. */
  assets: string | URL;
}

/** Says where the engine's weights are. Call it before `best` first moves. */
export declare function configure(configuration: Configuration): void;

/** The same functions as one object, which `inarow.js` makes a global. */
export interface InARowLibrary {
  InARowError: typeof InARowError;
  checkBot: typeof checkBot;
  configure: typeof configure;
  makeMove: typeof makeMove;
  position: typeof position;
}

export declare const InARow: InARowLibrary;
export default InARow;

type SetByAttribute = Exclude<
  keyof InARowElement,
  | keyof HTMLElement
  | keyof Position
  | "ready"
  | "makeMove"
  | "undo"
  | "redo"
  | "restart"
  | "load"
  | "save"
>;

/** What `<in-a-row>` takes in JSX, besides the attributes of any element. */
export type InARowAttributes = {
  [Name in Exclude<SetByAttribute, "opponent">]?: InARowElement[Name];
} & {
  opponent?: Suggested<OpponentName> | BotFunction | null;
  "to-move"?: InARowElement["toMove"];
} & { [Name in keyof InARowEventMap as `on${Name}`]?: (event: InARowEventMap[Name]) => void };

declare global {
  /** It exists where `inarow.js` has run. A module imports it instead. */
  var InARow: InARowLibrary;
  interface HTMLElementTagNameMap {
    "in-a-row": InARowElement;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges the events into every target's map
  interface GlobalEventHandlersEventMap extends InARowEventMap {}
}

/* eslint-disable @typescript-eslint/ban-ts-comment, @typescript-eslint/no-empty-object-type, @typescript-eslint/no-namespace, @typescript-eslint/no-redundant-type-constituents */
// @ts-ignore Without React, this does nothing.
declare module "react" {
  // @ts-ignore
  type InARowProps<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;
  interface InARowTags {
    "in-a-row": InARowProps<InARowElement> & InARowAttributes;
  }
  namespace JSX {
    // A project's own declaration of a tag overrides one that is inherited.
    interface IntrinsicElements extends InARowTags {}
  }
}
