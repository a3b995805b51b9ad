// A match on the screen: the board, the score, what is said, and the buttons.

import { ButtonRow, type Offer } from "../../common/button-row";
import { html, setAttributes, setText } from "../../common/dom";
import type { Ending } from "../../common/ending";
import { otherMark } from "../../common/marks";
import { indexOf, nameOf } from "../../common/points";
import type { MatchView, Seat, View } from "../../common/types";
import type { Handle } from "../../element/handle";
import type { InARowElement } from "../../element/public";
import { handleOf, type Site } from "../context";
import { celebrate } from "../play/celebration";
import { Commentary } from "../play/commentary";
import { Scoreboard, type Seated } from "../play/scoreboard";
import { ActionRow } from "../shell/action-row";
import { dressBoard } from "../shell/board-look";
import { ICONS, iconButton } from "../shell/controls";
import { gameName, say as saySite } from "../wording";
import { Commands } from "./commands";
import type { Cause, Match } from "./match";
import type { Matches } from "./matches";
import { statusOf } from "./telling";
import { friendName, say } from "./wording";

const TICK_MS = 100;
/** The friend's move may be on its way for this long after their time is up. */
const CLAIM_AFTER_MS = 5000;

function endingOf({ end, seat }: MatchView): Ending | null {
  if (!end || seat === null) return null;
  return end.winner === null ? "draw" : end.winner === seat ? "win" : "loss";
}

export class MatchScreen {
  readonly element: HTMLElement;
  readonly #handle: Handle;
  readonly #title = html("h1");
  readonly #scoreboard: Scoreboard;
  readonly #commentary = new Commentary();
  readonly #presence = html("p", { class: "presence", role: "status" });
  readonly #spoken = html("p", { class: "unseen", role: "status" });
  readonly #main = new ButtonRow();
  readonly #buttons = new ActionRow();
  #visit: { match: Match; commands: Commands; end(): void } | null = null;
  /** What the board shows. */
  #drawn: { view: MatchView; text: string } | null = null;

  constructor(
    private readonly site: Site,
    private readonly matches: Matches,
    private readonly board: InARowElement,
  ) {
    const handle = (this.#handle = handleOf(board));
    this.#scoreboard = new Scoreboard(site);
    const back = iconButton(ICONS.back, saySite("play.back"), () => site.router.go(""));
    const menu = iconButton(ICONS.more, saySite("play.menu"), () =>
      this.#visit?.commands.openMenu(),
    );
    this.element = html(
      "div",
      { class: "screen match" },
      html(
        "div",
        { class: "top" },
        html("div", { class: "title" }, back, this.#title, menu),
        this.#scoreboard.element,
      ),
      html("div", { class: "stage" }, board),
      html(
        "div",
        { class: "bottom" },
        this.#commentary.element,
        this.#presence,
        this.#spoken,
        this.#main.element,
        this.#buttons.element,
      ),
    );
    handle.giveCellsTo({
      pick: (index) => {
        const { view } = handle.game;
        if (view.cells[index] === ".") this.#visit?.match.act({ play: nameOf(index, view) });
      },
      choose: (choice) => this.#visit?.commands.act({ choose: choice }),
    });
    handle.followRenders(() => this.#render());
    site.settings.follow(() => this.#dress());
    matches.onLineChange = () => this.#render();
  }

  enter(match: Match): void {
    this.#visit?.end();
    this.#drawn = null;
    const stopFollowing = match.follow((cause) => this.#follow(match, cause));
    const ticking = match.view.remaining
      ? setInterval(() => match.view.timedSeat !== null && this.#render(), TICK_MS)
      : undefined;
    const commands = new Commands(this.site, this.matches, match, this.#handle);
    this.#visit = { match, commands, end: () => (stopFollowing(), clearInterval(ticking)) };
    this.matches.show(match);
    this.#follow(match, "note");
  }

  leave(): void {
    this.#visit?.end();
    [this.#visit, this.#drawn] = [null, null];
    this.matches.show(null);
  }

  /** For a win that a link has just brought. */
  celebrate(): void {
    if (this.#visit && endingOf(this.#visit.match.view) === "win") celebrate(this.board);
  }

  #follow(match: Match, cause: Cause): void {
    const { view, game } = match;
    const [before, text] = [this.#drawn, JSON.stringify(game.snapshot)];
    this.#drawn = { view, text };
    if (text !== before?.text) {
      // The board only shows the match, and must make no move by itself.
      this.#handle.game.suspend();
      this.#handle.game.restore(game.snapshot);
    }
    this.#dress();
    if (!before || cause === "note") return;
    const hasEnded = view.end && !before.view.end;
    if (hasEnded) this.celebrate();
    if (cause !== "tab" && this.site.settings.value.sound) this.#sound(view, before.view);
  }

  #sound(view: MatchView, before: MatchView): void {
    const { services } = this.site;
    const board = this.#handle.game.view;
    const [deed, ending] = [view.lastDeed?.deed, before.end ? null : endingOf(view)];
    if (ending) services.playEnding(ending);
    if (view.turnNumber === before.turnNumber) return;
    const point = typeof deed === "object" && "play" in deed && deed.play;
    const mark = otherMark(board.turn);
    const played = point
      ? ({ point, index: indexOf(point, board), mark, reason: null } as const)
      : null;
    services.playSoundsFor({ cause: deed === "accept" ? "undo" : "play", played }, board);
  }

  #dress(): void {
    const view = this.#visit?.match.view;
    if (!view) return;
    const isOurs = view.seat !== null && view.acting === view.seat;
    dressBoard(this.board, this.site.settings.value, {
      isReadOnly: !isOurs || this.#handle.game.view.options.length > 0,
      // Looking back with the keys would leave the board out of step with the match.
      stepsInPlay: false,
    });
  }

  #render(): void {
    if (!this.#visit || !this.#drawn) return;
    const { match, commands } = this.#visit;
    const { view, friendsSeat } = match;
    const handle = this.#handle;
    const board = handle.game.view;
    const presence = this.matches.presenceIn(match);
    const isUnsent = view.isUndelivered && (presence === "link" || presence === "lost");
    const needsLink =
      isUnsent && (view.acting !== view.seat || view.asks[1 - friendsSeat] !== null);
    const name = friendName(view.names[friendsSeat]);
    const status = statusOf(this.site.services, {
      match,
      board,
      plain: handle.plainStatus,
      needsLink,
    });
    // A refused point, or one that a finger aims at, is the board's own to explain.
    const { detail: boardsDetail } = handle.status;
    const detail = boardsDetail === handle.plainStatus.detail ? status.detail : boardsDetail;
    const [due] = handle.dueCommands;
    const ending = endingOf(view);

    setText(this.#title, say("title", { game: gameName(board) }));
    this.element.dataset.game = board.game;
    setAttributes(this.board, { "data-ending": ending ?? false });
    this.#scoreboard.show(
      board,
      [this.#seated(match, friendsSeat === 1 ? 0 : 1), this.#seated(match, friendsSeat)],
      view.score[1],
    );
    const own: View = {
      ...board,
      turn: view.seat === null ? board.turn : view.sides[view.seat],
    };
    const aside: Offer | undefined = due?.name === "place" ? due : commands.aside();
    this.#commentary.show(own, {
      ...status,
      detail,
      isRemark: false,
      isThinking: false,
      ending,
      earnsStar: false,
      aside,
    });
    this.#presence.dataset.presence = presence;
    setText(
      this.#presence,
      say(presence === "away" && !view.hasGuest ? "presence.invited" : `presence.${presence}`, {
        name,
      }),
    );
    setText(this.#spoken, `${status.headline} ${status.detail}`);
    const isConnected = presence === "here" || presence === "away";
    const mayClaim =
      isConnected &&
      view.timedSeat === friendsSeat &&
      match.timeLeft(friendsSeat) < -CLAIM_AFTER_MS;
    const main = commands.main({ needsLink, mayClaim });
    this.#main.show(main);
    this.#buttons.show(commands.offers(main.some((it) => it.isPrimary)));
  }

  #seated(match: Match, seat: Seat): Seated {
    const { view } = match;
    const { services } = this.site;
    const unnamed =
      view.seat === null ? services.seatName({ opponent: "human" }, seat) : say("friend.short");
    return {
      mark: view.sides[seat],
      name: seat === view.seat ? services.say("seat.you") : view.names[seat] || unnamed,
      wins: view.score[seat * 2],
      clockMs: view.remaining ? Math.max(0, match.timeLeft(seat)) : undefined,
      isToMove: view.acting === seat,
    };
  }
}
