// What the coach says and draws about the position on show: the computer's reason, a hint, the threats.

import type { Board } from "../board/board";
import { numbered } from "../../common/drawing";
import { indexOf, nameOf, placeOf } from "../../common/points";
import type { Played, Reason, Threats, View } from "../../common/types";
import type { Change } from "../game/change";
import type { Game } from "../game/game";
import { poseTask } from "../game/referee";
import { say, wordReason, type Key } from "../wording";
import { ask } from "../worker/client";
import { Remarks, type Remark } from "./remarks";

/** Reasons that would tell a person of an attack which they have yet to notice. */
const SPOILERS = ["forced-win", "fork", "delay-fork", "threat", "three"];
/** Reasons that teach nothing, and are left unsaid unless a hint asks. */
const ESTIMATES = ["build", "hinder", "estimate"];
const IDEAS: Record<string, Key> = {
  win: "hint.win",
  block: "hint.block",
  fork: "hint.fork",
  "forced-win": "hint.forced-win",
  "block-three": "hint.block-three",
  "stop-fork": "hint.stop-fork",
  "delay-fork": "hint.stop-fork",
  threat: "hint.attack",
  three: "hint.attack",
  draw: "hint.draw",
};
const HINT_THINK_MS = 600;
const HINT_STEPS = 3;
/** The side of the square that a hint's second step shows. */
const AREA_SIDE = 4;

/** What belongs to one position, and goes when another is shown. */
interface Moment {
  position: string;
  cancel: AbortController;
  isRevealed?: boolean;
  hintStep: number;
  hint?: Played | null;
  /** `null` while they are being worked out. */
  threats?: Threats | null;
}

export class Advice {
  /** A teacher states the rule behind a move. A player remarks on it, in the first person. */
  voice: "teacher" | "player" | null = null;
  showsThreats = false;
  /** The reason for each move of the computer's, by the cells after it. */
  readonly #reasons = new Map<string, { reason: Reason; remark?: Remark }>();
  readonly #remarks = new Remarks();
  #last: Moment | undefined;

  /** `changed` is called when there is something new to show, with any words that should be spoken. */
  constructor(
    private readonly game: Game,
    private readonly changed: (words?: string) => void,
  ) {}

  follow({ cause, played, byComputer }: Change): void {
    if (cause === "start" || cause === "nextRound") this.#reasons.clear();
    const { cells, assisted, isOver, isComputerTurn, ply } = this.game.view;
    const reason = played?.reason;
    if (reason) this.#reasons.set(cells, { reason, remark: this.#remarks.next(reason, ply) });
    else if (played) this.#reasons.delete(cells);
    // Seeing the threats on one's turn is help.
    if (byComputer && this.showsThreats && !assisted && !isOver && !isComputerTurn)
      queueMicrotask(() => this.game.act("noteHint"));
  }

  get hasSecret(): boolean {
    const { isRevealed, hintStep } = this.#now;
    const code = this.#explained?.reason.code ?? "";
    const isSpoiler = this.voice === "player" ? code === "forced-win" : SPOILERS.includes(code);
    return isSpoiler && !isRevealed && hintStep === 0 && !this.game.view.isOver;
  }

  get canHint(): boolean {
    const { game } = this;
    const { phase, isAway, study } = game.view;
    const isOpen = game.awaitsPerson && phase.name === "move" && (study || !isAway);
    return isOpen && this.#now.hintStep < HINT_STEPS;
  }

  get hintStep(): number {
    return this.#now.hintStep;
  }

  /** What the computer says about the move that it has just made, or "". */
  get remark(): string {
    return this.#said?.words ?? "";
  }

  /** A hint or the key to the threats, or "". */
  get text(): string {
    const { view } = this.game;
    const { hint, hintStep, threats } = this.#now;
    if (hintStep > 0 && !hint) return say(view, "turn.thinking");
    if (hint?.reason) {
      if (hintStep === HINT_STEPS) return wordHint(view, hint.reason);
      const idea = say(view, IDEAS[hint.reason.code] ?? "hint.quiet", { count: hint.reason.turns });
      return hintStep === 1 ? idea : say(view, "hint.area");
    }
    return this.showsThreats && threats?.values.length === 0 ? say(view, "threats.key") : "";
  }

  toggleThreats(): void {
    this.showsThreats = !this.showsThreats;
    this.changed();
  }

  reveal(): void {
    this.#now.isRevealed = true;
    this.game.act("noteHint");
  }

  /** Gives the next step of the hint: the idea, the area, the move. In a task it comes from the proof. */
  async hint(): Promise<void> {
    const now = this.#now;
    now.hintStep++;
    this.game.act("noteHint");
    if (now.hintStep > 1) return;
    const request = this.game.request();
    const move = { ...request, opponent: "best", thinkMs: HINT_THINK_MS };
    const control = { signal: now.cancel.signal };
    try {
      const task = this.game.view.task && (await poseTask(request.position, control.signal));
      now.hint = (task?.solution ?? (await ask({ move }, control)).move).played;
    } catch {
      now.hintStep = 0;
    }
    if (now === this.#last) this.changed(this.text);
  }

  draw(board: Board): void {
    const { view } = this.game;
    const now = this.#now;
    const { point: move = "", reason: hinted } = now.hint ?? {};
    const showsMove = now.hintStep === HINT_STEPS;
    const reason = now.hintStep > 0 ? showsMove && hinted : this.#said?.drawn;
    const { lines, proof = [] } = reason || {};
    board.draw("reason", {
      tone: "soft",
      lines,
      box: now.hintStep === 2 ? areaRound(move, view) : undefined,
      // Only a hint leaves the rest of a combination to be found.
      labels: showsMove ? undefined : numbered(proof),
    });
    board.draw("hint", { tone: "accent", rings: showsMove ? [move] : [] });

    const isWanted = this.showsThreats && !view.outcome;
    if (isWanted && now.threats === undefined) void this.#findThreats(now);
    const threats = isWanted ? now.threats : null;
    const values = threats?.values.map(([point, value]): [string, string] => [
      point,
      say(view, value > 0 ? "value.win" : value < 0 ? "value.loss" : "value.draw"),
    ]);
    for (const mark of ["x", "o"] as const) {
      const { lines, forks = [], wins = [] } = threats?.[mark] ?? {};
      const rings = values?.length ? [] : [...wins, ...forks];
      const labels = new Map(mark === "x" && proof.length === 0 ? values : []);
      board.draw(`threats-${mark}`, { tone: mark, lines, rings, labels });
    }
  }

  async #findThreats(now: Moment): Promise<void> {
    now.threats = null;
    const asked = ask({ threats: this.game.view.position }, { signal: now.cancel.signal });
    now.threats = (await asked.catch(() => null))?.threats ?? null;
    if (now === this.#last) this.changed();
  }

  get #now(): Moment {
    const { cells, turn, rule, round } = this.game.view;
    const position = [cells, turn, rule, round].join();
    if (this.#last?.position === position) return this.#last;
    this.#last?.cancel.abort();
    return (this.#last = { position, cancel: new AbortController(), hintStep: 0 });
  }

  get #explained(): { reason: Reason; remark?: Remark } | undefined {
    const { cells, outcome } = this.game.view;
    return this.voice && !outcome ? this.#reasons.get(cells) : undefined;
  }

  /** The computer's words, and the reason to draw with them. */
  get #said(): { words: string; drawn?: Reason } | undefined {
    const { view } = this.game;
    const { reason, remark } = this.#explained ?? {};
    if (!reason || this.#now.hintStep > 0) return undefined;
    if (this.voice === "player" && !this.#now.isRevealed)
      return (
        remark && { words: say(view, remark.key), drawn: remark.showsRows ? reason : undefined }
      );
    if (this.hasSecret || ESTIMATES.includes(reason.code)) return undefined;
    return { words: wordReason(view, reason).text, drawn: reason };
  }
}

function wordHint(view: View, reason: Reason): string {
  const { code } = reason;
  const isQuiet = code === "build" || code === "hinder";
  return isQuiet ? say(view, `hint.${code}`) : wordReason(view, reason).text;
}

/** The corners of a square that holds `point`, which is not always in the same part of it. */
function areaRound(point: string, view: View): string[] | undefined {
  const index = indexOf(point, view);
  if (index === null) return undefined;
  const side = Math.min(AREA_SIDE, view.width - 1, view.height - 1);
  const [column, row] = placeOf(index, view);
  const start = (at: number, shift: number, length: number): number =>
    Math.max(0, Math.min(length - side, at - (shift % side)));
  const first =
    start(row, index + view.ply, view.height) * view.width + start(column, row, view.width);
  return [first, first + (side - 1) * (view.width + 1)].map((corner) => nameOf(corner, view));
}
