// What is inside the element's shadow root: a board, a status line and buttons, kept in step with a game.

import { Board, type Look } from "./board/board";
import type { Drawing } from "./board/drawing";
import { Input } from "./board/input";
import { onCellClick } from "./click";
import { Advice } from "./coach/advice";
import { Task } from "./coach/task";
import { messageOf } from "./core/errors";
import { nameOf } from "./core/points";
import type { Action } from "./core/types";
import { html, setText } from "./dom";
import { Autoplay } from "./game/autoplay";
import type { Change, Game } from "./game/game";
import { ButtonRow } from "./panel/button-row";
import { control, dueCommands, type Command, type ControlName } from "./panel/commands";
import { clockText } from "./panel/clock-text";
import { newsOf, statusOf, type Status } from "./panel/status";
import { say, seatName } from "./wording";

/** Everything that the attributes say about appearance. */
export interface Appearance extends Look {
  /** `null` leaves the choice of buttons to the game. */
  controls: ControlName[] | null;
  annotations: Drawing;
}

const REPLAY_CONTROLS: ControlName[] = ["first", "previous", "next", "last", "autoplay"];
const TASK_CONTROLS: ControlName[] = ["undo", "hint", "restart"];

export class Widget {
  readonly board = new Board();
  readonly input: Input;
  readonly autoplay: Autoplay;
  readonly advice: Advice;
  task: Task | null = null;
  readonly element: HTMLElement;
  /** What a chosen cell does. The site puts its own in place for the menu and the editor. */
  pick = (index: number): void => onCellClick(this.game, index);
  /** Called after each drawing, for whoever shows the status and the buttons elsewhere. */
  onRender: (() => void) | null = null;

  readonly #headline = html("strong");
  readonly #detail = html("span");
  readonly #clocks = html("div", { class: "clocks", part: "clocks", role: "timer" });
  readonly #buttons = new ButtonRow();
  readonly #panel = html(
    "div",
    { class: "panel", part: "panel" },
    html("p", { class: "status", part: "status" }, this.#headline, " ", this.#detail),
    this.#buttons.element,
  );
  readonly #spoken = html("div", { class: "spoken", role: "status" });
  #appearance: Appearance | null = null;
  /** Stands in for the status's detail until the game changes. */
  #remark = "";

  constructor(
    readonly game: Game,
    readonly restart: () => void,
  ) {
    this.element = html(
      "div",
      { class: "widget" },
      this.board.frame,
      this.#clocks,
      this.#panel,
      this.#spoken,
    );
    this.autoplay = new Autoplay(game, () => this.render());
    this.advice = new Advice(game, (words) => {
      if (words) setText(this.#spoken, words);
      this.render();
    });
    this.input = new Input(this.board, {
      canAim: (index) => this.#isOpen && game.view.cells[index] === ".",
      aimed: () => this.render(),
      pick: (index) => this.#picked(index),
      step: (moves) => this.#step(moves),
    });
    this.#buttons.element.addEventListener("keydown", (event) => {
      const moves = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (moves && game.view.study && this.#step(moves)) event.stopPropagation();
    });
    game.listen((change) => this.#follow(change));
  }

  get status(): Status {
    const { headline, detail } = this.task?.status ?? statusOf(this.game);
    const { view } = this.game;
    const { aim } = this.board;
    // Why a row does not win matters more than the computer's reason.
    const isAdvised = !view.voidRow || this.advice.hintStep > 0;
    return {
      headline,
      detail:
        aim === null
          ? this.#remark || (isAdvised && this.advice.text) || detail
          : say(view, "moved.aim", { point: nameOf(aim, view) }),
    };
  }

  get dueCommands(): Command[] {
    return dueCommands(this);
  }

  control(name: ControlName): Command {
    return control(this, name);
  }

  /** `null` while the attributes cannot be shown. */
  setAppearance(appearance: Appearance | null): void {
    this.#appearance = appearance;
    this.board.draw("author", appearance?.annotations ?? null);
    // The site has no buttons in the board, and makes this choice itself.
    if (!this.onRender) this.advice.showsReasons = appearance?.controls?.includes("why") ?? false;
    this.render();
  }

  /** Makes a task of the position on show, or ends the one there is. */
  setTask(isTask: boolean): void {
    this.task?.end();
    this.task = isTask ? new Task(this.game) : null;
    this.board.draw("task", null);
    this.render();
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

  /** Shows a sentence under the status, and speaks it, until the game next changes. */
  remark(text: string): void {
    this.#remark = text;
    setText(this.#spoken, text);
    this.render();
  }

  render(): void {
    const appearance = this.#appearance;
    if (!appearance || !this.game.hasStarted) return;
    const { view } = this.game;
    const { outcome, voidRow } = view;
    this.element.lang = view.language;
    const lines = appearance.isStill ? [] : (outcome?.lines ?? (voidRow ? [voidRow.line] : []));
    const tone = outcome?.by === "line" ? "win" : "foul";
    this.board.draw("result", {
      tone,
      lines,
      rings: view.game === "gomoku" && outcome ? lines.flat() : [],
    });
    this.advice.draw(this.board);
    this.task?.draw(this.board);
    this.board.render(view, appearance, this.#isOpen);

    this.#panel.hidden = appearance.isStill;
    const isCoached = appearance.controls?.some((name) => /hint|why|threats/.test(name));
    this.#panel.classList.toggle("coached", Boolean(isCoached || this.task));
    const { headline, detail } = this.status;
    setText(this.#headline, headline);
    setText(this.#detail, detail);
    this.#renderClocks();
    this.#buttons.show(appearance.isStill ? [] : this.#offers(appearance.controls));
    this.onRender?.();
  }

  get #isOpen(): boolean {
    return this.#appearance?.isStill === false && this.game.awaitsPerson;
  }

  /** Even with no controls, a swap opening must be answerable. */
  #offers(named: ControlName[] | null): Command[] {
    const { view } = this.game;
    const due = this.dueCommands.map((command, at) => ({
      ...command,
      isPrimary: at === 0 && !command.name.startsWith("take"),
    }));
    if (view.phase.name === "choose" && due.length > 1) return due;
    if (named?.length === 0) return [];
    if (this.board.aim !== null) return due;
    const forPlay: ControlName[] =
      view.rule === "renju" ? ["pass", "undo", "restart"] : ["undo", "restart"];
    const names = named ?? (this.task ? TASK_CONTROLS : view.study ? REPLAY_CONTROLS : forPlay);
    return view.isAway
      ? [this.control("previous"), ...due]
      : names.map((name) => this.control(name));
  }

  #renderClocks(): void {
    const { view } = this.game;
    const clocks = view.clock?.remaining.map((ms, seat) =>
      html(
        "span",
        { class: seat === view.clock?.running && "running" },
        `${seatName(view, seat)} ${clockText(ms)}`,
      ),
    );
    this.#clocks.hidden = !clocks;
    this.#clocks.replaceChildren(...(clocks ?? []));
  }

  #picked(index: number): void {
    if (this.#appearance?.isStill !== false) return;
    this.autoplay.set(false);
    try {
      this.pick(index);
    } catch (thrown) {
      const { code, foul, lines = [] } = messageOf(thrown);
      const { view } = this.game;
      const point = nameOf(index, view);
      if (foul) this.board.draw("refusal", { tone: "foul", lines, rings: [point] });
      if (foul) this.remark(say(view, "foul.refused", { point, foul: say(view, `foul.${foul}`) }));
      else if (code === "internal") this.remark(say(view, "error.internal"));
    }
  }

  #step(moves: number): boolean {
    const { study, game } = this.game.view;
    const command = this.control(moves < 0 ? "previous" : "next");
    // An embedded game has no move list, so there the keys stay the page's own.
    const steps = study || (game === "gomoku" && this.onRender !== null);
    if (steps && command.isEnabled) command.run();
    return steps;
  }

  #follow(change: Change): void {
    const { cause, error, played, byComputer, ended, isWeaker } = change;
    const { view } = this.game;
    if (error?.code === "no-solution") return this.render();
    if (error)
      return this.remark(
        error.code === "internal" ? say(view, "error.internal") : `${error.message}.`,
      );
    if (cause === "thinking" || (cause.startsWith("tick") && !ended)) return this.render();

    this.advice.follow(change);
    this.task?.follow(change);
    const news = newsOf(this.game.view, change);
    // A stone shows itself; a pass or a choice of colour has to be said.
    this.#remark = (played ? played.index === null : byComputer) && !ended ? news : "";
    if (isWeaker) this.#remark = say(view, "error.no-network");
    this.board.draw("refusal", null);
    if (cause !== "task") this.board.aim = null;
    this.render();
    const { headline, detail } = this.status;
    const words = [...new Set([news, headline, detail])].filter(Boolean).join(" ");
    setText(this.#spoken, this.#isHeard ? words : "");
  }

  /** A board that starts or plays by itself must not talk over the page that is being read. */
  get #isHeard(): boolean {
    if (this.#appearance?.isStill) return false;
    const actsByItself = !this.#appearance || this.autoplay.isPlaying || this.task?.isUntouched;
    return !actsByItself || this.element.matches(":focus-within");
  }
}
