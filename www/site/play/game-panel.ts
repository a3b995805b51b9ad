// What stands around the board during a game.

import { endingOf } from "../../common/ending";
import { ButtonRow, type Offer } from "../../common/button-row";
import { html, setAttributes, setText } from "../../common/dom";
import type { View } from "../../common/types";
import type { Handle } from "../../element/handle";
import type { InARowElement } from "../../element/public";
import { handleOf, type Site } from "../context";
import { ActionRow } from "../shell/action-row";
import { ICONS, iconButton, offer } from "../shell/controls";
import { MoveList } from "../shell/move-list";
import { ladderOf } from "../storage/results";
import { gameName, opponentName, say } from "../wording";
import { isUnbeatable } from "./choices";
import { Coaching, computerWon } from "./coaching";
import { Commentary } from "./commentary";
import { openGameMenu, type NewRound } from "./game-menu";
import { ladderStep, type LadderStep } from "./ladder-steps";
import { resetScore } from "./score-reset";
import { Scoreboard } from "./scoreboard";

export class GamePanel {
  readonly top: HTMLElement;
  readonly bottom: HTMLElement;
  readonly #handle: Handle;
  readonly #title = html("h1");
  readonly #scoreboard: Scoreboard;
  readonly #commentary = new Commentary();
  readonly #moves: MoveList;
  readonly #steps = new ButtonRow();
  readonly #buttons = new ActionRow();
  readonly #coaching: Coaching;

  constructor(
    private readonly site: Site,
    private readonly board: InARowElement,
    private readonly newRound: NewRound,
  ) {
    const handle = (this.#handle = handleOf(board));
    this.#scoreboard = new Scoreboard(site);
    this.#coaching = new Coaching(site, handle, () => this.render(handle.game.view));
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
      this.#commentary.element,
      this.#moves.element,
      this.#steps.element,
      this.#buttons.element,
    );
    handle.game.listen(({ ended }) => {
      if (!ended || !this.bottom.isConnected || endingOf(handle.game.view) !== "win") return;
      // If it does not load, the win is shown without it.
      import("./celebration").then(({ celebrate }) => celebrate(board)).catch(() => undefined);
    });
  }

  render(view: View): void {
    const handle = this.#handle;
    setText(
      this.#title,
      say("play.title", { game: gameName(view), opponent: opponentName(view.opponent) }),
    );
    this.#scoreboard.render(view);
    const ending = view.outcome && endingOf(view);
    const step = ladderStep(this.site, view);
    setAttributes(this.board, { "data-ending": ending ?? false });
    const detail = step.news || this.#detail(view);
    // White declares and keeps, though the next stone is Black's.
    const turn = /declare|keep/.test(view.phase.name) ? "o" : view.turn;
    this.#commentary.show(
      { ...view, turn },
      {
        headline: handle.status.headline,
        detail,
        isRemark: detail === handle.remark,
        isThinking: handle.game.isThinkingLong,
        ending,
        earnsStar: step.news !== "",
        aside: this.#aside(view),
      },
    );

    this.#moves.element.hidden = this.#steps.element.hidden = view.game !== "gomoku";
    this.#moves.render(view);
    this.#steps.show(
      (["first", "previous", "next", "last"] as const).map((name) => handle.control(name)),
    );
    this.#buttons.show(this.#offers(view, step));
  }

  #detail(view: View): string {
    const { status, remark, isHinting } = this.#handle;
    const verdict = this.#coaching.verdictOn(view);
    const warns = isUnbeatable(view) && (view.outcome ? !view.outcome.winner : view.ply < 2);
    if (warns && !isHinting) return say("menu.perfect");
    return remark || `${status.detail} ${verdict}`.trim();
  }

  #aside(view: View): Offer | undefined {
    const handle = this.#handle;
    // Each of these goes once it is used, so the focus moves to the board.
    const once = (command: Offer): Offer => ({
      ...command,
      run: () => {
        if (this.bottom.querySelector(":focus-visible")) handle.focus();
        command.run();
      },
    });
    const [due] = handle.dueCommands;
    if (due?.name === "place") return once(due);
    // An opening's choices leave no room for it in the last row.
    if (view.options.length > 0 && view.canRedo) return handle.control("redo");
    const why = handle.control("why");
    if (why.isEnabled) return once(why);
    if (handle.game.isThinkingLong && view.opponent === "best")
      return once(handle.control("move-now"));
    const isBetweenRounds = !view.canUndo && !view.canRedo && !view.isOver;
    if (isBetweenRounds && this.site.results.score(ladderOf(view), view.opponent).some(Boolean))
      return once(offer("reset", say("score.reset"), () => resetScore(this.site, handle.game)));
    return undefined;
  }

  /** The last button is the one that moves things on. */
  #offers(view: View, step: LadderStep): Offer[] {
    const handle = this.#handle;
    const due = handle.dueCommands.filter(({ name }) => name !== "place");
    if (due.length > 1) return [handle.control("undo"), ...due];
    const next = due[0] ?? (view.mustPass && !view.isComputerTurn ? handle.control("pass") : null);
    const last = next
      ? { ...next, isPrimary: true }
      : offer("new", say("play.new"), () => this.newRound("nextRound"));
    if (view.isAway)
      return [offer("resume", say("play.from-here"), () => handle.game.act("resumeHere")), last];
    if (view.isOver) return [handle.control("undo"), ...this.#offersAtTheEnd(view, step)];
    return [handle.control("undo"), handle.control("redo"), handle.control("hint"), last];
  }

  #offersAtTheEnd(view: View, { offered }: LadderStep): Offer[] {
    const { site } = this;
    const review = {
      ...offer("review", say(computerWon(view) ? "play.see-why" : "play.review"), () =>
        site.router.go("review", { game: this.#handle.game.snapshot }),
      ),
      isEnabled: view.ply > 0,
    };
    const playAgain = (): Promise<void> => this.newRound("nextRound");
    const again = offer("again", say("play.again"), playAgain, !offered?.isEarned);
    if (!offered) return [review, again];
    const { rung, label, isEarned } = offered;
    const other = offer("rung", label, () => site.challenge(ladderOf(view), rung), isEarned);
    return isEarned ? [review, again, other] : [review, other, again];
  }
}
