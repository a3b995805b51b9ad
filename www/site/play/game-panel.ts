// What stands around the board during a game.

import type { View } from "../../common/types";
import { html, setText } from "../../common/dom";
import { ButtonRow, type Offer } from "../../common/button-row";
import type { Handle } from "../../element/handle";
import type { Site } from "../context";
import { ICONS, button, iconButton, offer } from "../shell/controls";
import { MoveList } from "../shell/move-list";
import { StatusLine } from "../shell/status-line";
import { gameName, opponentName, say } from "../wording";
import { Coaching, computerWon } from "./coaching";
import { isUnbeatable } from "./first-screen";
import { openGameMenu, type NewRound } from "./game-menu";
import { resetScore } from "./score-reset";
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
    private readonly handle: Handle,
    private readonly newRound: NewRound,
  ) {
    this.#scoreboard = new Scoreboard(site, () => resetScore(site, handle.game));
    this.#coaching = new Coaching(site, handle, () => this.render(handle.game.view));
    this.#why = button(site.services.say("button.why"), () => this.#reveal(), { class: "quiet" });
    this.#moves = new MoveList(handle);
    const back = iconButton(ICONS.back, say("play.back"), () => site.router.go(""));
    const menu = iconButton(ICONS.more, say("play.menu"), () =>
      openGameMenu(site, handle, newRound, this.#coaching),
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
    handle.game.listen(({ ended }) => ended && (this.#endedAt = performance.now()));
    const guard = (event: MouseEvent): void => {
      const isFinger = event instanceof PointerEvent && event.pointerType === "touch";
      if (isFinger && performance.now() - this.#endedAt < END_GUARD_MS) event.stopPropagation();
    };
    this.#buttons.element.addEventListener("click", guard, { capture: true });
  }

  render(view: View): void {
    const { handle } = this;
    setText(
      this.#title,
      say("play.title", { game: gameName(view), opponent: opponentName(view.opponent) }),
    );
    this.#scoreboard.render(view);
    const { headline, detail } = handle.status;
    const warns = isUnbeatable(view) && (view.outcome ? !view.outcome.winner : view.ply < 2);
    const told = `${detail} ${this.#coaching.verdictOn(view)}`.trim();
    const isPlain = !handle.isHinting;
    this.#status.show({ headline, detail: warns && isPlain ? say("menu.perfect") : told });
    this.#why.hidden = !handle.control("why").isEnabled;
    this.#status.element.classList.toggle("thinking", handle.game.isThinkingLong);
    this.#status.element.classList.toggle("result", view.outcome !== null);

    this.#moves.element.hidden = this.#steps.element.hidden = view.game !== "gomoku";
    this.#moves.render(view);
    this.#steps.show(
      (["first", "previous", "next", "last"] as const).map((name) => handle.control(name)),
    );
    this.#buttons.show(this.#offers(view));
  }

  /** The button goes, so the focus moves to the board. */
  #reveal(): void {
    if (this.#why.matches(":focus-visible")) this.handle.focus();
    this.handle.control("why").run();
  }

  /** The last button is the one that moves things on. */
  #offers(view: View): Offer[] {
    const { handle } = this;
    const due = handle.dueCommands;
    if (due[0]?.name.startsWith("take")) return due;
    const [next] = due.map((command) => ({ ...command, isPrimary: true }));
    if (view.isAway)
      return [offer("resume", say("play.from-here"), () => handle.game.act("resumeHere")), next];

    const middle = view.rule === "renju" && !view.canRedo ? "pass" : "redo";
    const again = offer(
      "new",
      say(view.isOver ? "play.again" : "play.new"),
      () => void this.newRound("nextRound"),
      view.isOver,
    );
    const hurry =
      handle.game.isThinkingLong && view.opponent === "best"
        ? handle.control("move-now")
        : undefined;
    const review = offer("review", say(computerWon(view) ? "play.see-why" : "play.review"), () =>
      this.site.router.go("review", { game: handle.game.snapshot }),
    );
    const helps = view.isOver
      ? [{ ...review, isEnabled: view.ply > 0 }]
      : [handle.control(middle), handle.control("hint")];
    return [handle.control("undo"), ...helps, next ?? hurry ?? again];
  }
}
