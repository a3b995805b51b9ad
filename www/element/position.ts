// InARow.position: a position as a value, with no board and no page.

import { chanceOf } from "../common/chance";
import { aborted, refusal } from "../common/errors";
import { Renewable } from "../common/instance";
import { StandIn } from "../common/learner/stand-in";
import { otherMark } from "../common/marks";
import { indexOf, nameOf } from "../common/points";
import type { Position as Wire, Size, View } from "../common/types";
import type { Walk } from "../generated/site/inarow.js";
import { classesOf, type Turn } from "./check/learner";
import { call, loadWasm, pageInstance } from "./core/load";
import { checkOptions, optionsOf } from "./core/options";
import { Session } from "./core/session";
import { moveResult, publicOutcome } from "./game/results";
import { languageOf } from "./language";
import { checkCells } from "./own-grid";
import { pictureOf, readDrawn } from "./picture";
import type * as Public from "./public";
import { ask } from "./worker/client";

export const SETUP_OPTIONS = "game size run rule opening x o toMove moves record cells".split(" ");
const PICTURE_OPTIONS = "labels marks lines crop coordinates numbers diagram".split(" ");
const CHANCES = { win: 1, draw: 0.5, loss: 0 };
const USUAL_THINK_MS = 1000;

export async function position(options?: Public.PositionOptions): Promise<Position> {
  const { cells, toMove, ...setup } = checkOptions(options, SETUP_OPTIONS);
  // The position is the one at the call, even if the wasm has yet to load.
  const grid = cells == null ? null : standInsFor(cells);
  if (grid && (setup.x || setup.o || setup.record))
    throw refusal("bad-option", "cells cannot be given together with x, o or record");
  await loadWasm();
  const attributes = { ...setup, "to-move": toMove };
  if (grid) {
    const drawn = optionsOf({ ...attributes, moves: "" });
    const { width, height, run, x, o } = call((rust) =>
      rust.askAboutCells(grid as unknown as Element[], drawn),
    ).request.position;
    const game = setup.game ?? (run < 5 ? "tic-tac-toe" : "gomoku");
    Object.assign(attributes, { game, size: `${width}x${height}`, run, x, o });
  }
  const session = Session.start({ ...attributes, purpose: "study" });
  session.release();
  const { view } = session;
  return new Position(view, view.cells, view.turn);
}

function standInsFor(cells: NonNullable<Public.PositionOptions["cells"]>): StandIn[] {
  const given = typeof cells === "object" ? Array.from<unknown>(cells) : [];
  const drawn = given.map((cell, index) => {
    if (typeof cell === "object" && cell) return cell as Public.Cell;
    if (cell === "x" || cell === "o" || !cell) return new StandIn(cell ? (cell as string) : "");
    throw refusal("bad-cells", `cell ${index} is not "x", "o", "" or an element`);
  });
  return checkCells(drawn).map(
    ({ classList }) => new StandIn(["x", "o"].filter((it) => classList.contains(it)).join(" ")),
  );
}

type Start = Pick<View, "game" | "position" | "width" | "height">;

/** Rust holds one game for all positions. It is at `here`, and walks to whichever is asked about. */
let here: Position | undefined;
let origin: Wire;
const walk = new Renewable(pageInstance, (rust) => {
  here = undefined;
  return new rust.Walk(origin);
});

/** Only what `Public.Position` has is public. */
export class Position implements Public.Position {
  readonly #start: Start;
  readonly #letters: string;
  readonly #turn: Public.Mark;
  readonly #parent: Position | undefined;
  readonly #move: string;
  readonly #depth: number;

  /** `letters` has `x`, `o` or `.` for each cell. */
  constructor(start: Start, letters: string, turn: Public.Mark, parent?: Position, move = "") {
    this.#start = start;
    this.#letters = letters;
    this.#turn = turn;
    this.#parent = parent;
    this.#move = move;
    this.#depth = parent ? parent.#depth + 1 : 0;
  }

  get turn(): Public.Mark {
    return this.#turn;
  }

  get outcome(): Public.Outcome | null {
    return publicOutcome(this.#visit((rust) => rust.outcome()));
  }

  get cells(): (Public.Mark | "")[] {
    return this.#letters.split("").map((it) => (it === "." ? "" : (it as Public.Mark)));
  }

  get history(): string[] {
    const moves = this.#parent?.history ?? [...this.#start.position.moves];
    if (this.#parent) moves.push(this.#move);
    return moves;
  }

  get legalMoves(): string[] {
    const { legal } = this;
    if (legal.length === 0 && !this.outcome) return ["pass"];
    return legal.map((index) => nameOf(index, this.#start));
  }

  play(point: string | number): Position {
    const letters = this.#letters;
    if (typeof point === "number" && !letters[point])
      throw refusal("off-board", `cell ${point} is off the board; use 0 to ${letters.length - 1}`);
    const text = typeof point === "number" ? nameOf(point, this.#start) : String(point);
    return this.#visit((rust) => {
      const [index, turn] = [rust.play(text), this.#turn];
      const after = index < 0 ? letters : letters.slice(0, index) + turn + letters.slice(index + 1);
      const move = index < 0 ? "pass" : nameOf(index, this.#start);
      return (here = new Position(this.#start, after, otherMark(turn), this, move));
    });
  }

  async choose(options?: Public.ChooseOptions): Promise<Public.MoveResult> {
    const { signal, ...named } = checkOptions(options, ["opponent", "think", "seed", "signal"]);
    const request = this.#visit((rust) => rust.request(optionsOf(named)));
    const outcome = this.#visit((rust) => rust.outcome());
    const reply = outcome ? { outcome } : (await ask({ move: request }, { signal })).move;
    if (signal?.aborted) throw aborted();
    return moveResult({ language: languageOf() }, reply);
  }

  async analyse(options?: Public.AnalyseOptions): Promise<Public.Candidate[]> {
    const given = checkOptions(options, ["count", "think", "signal"]);
    const { count, think = USUAL_THINK_MS, signal } = given;
    if (count != null && !(count >= 1))
      throw refusal("bad-option", `count "${count}" is not valid; use a number from 1`);
    const { position, thinkMs } = this.#visit((rust) => rust.request(optionsOf({ think })));
    const most = count == null ? undefined : Math.floor(Math.min(count, this.#letters.length));
    const { rank } = await ask({ rank: { position, thinkMs, count: most } }, { signal });
    return rank.map(({ line, proven = null, score }) => ({
      point: line[0],
      index: indexOf(line[0], this.#start),
      proven,
      chance: proven ? CHANCES[proven] : Math.min(0.999, Math.max(0.001, chanceOf(score))),
      line,
    }));
  }

  svg(options?: Public.PictureOptions): string {
    const { diagram, coordinates, numbers, ...drawn } = checkOptions(options, PICTURE_OPTIONS);
    const { game, position } = this.#start;
    const setup = { game, position: { ...position, moves: this.history } };
    const session = Session.start({ ...setup, purpose: "study" });
    try {
      return pictureOf(
        session,
        { ...session.view, language: languageOf() },
        {
          ...readDrawn(session, (name) => drawn[name]),
          isStill: Boolean(diagram),
          coordinates: Boolean(coordinates),
          numbers: Boolean(numbers),
          marksForbidden: true,
        },
      );
    } finally {
      session.release();
    }
  }

  toJSON(): Public.BoardProperties {
    const { game, position, width, height } = this.#start;
    const { run, rule, x, o, firstMover: toMove } = position;
    const [size, moves] = [`${width}x${height}`, this.history.join(" ")];
    return { game, size, run, rule, x: x.join(" "), o: o.join(" "), toMove, moves };
  }

  get size(): Size {
    return this.#start;
  }

  get letters(): string {
    return this.#letters;
  }

  /** The cells that may be played. */
  get legal(): number[] {
    const legal: number[] = [];
    this.#visit((rust) => rust.legal()).forEach((index) => legal.push(index));
    return legal;
  }

  /** What the `weights` bot thinks of each of those. */
  get scores(): number[] {
    return [...this.#visit((rust) => rust.scores())];
  }

  get playedCells(): number[] {
    return this.history.flatMap((move) => indexOf(move, this.#start) ?? []);
  }

  get forLearner(): Turn {
    const { width, height } = this.#start;
    const legal = new Set(this.legal);
    const classes = classesOf(this.#letters, (index) => !legal.has(index));
    return { width, height, classes, turn: this.#turn };
  }

  #visit<T>(work: (rust: Walk) => T): T {
    if (origin !== this.#start.position) walk.release();
    origin = this.#start.position;
    return walk.use((rust) => {
      if (here !== this) Position.#walk(rust, here, this);
      // eslint-disable-next-line @typescript-eslint/no-this-alias -- it records where Rust's game is
      here = this;
      return work(rust);
    });
  }

  /** Takes moves back as far as the position that both come from, and plays on from there. */
  static #walk(rust: Walk, from: Position | undefined, to: Position): void {
    if (from === to) return;
    if (from && from.#depth > 0 && from.#depth >= to.#depth) {
      rust.undo();
      Position.#walk(rust, from.#parent, to);
    } else if (to.#parent) {
      Position.#walk(rust, from, to.#parent);
      rust.play(to.#move);
    }
  }
}
