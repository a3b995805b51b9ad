// One board's game over time: it passes actions to Rust, runs the computer's turns and the clock,
// and tells its listeners. It holds no rule.

import type { Language } from "../../wording/languages";
import { aborted, messageOf, refusal } from "../core/errors";
import { indexOf, nameOf } from "../core/points";
import { Session } from "../core/session";
import type {
  Action,
  Answer,
  Message,
  Notice,
  Options,
  ReasonData,
  Request,
  Snapshot,
  View,
} from "../core/types";
import type { Mark, MoveFunction, MoveResult } from "../public";
import { answerRequest, rehearseQuickAnswer } from "../worker/client";
import { askLearner } from "./learner";
import { moveResult } from "./results";
import { Ticker, abortion, sleep } from "./timers";

/** A reply that lands sooner than this after a click is hard to follow. */
const REPLY_PAUSE_MS = 350;
/** Work on the reply waits this long, so that the person's move is painted first. */
const PAINT_MS = 20;
/** Saying "thinking" sooner than this only flickers. */
const SLOW_THOUGHT_MS = 500;
const CLOCK_TICK_MS = 200;

export interface Played {
  point: string;
  index: number | null;
  mark: Mark;
  reason: ReasonData | null;
}

export interface Change {
  /** The action that was carried out, or what else happened. */
  cause: Action | "start" | "thinking" | "task" | "solved" | "error";
  byComputer?: boolean;
  played?: Played;
  /** Whether this change ended the game. */
  ended?: boolean;
  error?: Message;
  /** The computer has begun to move without the network's weights. */
  isWeaker?: boolean;
}

interface Thought {
  result: Promise<MoveResult>;
  cancel: AbortController;
  hurry: AbortController;
  isSlow: boolean;
}

export class Game {
  language: Language = "en";
  /** Plays in place of the built-in opponent. */
  learner: MoveFunction | null = null;
  /** Answers in place of any opponent; with `null`, no move is made. */
  referee: ((request: Request, signal: AbortSignal) => Promise<Answer | null>) | null = null;
  /** While set, a person may put no stone down. */
  isLocked = false;
  #session: Session | null = null;
  #thought: Thought | null = null;
  #isSuspended = false;
  /** Whether the computer owes a move that a suspension put off. */
  #owesReply = false;
  /** Whether the move being worked out, and the one before it, lacked the network's weights. */
  #isWeaker = false;
  #wasWeaker = false;
  readonly #listeners = new Set<(change: Change) => void>();
  readonly #clock = new Ticker(CLOCK_TICK_MS, () => this.#chargeClock());

  get hasStarted(): boolean {
    return this.#session !== null;
  }

  get view(): View {
    return Object.assign(this.#started.view, { language: this.language });
  }

  get snapshot(): Snapshot {
    return this.#started.snapshot;
  }

  get isThinking(): boolean {
    return this.#thought !== null;
  }

  get isThinkingLong(): boolean {
    return this.#thought?.isSlow ?? false;
  }

  /** Whether a person may put a stone on the position on show. */
  get awaitsPerson(): boolean {
    const { outcome, phase, isAway, isComputerTurn } = this.view;
    if (this.isLocked || outcome || phase.name === "choose") return false;
    return isAway || (!isComputerTurn && !this.isThinking);
  }

  /** Returns a function that stops the listening. */
  listen(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Replaces the game. If the options are refused, the old one stays. */
  start(options: Options): void {
    this.#replace(Session.start(options));
  }

  restore(snapshot: Snapshot): void {
    this.#replace(Session.restore(snapshot));
  }

  load(text: string): Notice[] {
    const notices = this.#started.load(text);
    this.#begin();
    return notices;
  }

  save(format: string): string {
    return this.#started.save(format);
  }

  /** The whole record as the code that goes in a share link. */
  linkCode(): string {
    return this.#started.linkCode();
  }

  /** The question that the computer would be asked where the game stands. */
  request(): Request {
    return this.#started.request();
  }

  /** Plays one move, with no reply. */
  play(point: string | number): void {
    if (typeof point === "number" && !(point in Array.from(this.view.cells))) {
      throw refusal(
        "off-board",
        `cell ${point} is off the board; use 0 to ${this.view.cells.length - 1}`,
      );
    }
    this.#carryOut(`play ${typeof point === "number" ? nameOf(point, this.view) : point}`);
  }

  /** Carries out a person's action, and lets the computer answer it. */
  act(action: Action): void {
    this.#carryOut(action);
    this.respond();
  }

  /** Lets the computer move if it is its turn, and passes for a person who has no move. */
  respond(): void {
    const { isComputerTurn, mustPass, isAway, study } = this.view;
    if (this.#isSuspended) this.#owesReply = true;
    else if (isComputerTurn) this.makeMove(REPLY_PAUSE_MS).catch(() => undefined);
    else if (mustPass && !isAway && !study && !this.isThinking) this.act("play pass");
  }

  /** The opponent plays for the side to move. A cancelled move resolves with no point; a failed one is reported too. */
  makeMove(pauseMs = 0): Promise<MoveResult> {
    if (this.#thought) return this.#thought.result;
    if (this.view.isOver) return Promise.resolve(moveResult(this, { outcome: this.view.outcome }));
    const control = { cancel: new AbortController(), hurry: new AbortController(), isSlow: false };
    const thought: Thought = Object.assign(control, { result: this.#think(control, pauseMs) });
    this.#thought = thought;
    sleep(SLOW_THOUGHT_MS, thought.cancel.signal).then(
      () => {
        thought.isSlow = true;
        this.tell({ cause: "thinking" });
      },
      () => undefined,
    );
    this.tell({ cause: "thinking" });
    return thought.result;
  }

  moveNow(): void {
    this.#thought?.hurry.abort();
  }

  /** Stops the search and the clock, and frees the wasm memory, until `resume`. */
  suspend(): void {
    this.#isSuspended = true;
    this.#owesReply ||= this.isThinking;
    this.#stopThinking();
    this.#clock.run(false);
    this.#session?.release();
  }

  resume(): void {
    if (!this.#isSuspended) return;
    const owesReply = this.#owesReply;
    this.#isSuspended = this.#owesReply = false;
    if (!this.#session) return;
    this.#runClock();
    if (owesReply) this.respond();
  }

  get #started(): Session {
    if (!this.#session) throw refusal("not-started", "the board has not started");
    return this.#session;
  }

  #replace(session: Session): void {
    this.#session?.release();
    this.#session = session;
    this.#begin();
  }

  #begin(): void {
    this.#stopThinking();
    this.#wasWeaker = false;
    this.#clock.run(false);
    this.#runClock();
    if (this.view.game === "tic-tac-toe" && !this.view.study) rehearseQuickAnswer();
    this.tell({ cause: "start" });
    this.respond();
  }

  async #think({ cancel, hurry }: Omit<Thought, "result">, pauseMs: number): Promise<MoveResult> {
    const { signal } = cancel;
    const readyAt = performance.now() + pauseMs;
    try {
      // Lets the caller note this thought before anything can end it.
      await sleep(Math.min(pauseMs, PAINT_MS), signal);
      const request = this.#started.request();
      const answer = await this.#decide(request, signal, hurry.signal);
      if (!answer) {
        if (!signal.aborted) this.#stopThinking();
        return moveResult(this, {});
      }
      // On the clock, the computer does not spend its time on a pause.
      await sleep(this.#clock.isRunning ? 0 : readyAt - performance.now(), signal);
      this.#chargeClock();
      if (signal.aborted) return moveResult(this, {});
      return this.#answer(request, answer);
    } catch (thrown) {
      if (signal.aborted) return moveResult(this, {});
      this.#stopThinking();
      this.tell({ cause: "error", error: messageOf(thrown) });
      throw thrown;
    }
  }

  async #decide(request: Request, signal: AbortSignal, hurry: AbortSignal): Promise<Answer | null> {
    const { view, learner } = this;
    if (signal.aborted) throw aborted();
    this.#isWeaker = false;
    if (this.referee) return this.referee(request, signal);
    if (!learner || view.phase.name !== "move" || view.mustPass)
      return answerRequest(request, { signal, hurry, onWeaker: () => (this.#isWeaker = true) });
    const index = await Promise.race([
      askLearner(learner, view.cells, view.turn),
      abortion(signal),
    ]);
    const move = nameOf(index, view);
    if (view.cells[index] !== "." || view.forbidden.includes(move)) {
      throw refusal("bot-illegal", `the opponent function chose cell ${index}, which is not free`);
    }
    return { action: `play ${move}`, move, index, mark: view.turn };
  }

  #answer(request: Request, answer: Answer): MoveResult {
    const before = this.view;
    this.#started.reply(request, answer.action);
    const { move, mark, index = null, reason = null } = answer;
    const { outcome, isComputerTurn, mustPass } = this.view;
    const played = move && mark ? { point: move, index, mark, reason } : undefined;
    const isWeaker = this.#isWeaker && !this.#wasWeaker;
    this.#wasWeaker = this.#isWeaker;
    this.#changed(before, { cause: answer.action, byComputer: true, played, isWeaker });
    // In a swap opening the computer may have several things to do in a row.
    if (mustPass || (isComputerTurn && before.isComputerTurn)) this.respond();
    return moveResult(this, { outcome, ...answer });
  }

  #carryOut(action: Action): void {
    this.#chargeClock();
    const before = this.view;
    this.#started.act(action);
    const point = action.startsWith("play ") ? this.view.line[this.view.ply - 1].move : undefined;
    const played = point
      ? { point, index: indexOf(point, before), mark: before.turn, reason: null }
      : undefined;
    this.#changed(before, { cause: action, played });
  }

  #chargeClock(): void {
    if (!this.#clock.isRunning) return;
    const before = this.view;
    const tick: Action = `tick ${this.#clock.read()}`;
    this.#started.act(tick);
    this.#changed(before, { cause: tick });
  }

  #changed(before: View, change: Change): void {
    const { view } = this;
    if (view.requestNumber !== before.requestNumber) this.#stopThinking();
    this.#runClock();
    const ended =
      view.isOver &&
      (view.study ? change.played !== undefined : !before.isOver || change.played !== undefined);
    this.tell({ ...change, ended });
  }

  #runClock(): void {
    this.#clock.run(!this.#isSuspended && this.view.clock?.running != null);
  }

  #stopThinking(): void {
    this.#thought?.cancel.abort();
    this.#thought = null;
  }

  tell(change: Change): void {
    for (const listener of [...this.#listeners]) listener(change);
  }
}
