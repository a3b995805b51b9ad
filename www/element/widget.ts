// What is inside the element's shadow root: a board, a status line and buttons, kept in step with a game.

import { Board, type Look } from "./board/board";
import type { Drawing } from "./board/drawing";
import { Input } from "./board/input";
import { onCellClick } from "./click";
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

export class Widget {
  readonly board = new Board();
  readonly input: Input;
  readonly autoplay: Autoplay;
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
    const { headline, detail } = statusOf(this.game);
    const { aim } = this.board;
    return {
      headline,
      detail:
        aim === null
          ? this.#remark || detail
          : say("moved.aim", { point: nameOf(aim, this.game.view) }),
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
    this.render();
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
    const lines = appearance.isStill ? [] : (outcome?.lines ?? (voidRow ? [voidRow.line] : []));
    const tone = outcome?.by === "line" ? "win" : "foul";
    this.board.draw("result", {
      tone,
      lines,
      rings: view.game === "gomoku" && outcome ? lines.flat() : [],
    });
    this.board.render(view, appearance, this.#isOpen);

    this.#panel.hidden = appearance.isStill;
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
    const names = named ?? (view.study ? REPLAY_CONTROLS : forPlay);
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
      const point = nameOf(index, this.game.view);
      if (foul) this.board.draw("refusal", { tone: "foul", lines, rings: [point] });
      if (foul) this.remark(say("foul.refused", { point, foul: say(`foul.${foul}`) }));
      else if (code === "internal") this.remark(say("error.internal"));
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
    const { cause, error, played, byComputer, ended } = change;
    if (error)
      return this.remark(error.code === "internal" ? say("error.internal") : `${error.message}.`);
    if (cause === "thinking" || (cause.startsWith("tick") && !ended)) return this.render();

    const news = newsOf(this.game.view, change);
    // A stone shows itself; a pass or a choice of colour has to be said.
    this.#remark = (played ? played.index === null : byComputer) && !ended ? news : "";
    this.board.draw("refusal", null);
    this.board.aim = null;
    this.render();
    const { headline, detail } = statusOf(this.game);
    setText(this.#spoken, this.#isHeard ? [news, headline, detail].filter(Boolean).join(" ") : "");
  }

  /** A board that starts or plays by itself must not talk over the page that is being read. */
  get #isHeard(): boolean {
    if (this.#appearance?.isStill) return false;
    const actsByItself = !this.#appearance || this.autoplay.isPlaying;
    return !actsByItself || this.element.matches(":focus-within");
  }
}
