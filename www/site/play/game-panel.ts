// What stands around the board during a game.

import type { View } from "../../element/core/types";
import { html, setText } from "../../element/dom";
import { ButtonRow, type Offer } from "../../element/panel/button-row";
import type { Widget } from "../../element/widget";
import type { Site } from "../context";
import { ICONS, button, iconButton, offer } from "../shell/controls";
import { MoveList } from "../shell/move-list";
import { StatusLine } from "../shell/status-line";
import { gameName, opponentName, say } from "../wording";
import { Coaching, computerWon } from "./coaching";
import { isUnbeatable } from "./first-screen";
import { openGameMenu, type NewRound } from "./game-menu";
import { Scoreboard } from "./scoreboard";

/** The end's buttons appear under the finger that made the last move, so they wait this long. */
const END_GUARD_MS = 400;

export class GamePanel {
  readonly top: HTMLElement;
  readonly bottom: HTMLElement;
  readonly #title = html("h1");
  readonly #scoreboard: Scoreboard;
  readonly #status = new StatusLine();
  readonly #moves: MoveList;
  readonly #steps = new ButtonRow();
  readonly #buttons = new ButtonRow();
  readonly #coaching: Coaching;
  readonly #why: HTMLElement;
  #endedAt = -Infinity;

  constructor(
    private readonly site: Site,
    private readonly widget: Widget,
    private readonly newRound: NewRound,
  ) {
    this.#scoreboard = new Scoreboard(site.services, () => widget.act("reset-score"));
    this.#coaching = new Coaching(site, widget);
    this.#why = button(site.services.say("button.why"), () => this.#reveal(), { class: "quiet" });
    this.#moves = new MoveList(widget);
    const back = iconButton(ICONS.back, say("play.back"), () => site.router.go(""));
    const menu = iconButton(ICONS.more, say("play.menu"), () =>
      openGameMenu(site, widget, newRound, this.#coaching),
    );
    this.top = html(
      "div",
      { class: "top" },
      html("div", { class: "title" }, back, this.#title, menu),
      this.#scoreboard.element,
    );
    this.#steps.element.classList.add("steps");
    this.bottom = html(
      "div",
      { class: "bottom" },
      html("div", { class: "told" }, this.#status.element, this.#why),
      this.#moves.element,
      this.#steps.element,
      this.#buttons.element,
    );
    widget.game.listen(({ ended }) => ended && (this.#endedAt = performance.now()));
    const guard = (event: MouseEvent): void => {
      const isFinger = event instanceof PointerEvent && event.pointerType === "touch";
      if (isFinger && performance.now() - this.#endedAt < END_GUARD_MS) event.stopPropagation();
    };
    this.#buttons.element.addEventListener("click", guard, { capture: true });
  }

  render(view: View): void {
    const { widget } = this;
    setText(
      this.#title,
      say("play.title", { game: gameName(view), opponent: opponentName(view.opponent) }),
    );
    this.#scoreboard.render(view);
    const { headline, detail } = widget.status;
    const warns = isUnbeatable(view) && (view.outcome ? !view.outcome.winner : view.ply < 2);
    const told = `${detail} ${this.#coaching.verdictOn(view)}`.trim();
    const isPlain = widget.advice.hintStep === 0;
    this.#status.show({ headline, detail: warns && isPlain ? say("menu.perfect") : told });
    this.#why.hidden = !widget.advice.hasSecret;
    this.#status.element.classList.toggle("thinking", widget.game.isThinkingLong);
    this.#status.element.classList.toggle("result", view.outcome !== null);

    this.#moves.element.hidden = this.#steps.element.hidden = view.game !== "gomoku";
    this.#moves.render(view);
    this.#steps.show(
      (["first", "previous", "next", "last"] as const).map((name) => widget.control(name)),
    );
    this.#buttons.show(this.#offers(view));
  }

  /** The button goes, so the focus moves to the board. */
  #reveal(): void {
    const { advice, board } = this.widget;
    if (this.#why.matches(":focus-visible")) board.cells?.all[board.cells.tabStop].focus();
    advice.reveal();
  }

  /** The last button is the one that moves things on. */
  #offers(view: View): Offer[] {
    const { widget } = this;
    const due = widget.dueCommands;
    if (due[0]?.name.startsWith("take")) return due;
    const [next] = due.map((command) => ({ ...command, isPrimary: true }));
    if (view.isAway)
      return [offer("resume", say("play.from-here"), () => widget.act("resume-here")), next];

    const middle = view.rule === "renju" && !view.canRedo ? "pass" : "redo";
    const again = offer(
      "new",
      say(view.isOver ? "play.again" : "play.new"),
      () => void this.newRound("next-round"),
      view.isOver,
    );
    const hurry =
      widget.game.isThinkingLong && view.opponent === "best"
        ? widget.control("move-now")
        : undefined;
    const review = offer("review", say(computerWon(view) ? "play.see-why" : "play.review"), () =>
      this.site.router.go("review", { game: widget.game.snapshot }),
    );
    const helps = view.isOver
      ? [{ ...review, isEnabled: view.ply > 0 }]
      : [widget.control(middle), widget.control("hint")];
    return [widget.control("undo"), ...helps, next ?? hurry ?? again];
  }
}
