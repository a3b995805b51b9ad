// What is inside the element's shadow root: a board, a status line and buttons, kept in step with a game.

import type { Appearance, Status } from "../common/appearance";
import { usualControls, type ButtonName, type ControlName } from "../common/attribute-names";
import { ButtonRow, type Command, type Offer } from "../common/button-row";
import { html, setText } from "../common/dom";
import { guardDoubleTaps } from "../common/double-taps";
import type { Drawing } from "../common/drawing";
import { messageOf } from "../common/errors";
import { indexOf, nameOf } from "../common/points";
import type { Action, View } from "../common/types";
import type { Slots } from "../wording/phrase";
import { Board } from "./board/board";
import { Input } from "./board/input";
import { onCellClick } from "./click";
import { Advice } from "./coach/advice";
import { taskDrawing } from "./coach/task";
import { Autoplay } from "./game/autoplay";
import type { Change } from "./game/change";
import type { Game } from "./game/game";
import { Rounds } from "./game/rounds";
import { buttonsOf, control, dueCommands } from "./panel/commands";
import { choiceNews, offerLabel, openingDrawing } from "./panel/opening";
import { clocksOf, scoreOf } from "./panel/seats";
import { newsOf, statusOf } from "./panel/status";
import { playSoundsFor } from "./sounds";
import { say } from "./wording";

const DOUBLE_CLICK_MS = 500;

/** Takes the cells that a person chooses, in place of the game. */
export interface CellTaker {
  pick(index: number): void;
  /** Takes a finger's first tap too. Without this, the board aims as usual. */
  aim?(index: number): void;
  /** Takes an opening's choices too. */
  choose?(choice: string): void;
  /** Then the board shows no stone under the pointer. */
  placesNothing?: boolean;
}

function recordDrawing({ notes: { labels, marks, lines, glyph }, position }: View): Drawing {
  const ends = (areArrows: boolean): string[][] =>
    lines.filter(({ isArrow }) => isArrow === areArrows).map(({ from, to }) => [from, to]);
  const badge = glyph ? ([position.moves.at(-1) ?? "", glyph] as [string, string]) : undefined;
  return {
    tone: "note",
    labels: new Map(labels),
    marks,
    lines: ends(false),
    arrows: ends(true),
    badge,
  };
}

export class Widget {
  readonly board = new Board();
  readonly input: Input;
  readonly autoplay: Autoplay;
  readonly advice: Advice;
  readonly rounds: Rounds;
  readonly element: HTMLElement;
  /** Whether the reader has turned the control `sound` off. */
  isMuted = false;
  declaring = 4;

  readonly #headline = html("strong");
  readonly #detail = html("span");
  readonly #clocks = html("div", { class: "clocks", part: "clocks", role: "timer" });
  readonly #score = html("div", { class: "score", part: "score", role: "group" });
  readonly #buttons = new ButtonRow();
  readonly #comment = html("p", { class: "comment", part: "comment", tabindex: 0 });
  readonly #panel = html(
    "div",
    { class: "panel", part: "panel" },
    this.#score,
    this.#comment,
    html("p", { class: "status", part: "status" }, this.#headline, " ", this.#detail),
    this.#buttons.element,
  );
  readonly #spoken = html("div", { class: "spoken", role: "status" });
  readonly #followers: (() => void)[] = [];
  #appearance: Appearance | null = null;
  #taker: CellTaker | null = null;
  /** Stands in for the status's detail until the game changes. */
  #note = "";
  /** What the computer last chose in an opening. It goes before the detail until the person acts. */
  #chosen = "";
  #lastOffer = { index: -1, time: 0 };

  constructor(
    readonly game: Game,
    restart: () => void,
  ) {
    this.element = html(
      "div",
      { class: "widget" },
      this.board.frame,
      this.#clocks,
      this.#panel,
      this.#spoken,
    );
    guardDoubleTaps(this.element);
    this.rounds = new Rounds(game, restart);
    this.autoplay = new Autoplay(game, this.board.frame, () => this.render());
    this.advice = new Advice(game, (words) => {
      if (words) setText(this.#spoken, words);
      this.render();
    });
    this.input = new Input(this.board, {
      canAim: (index) =>
        Boolean(this.#appearance?.confirmsTouch) &&
        this.#isOpen &&
        game.view.cells[index] === "." &&
        !game.view.barred.includes(nameOf(index, game.view)) &&
        // Following the record changes nothing, so it needs no second tap.
        !game.view.continuations.some(({ move }) => indexOf(move, game.view) === index),
      aim: (index) =>
        index !== null && this.#taker?.aim ? this.#taker.aim(index) : this.aim(index),
      pick: (index) => this.pick(index),
      step: (moves) => this.#step(moves),
    });
    this.#buttons.element.addEventListener("keydown", (event) => {
      const moves = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (moves && game.view.study && this.#step(moves)) event.stopPropagation();
    });
    for (const approach of ["pointerenter", "focusin"])
      this.board.frame.addEventListener(approach, () => game.prepare());
    game.listen((change) => this.#follow(change));
  }

  get status(): Status {
    const { headline, detail } = statusOf(this.game);
    const { view } = this.game;
    const { remark } = this;
    if (remark) return { headline, detail: say(view, "reason.said", { reason: remark }) };
    const { aim } = this.board;
    if (aim !== null) return { headline, detail: this.#about(aim, "moved.aim").shown };
    // Why a row does not win matters more than the computer's reason.
    const isAdvised = !view.voidRow || this.advice.hintStep > 0;
    const wayBack = this.rounds.canBringBack
      ? say(view, "moved.restart", { undo: say(view, "button.undo") })
      : "";
    const plain = `${this.#chosen} ${detail}`.trim();
    const advice = isAdvised && this.advice.text;
    return { headline, detail: this.#note || advice || plain || wayBack || this.#reminder };
  }

  /** Shown whenever there is nothing else to say, but read aloud only while it is news. */
  get #reminder(): string {
    return this.game.hasMovedWeaker ? say(this.game.view, "error.no-network") : "";
  }

  /** The computer's words about its last move, unless something matters more. */
  get remark(): string {
    return this.#note || this.#chosen || this.game.view.voidRow ? "" : this.advice.remark;
  }

  get dueCommands(): Offer[] {
    return dueCommands(this);
  }

  control(name: ButtonName): Command {
    return control(this, name);
  }

  get appearance(): Appearance | null {
    return this.#appearance;
  }

  /** `null` while the attributes cannot be shown. */
  setAppearance(appearance: Appearance | null): void {
    this.#appearance = appearance;
    // The first layer lies under all the others.
    this.board.draw("record", { tone: "note" });
    this.board.draw("author", appearance?.annotations ?? null);
    this.render();
  }

  /** `follower` is called after each drawing. */
  followRenders(follower: () => void): void {
    this.#followers.push(follower);
  }

  /** `null` gives the cells back to the game. */
  giveCellsTo(taker: CellTaker | null): void {
    this.#taker = taker;
  }

  /** Marks the cell that a finger has chosen and not yet confirmed. */
  aim(index: number | null): void {
    this.board.aim = index;
    if (index !== null) setText(this.#spoken, this.#about(index, "moved.aim").spoken);
    this.render();
  }

  /** Does what a click on the cell does, and says why if the move is refused. */
  pick(index: number): void {
    if (!this.#takesStones || this.#repeatsOffer(index)) return;
    this.autoplay.set(false);
    try {
      if (this.#taker) this.#taker.pick(index);
      else onCellClick(this.game, index);
    } catch (thrown) {
      const { code, foul, fields } = messageOf(thrown);
      const { view } = this.game;
      if (code === "internal") this.note(say(view, "error.internal"));
      if (code === "opening-rule") this.#explainBreach(nameOf(index, view), fields?.offer);
      if (!foul) return;
      const [point, [kind, lines]] = [nameOf(index, view), foul];
      this.board.draw("refusal", { tone: "foul", lines, rings: [point] });
      const words = this.#about(index, "foul.refused", { foul: say(view, `foul.${kind}`) });
      this.note(words.shown, words.spoken);
    }
  }

  /** Draws on layers of the caller's own, without rendering anything else. */
  annotate(layers: Record<string, Drawing>): void {
    for (const [layer, drawing] of Object.entries(layers)) this.board.draw(layer, drawing);
    if (this.#appearance) this.board.render(this.game.view, this.#appearance, this.#isOpen);
  }

  /** A person's own action, which takes over from autoplay. */
  act(action: Action): void {
    this.autoplay.set(false);
    this.game.act(action);
  }

  /** The button is about to go, and the focus would pass to one that ends the game. */
  choose(choice: string): void {
    const root = this.element.getRootNode() as ShadowRoot;
    if ((root.activeElement ?? document.activeElement)?.matches(":focus-visible"))
      this.board.focus();
    if (this.#taker?.choose) this.#taker.choose(choice);
    else this.act({ choose: choice });
  }

  /** Shows a sentence under the status, and speaks it, until the game next changes. */
  note(text: string, spoken = text): void {
    this.#note = text;
    setText(this.#spoken, spoken);
    this.render();
  }

  render(): void {
    const appearance = this.#appearance;
    if (!appearance || !this.game.hasStarted) return;
    const { view } = this.game;
    const { outcome, voidRow } = view;
    this.element.lang = view.language;
    const lines = appearance.isStill ? [] : (outcome?.lines ?? (voidRow ? [voidRow[1]] : []));
    const tone = outcome?.by === "line" ? "win" : "foul";
    this.board.draw("result", {
      tone,
      lines,
      rings: view.game === "gomoku" && outcome ? [...new Set(lines.flat())] : [],
    });
    this.board.draw("record", recordDrawing(view));
    this.advice.draw(this.board);
    this.board.draw("opening", openingDrawing(view));
    this.board.draw("task", taskDrawing(view));
    this.board.render(view, appearance, this.#isOpen);

    this.#panel.hidden = appearance.isStill;
    const isCoached = appearance.controls?.some((name) => /hint|why|threats/.test(name));
    this.#panel.classList.toggle("coached", Boolean(isCoached || view.task));
    const { headline, detail } = this.status;
    setText(this.#headline, headline);
    setText(this.#detail, detail);
    setText(this.#comment, view.notes.comment);
    this.#comment.hidden = !view.hasComments;
    this.#clocks.hidden = !view.clock;
    this.#clocks.replaceChildren(...clocksOf(view));
    const showsScore = appearance.controls?.includes("score") && !view.study && !view.task;
    this.#score.hidden = !showsScore;
    this.#score.setAttribute("aria-label", say(view, "score.name"));
    this.#score.replaceChildren(...(showsScore ? scoreOf(view, this.rounds.score) : []));
    this.#buttons.show(appearance.isStill ? [] : this.#offers(appearance.controls));
    for (const follower of this.#followers) follower();
  }

  /** A double click on the last offer must not also keep it, which is the other player's choice. */
  #repeatsOffer(index: number): boolean {
    const [last, time] = [this.#lastOffer, performance.now()];
    if (index === last.index && time - last.time < DOUBLE_CLICK_MS) return true;
    if (this.game.view.phase.name === "offer") this.#lastOffer = { index, time };
    return false;
  }

  /** `twin` is the offer that `point` repeats. */
  #explainBreach(point: string, twin?: string): void {
    const { view } = this.game;
    const offer = offerLabel(view.offers.indexOf(twin ?? ""));
    this.board.draw("refusal", { tone: "foul", rings: twin === point ? [] : [point, twin ?? ""] });
    const key = twin ? "opening.symmetric" : view.zone ? "opening.outside" : "opening.keep.detail";
    this.note(twin === point ? "" : say(view, key, { offer }));
  }

  /** A point's name means nothing to the eye without coordinates, but a screen reader always needs it. */
  #about(
    index: number,
    key: "moved.aim" | "foul.refused",
    slots: Slots = {},
  ): { shown: string; spoken: string } {
    const { view } = this.game;
    const spoken = say(view, key, { ...slots, point: nameOf(index, view) });
    const shown = this.#appearance?.coordinates ? spoken : say(view, `${key}.unnamed`, slots);
    return { shown, spoken };
  }

  get #takesStones(): boolean {
    return this.#appearance?.isStill === false && !this.#appearance.isReadOnly;
  }

  get #isOpen(): boolean {
    return this.#takesStones && this.game.awaitsPerson && !this.#taker?.placesNothing;
  }

  /** Even with no controls, an opening's choices must be answerable. */
  #offers(named: ControlName[] | null): Offer[] {
    const { view } = this.game;
    const due = this.dueCommands;
    const names =
      named ?? usualControls(view.task ? "task" : view.study ? "replay" : "play", view.rule);
    if (due.length > 1) {
      const ways = (["undo", "redo"] as const).filter((name) => names.includes(name));
      return [...ways.map((name) => this.control(name)), ...due];
    }
    if (named?.length === 0) return [];
    if (this.board.aim !== null) return due;
    const steps: ButtonName[] = view.study ? ["previous", "next"] : ["previous"];
    if (view.isAway) return [...steps.map((name) => this.control(name)), ...due];
    const lacksWayBack = this.rounds.canBringBack && !names.includes("undo");
    const wayBack = lacksWayBack ? [{ ...this.control("undo"), isApart: true }] : [];
    return [...names.flatMap((name) => buttonsOf(this, name)), ...wayBack];
  }

  #step(moves: number): boolean {
    const command = this.control(moves < 0 ? "previous" : "next");
    // An embedded game has no move list, so there the keys stay the page's own.
    const steps = this.game.view.study || Boolean(this.#appearance?.stepsInPlay);
    if (steps && command.isEnabled) command.run();
    return steps;
  }

  #follow(change: Change): void {
    const { cause, error, played, byComputer, ended, isWeaker } = change;
    const { view } = this.game;
    if (error?.code === "no-solution") return this.render();
    if (error)
      return this.note(
        error.code === "internal"
          ? say(view, "error.internal")
          : error.message.replace(/(?<!\p{P})$/u, "."),
      );
    if (cause === "thinking" || (cause === "tick" && !ended)) return this.render();

    if (this.#appearance?.controls?.includes("sound") && !this.isMuted) playSoundsFor(change, view);
    this.advice.follow(change);
    const news = newsOf(this.game.view, change);
    const offered =
      byComputer &&
      view.offers.length > 0 &&
      say(view, "board.marked", { points: view.offers.join(", ") });
    // A stone shows itself; a pass or a choice has to be said.
    this.#note = played?.index === null && !ended ? news : "";
    this.#chosen = byComputer && !ended ? choiceNews(view, change) || this.#chosen : "";
    if (isWeaker) this.#note = this.#reminder;
    this.board.draw("refusal", null);
    if (cause !== "pose") this.board.aim = null;
    this.render();
    const { headline, detail } = this.status;
    const newDetail = (isWeaker || detail !== this.#reminder) && detail;
    const words = [...new Set([news, offered, headline, newDetail, view.notes.comment])]
      .filter(Boolean)
      .join(" ");
    setText(this.#spoken, this.#isHeard ? words : "");
  }

  /** A board that starts or plays by itself must not talk over the page that is being read. */
  get #isHeard(): boolean {
    if (this.#appearance?.isStill) return false;
    const { task, canUndo, assisted } = this.game.view;
    const isUntouchedTask = task && !canUndo && !assisted;
    const actsByItself = !this.#appearance || this.autoplay.isPlaying || isUntouchedTask;
    return !actsByItself || this.element.matches(":focus-within");
  }
}
