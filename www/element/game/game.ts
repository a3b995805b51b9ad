// One board's game over time: it passes actions to Rust, runs the computer's turns and the clock,
// and tells its listeners. It holds no rule.

import type { Language } from "../../wording/languages";
import { aborted, messageOf, refusal } from "../../common/errors";
import { isFlawless } from "../../common/opponents";
import { indexOf, nameOf } from "../../common/points";
import type {
  Action,
  Entry,
  GameSetup,
  Notice,
  Options,
  OutlineItem,
  Reply,
  Request,
  Snapshot,
  StudySource,
  View,
} from "../../common/types";
import type { Session as RustSession } from "../../generated/site/inarow.js";
import { Session } from "../core/session";
import type { BotFunction, MoveResult } from "../public";
import { say } from "../wording";
import { ask } from "../worker/client";
import { nameOfAction, type Change } from "./change";
import { learnersReply } from "./learner";
import { ponder } from "./pondering";
import { askReferee, poseTask } from "./referee";
import { rehearse } from "./rehearsal";
import { moveResult } from "./results";
import { Ticker, abortion, sleep } from "./timers";

/** A reply that lands sooner than this after a click is hard to follow. */
const REPLY_PAUSE_MS = 350;
/** Work on the reply waits this long, so that the person's move is painted first. */
const PAINT_MS = 20;
/** Saying "thinking" sooner than this only flickers. */
const SLOW_THOUGHT_MS = 500;
const CLOCK_TICK_MS = 200;
/** Up to this many cells, the computer answers on the page, with no worker. */
const TINY_BOARD_CELLS = 9;

interface Thought {
  result: Promise<MoveResult>;
  cancel: AbortController;
  hurry: AbortController;
  isSlow: boolean;
  /** The worker or the network is still on its way, or the reply is ready early, so the clock stands still. */
  isWaiting: boolean;
}

let gamesBegun = 0;

export class Game {
  language: Language = "en";
  /** Plays in place of the built-in opponent. */
  learner: BotFunction | null = null;
  #session: Session | null = null;
  #thought: Thought | null = null;
  #pondering: AbortController | null = null;
  /** Tells the worker which moves belong to one game. */
  #number = 0;
  /** The solver's first look at a task. */
  #posing: { done?: Promise<void>; cancel: AbortController } | null = null;
  #isSuspended = false;
  /** Whether the computer owes a move that a suspension put off. */
  #owesReply = false;
  /** Whether the move being worked out, and the one before it, lacked the network. */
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

  /** Whether the computer's last move lacked the network. */
  get hasMovedWeaker(): boolean {
    return this.#wasWeaker;
  }

  /** Whether a person may put a stone on the position on show. */
  get awaitsPerson(): boolean {
    const { outcome, options, isAway, isComputerTurn, isTaskOver } = this.view;
    if (isTaskOver || outcome || options.length > 0) return false;
    return isAway || (!isComputerTurn && !this.isThinking);
  }

  /** Returns a function that stops the listening. */
  listen(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Replaces the game. If the set-up is refused, the old one stays. */
  start(setup: GameSetup): void {
    this.#replace(Session.start(setup));
  }

  restore(snapshot: Snapshot): void {
    this.#replace(Session.restore(snapshot));
  }

  /** Opens a saved game to look through. */
  study(snapshot: Snapshot): void {
    this.#replace(Session.study(snapshot));
  }

  /** Opens a study to write on. This and the next three need the site's build. */
  openStudy(source: StudySource): void {
    this.#replace(Session.toWrite(source));
  }

  /** Carries out entries that were made elsewhere: all of them, or none. */
  replay(entries: Entry[]): void {
    const before = this.view;
    this.#started.replay(entries);
    this.#changed(before, { cause: "replay" });
  }

  /** The tree of moves in reading order, or as much of it as lies near the listed line. */
  outline(): OutlineItem[] {
    return this.#started.read((rust) => rust.outline());
  }

  /** The kinds of thing that `save` leaves out in this format. */
  losses(format: string): string[] {
    return this.#started.read((rust) => rust.losses(format));
  }

  load(text: string): void {
    this.#started.change((rust) => rust.load(text));
    this.#begin();
  }

  /** What a person should be told about the text that the game was just read from. */
  notices(): Notice[] {
    return this.#started.read((rust) => rust.notices());
  }

  /** Asks Rust something that changes nothing. */
  readonly read: Session["read"] = (work) => this.#started.read(work);

  save(format: string): string {
    return this.#started.read((rust) => rust.save(format));
  }

  /** The fields of a share link. */
  link(): Options {
    return this.#started.read((rust) => rust.link());
  }

  /** The question that the computer would be asked where the game stands. */
  request(): Request {
    return this.#started.read((rust) => rust.request());
  }

  /** A move is near. If the network may answer it, its engine starts now. */
  prepare(): void {
    const view = this.#session?.view;
    if (view && isFlawless(view.opponent) && !view.task && !view.isOver) rehearse(this.#started);
  }

  /** Plays one move, with no reply. */
  play(point: string | number): void {
    if (typeof point === "number" && !(point in Array.from(this.view.cells))) {
      throw refusal(
        "off-board",
        `cell ${point} is off the board; use 0 to ${this.view.cells.length - 1}`,
      );
    }
    const move = typeof point === "number" ? nameOf(point, this.view) : String(point);
    this.#carryOut("play", (rust) => rust.play(move));
    // In a task every move gets its ruling, however it was played.
    if (this.view.task) this.respond();
  }

  /** Carries out a person's action, and lets the computer answer it. */
  act(action: Action): void {
    this.#carryOut(nameOfAction(action), (rust) => rust.act(action));
    this.respond();
  }

  /** Lets the computer move if it is its turn, and passes for a person who has no move. */
  respond(): void {
    const { isComputerTurn, mustPass, isAway, study, isTaskOver } = this.view;
    if (isTaskOver) return;
    if (this.#isSuspended) this.#owesReply = true;
    else if (isComputerTurn) this.makeMove(REPLY_PAUSE_MS).catch(() => undefined);
    else if (mustPass && !isAway && !study && !this.isThinking) this.act({ play: "pass" });
  }

  /** The opponent plays for the side to move. A cancelled move resolves with no point; a failed one is reported too. */
  makeMove(pauseMs = 0): Promise<MoveResult> {
    if (this.#thought) return this.#thought.result;
    if (this.view.isOver) return Promise.resolve(moveResult(this, { outcome: this.view.outcome }));
    this.#pondering?.abort();
    const [cancel, hurry] = [new AbortController(), new AbortController()];
    const control = { cancel, hurry, isSlow: false, isWaiting: false };
    const thought: Thought = Object.assign(control, { result: this.#think(control, pauseMs) });
    this.#thought = thought;
    sleep(SLOW_THOUGHT_MS, thought.cancel.signal).then(
      () => {
        thought.isSlow = true;
        this.#tell({ cause: "thinking" });
      },
      () => undefined,
    );
    this.#tell({ cause: "thinking" });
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
    this.#number = ++gamesBegun;
    this.#clock.run(false);
    this.#runClock();
    this.#posing?.cancel.abort();
    const cancel = new AbortController();
    const { task, cells, study } = this.view;
    // A task that is restored has its goal already.
    this.#posing = task && { cancel, done: task.posed ? undefined : this.#pose(cancel.signal) };
    if (cells.length <= TINY_BOARD_CELLS && !study && "requestIdleCallback" in globalThis)
      rehearse(this.#started, (run) => requestIdleCallback(run));
    this.#tell({ cause: "start" });
    this.respond();
  }

  async #pose(signal: AbortSignal): Promise<void> {
    try {
      const { posed } = await poseTask(this.view.position, signal);
      if (signal.aborted) return;
      this.#carryOut("pose", (rust) => rust.act({ pose: posed }));
      if (posed.goal === "win" || posed.goal === "defend") return;
      const cause = say({ language: "en" }, `task.none.${posed.goal}`);
      throw refusal("no-solution", `the task has no solution: ${cause}`);
    } catch (thrown) {
      if (!signal.aborted) this.#tell({ cause: "error", error: messageOf(thrown) });
    }
  }

  async #think(thought: Omit<Thought, "result">, pauseMs: number): Promise<MoveResult> {
    const { signal } = thought.cancel;
    const readyAt = performance.now() + pauseMs;
    try {
      // Lets the caller note this thought before anything can end it.
      await sleep(Math.min(pauseMs, PAINT_MS), signal);
      const request = this.request();
      const reply = await this.#decide(request, thought);
      if (!reply) {
        if (!signal.aborted) this.#stopThinking();
        return moveResult(this, {});
      }
      // The pause is for the person's sake, so the computer's clock does not pay for it.
      this.#holdClock(thought, true);
      const isBareRuling = this.view.task && !reply.played;
      await sleep(isBareRuling ? 0 : readyAt - performance.now(), signal);
      if (signal.aborted) return moveResult(this, {});
      return this.#answer(request, reply);
    } catch (thrown) {
      if (signal.aborted) return moveResult(this, {});
      this.#stopThinking();
      this.#tell({ cause: "error", error: messageOf(thrown) });
      throw thrown;
    }
  }

  async #decide(request: Request, thought: Omit<Thought, "result">): Promise<Reply | null> {
    const { view, learner } = this;
    const { signal } = thought.cancel;
    if (signal.aborted) throw aborted();
    this.#isWeaker = false;
    if (this.#posing) {
      await this.#posing.done;
      return askReferee(this.view, request.position, signal);
    }
    if (learner && view.phase.name === "move" && !view.mustPass)
      return Promise.race([learnersReply(learner, view), abortion(signal)]);
    this.#holdClock(thought, true);
    const control = {
      signal,
      hurry: thought.hurry.signal,
      game: this.#number,
      onStart: () => this.#holdClock(thought, false),
      onWeaker: () => (this.#isWeaker = true),
    };
    return (await ask({ move: request }, control)).move;
  }

  #answer({ number }: Request, { action, played }: Reply): MoveResult {
    const before = this.view;
    this.#started.change((rust) => rust.reply(number, action));
    const { outcome, isComputerTurn, mustPass, task } = this.view;
    const isWeaker = this.#isWeaker && !this.#wasWeaker;
    this.#wasWeaker = this.#isWeaker;
    this.#changed(before, {
      cause: nameOfAction(action),
      byComputer: true,
      before,
      played,
      isWeaker,
    });
    // In an opening the computer may have several things to do in a row.
    if (mustPass || (isComputerTurn && (before.isComputerTurn || task))) this.respond();
    else this.#ponder();
    return moveResult(this, { played, outcome });
  }

  #ponder(): void {
    const { opponent, cells, phase, task, isOver } = this.view;
    const searches = opponent === "best" && cells.length > TINY_BOARD_CELLS && !this.learner;
    const isPlaying = phase.name === "move" && !task && !isOver && !this.#isSuspended;
    if (!searches || !isPlaying || !this.awaitsPerson || this.#isWeaker) return;
    ponder(this.request(), this.#number, (this.#pondering = new AbortController()));
  }

  #carryOut(cause: Change["cause"], act: (rust: RustSession) => void): void {
    this.#chargeClock();
    const before = this.view;
    this.#started.change(act);
    // A fifth move that is offered is played like a stone, and places none.
    if (cause === "play" && before.phase.name === "offer") cause = "choose";
    const point = cause === "play" ? this.view.position.moves.at(-1) : undefined;
    const played = point
      ? { point, index: indexOf(point, before), mark: before.turn, reason: null }
      : null;
    this.#changed(before, { cause, played, entry: this.#started.entry });
  }

  #chargeClock(): void {
    if (!this.#clock.isRunning) return;
    const [before, tick] = [this.view, this.#clock.read()];
    this.#started.change((rust) => rust.act({ tick }));
    this.#changed(before, { cause: "tick" });
  }

  #changed(before: View, change: Change): void {
    const { view } = this;
    if (view.requestNumber !== before.requestNumber) this.#stopThinking();
    if (view.round !== before.round) this.#number = ++gamesBegun;
    this.#runClock();
    const ended = view.isOver && (Boolean(change.played) || (!view.study && !before.isOver));
    this.#tell({ ...change, ended, solved: isSolved(view) && !isSolved(before) });
  }

  #holdClock(thought: Pick<Thought, "isWaiting">, isWaiting: boolean): void {
    this.#chargeClock();
    thought.isWaiting = isWaiting;
    this.#runClock();
  }

  #runClock(): void {
    const isHeld = this.#isSuspended || this.#thought?.isWaiting;
    this.#clock.run(!isHeld && this.#session?.view.clock?.running != null);
  }

  #stopThinking(): void {
    this.#pondering?.abort();
    this.#thought?.cancel.abort();
    this.#thought = null;
    this.#runClock();
  }

  #tell(change: Change): void {
    for (const listener of [...this.#listeners]) listener(change);
  }
}

const isSolved = ({ task }: View): boolean => task?.judgement?.verdict === "solved";
