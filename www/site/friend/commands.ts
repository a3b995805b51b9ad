// What a person can do in a match, besides placing a stone.

import type { Offer } from "../../common/button-row";
import { html } from "../../common/dom";
import type { Deed } from "../../common/types";
import type { Handle } from "../../element/handle";
import type { Site } from "../context";
import { button, offer } from "../shell/controls";
import { openSettings } from "../shell/settings-sheet";
import { sayKeeping } from "../storage/wording";
import { say as saySite } from "../wording";
import type { Match } from "./match";
import type { Matches } from "./matches";
import { nameField, ownName } from "./own-name";
import { sendLink, showLink } from "./sharing";
import { isMoveToSend } from "./telling";
import { say } from "./wording";

const PASS: Deed = { play: "pass" };

export function removeMatch({ notices }: Site, matches: Matches, match: Match): void {
  const action = { label: say("undo"), run: matches.remove(match) };
  notices.show(say("removed"), { action, stays: match.view.seat !== null && !match.view.end });
}

export class Commands {
  constructor(
    private readonly site: Site,
    private readonly matches: Matches,
    private readonly match: Match,
    private readonly handle: Handle,
  ) {}

  /** The one thing that the match is waiting for, if that is neither a stone nor an answer. It has a row of its own. */
  main({ needsLink, mayClaim }: { needsLink: boolean; mayClaim: boolean }): Offer[] {
    const { site, match } = this;
    const { view, record } = match;
    if (match.dispute)
      return [offer("give-way", say("dispute.take"), () => this.matches.giveWay(match))];
    if (needsLink) {
      const label = say(
        record.isShared ? "send.again" : isMoveToSend(view) ? "send.move" : "send.result",
      );
      return [offer("send", label, () => sendLink(site, match), !record.isShared)];
    }
    if (mayClaim) return [this.#offer("claim", say("claim"), "claimTime", true)];
    if (this.handle.game.view.mustPass && this.#isAllowed(PASS))
      return [this.#offer("pass", site.services.say("button.pass"), PASS, true)];
    const isTurn = view.acting === view.seat;
    return view.hasGuest || view.end
      ? []
      : [offer("invite", say("invite.button"), () => showLink(site, match), !isTurn)];
  }

  /** A guest has nothing to fill in before playing, and may give a name until their first move. */
  aside(): Offer | undefined {
    const { seat, names, round, lastStep, turnNumber } = this.match.view;
    const isNew =
      seat === 1 && !names[seat] && round === 0 && turnNumber < 2 && lastStep?.seat !== seat;
    return isNew ? offer("name", say("name.add"), () => this.#rename()) : undefined;
  }

  /** The last row. */
  offers(hasMain: boolean): Offer[] {
    const { site, match, handle } = this;
    const { services, router } = site;
    const { view } = match;
    const board = handle.game.view;
    const review = {
      ...offer("review", saySite("play.review"), () =>
        router.go("review", { game: match.game.snapshot }),
      ),
      isEnabled: board.ply > 0,
    };
    if (view.seat === null)
      return [
        ...(view.end ? [review] : []),
        offer("own", saySite("menu.friend"), () => router.go("friend")),
      ];
    if (view.end) return [review, this.#offer("again", say("rematch"), "rematch", !hasMain)];
    if (view.asks[match.friendsSeat])
      return [
        this.#offer("decline", say("decline"), "decline"),
        this.#offer("accept", say("accept"), "accept", !hasMain),
      ];
    if (view.acting === view.seat && board.options.length > 0) return handle.dueCommands;
    return [
      this.#offer("undo", say("ask.take-back"), "askTakeBack"),
      this.#offer("draw", say("ask.draw"), "offerDraw"),
      offer("resign", services.say("button.resign"), () => this.#resign()),
    ];
  }

  /** Study and the review, with their engine, wait until the game is over. */
  openMenu(): Promise<void> {
    const { site, match } = this;
    const { sheets, router, settings, services } = site;
    const { view } = match;
    const { game, rule, options } = this.handle.game.view;
    const { numbers } = settings.value;
    const plays = view.seat !== null;
    return sheets.menu(
      saySite("play.menu"),
      [
        rule === "renju" &&
          this.#isAllowed(PASS) &&
          this.#offer("pass", services.say("button.pass"), PASS),
        // A choice takes the row in which this usually stands.
        options.length > 0 &&
          this.#isAllowed("resign") && {
            label: services.say("button.resign"),
            run: () => this.#resign(),
          },
        plays && { label: say("link.show"), run: () => showLink(site, match) },
        plays && { label: say("name.label"), run: () => this.#rename() },
      ],
      [
        game === "gomoku" && {
          label: saySite(numbers ? "play.hide-numbers" : "play.show-numbers"),
          run: () => settings.change({ numbers: !numbers }),
        },
        view.end !== null && {
          label: saySite("play.study"),
          run: () => router.go("study", { game: match.game.snapshot }),
        },
      ],
      [
        { label: say("list.title"), run: () => router.go("friend") },
        {
          label: say("remove"),
          run: () => router.go("friend").then(() => removeMatch(site, this.matches, match)),
        },
        { label: saySite("nav.settings"), run: () => openSettings(site) },
      ],
    );
  }

  #isAllowed(deed: Deed): boolean {
    return this.match.view.allowed.some((it) => JSON.stringify(it) === JSON.stringify(deed));
  }

  /** A letter may arrive between a button's drawing and its press. */
  act(deed: Deed): void {
    // The button may go, and the focus would then pass to Resign.
    if (document.activeElement?.matches("button:focus-visible")) this.handle.focus();
    if (this.#isAllowed(deed)) this.match.act(deed);
  }

  #offer(name: string, label: string, deed: Deed, isPrimary = false): Offer {
    const isEnabled = this.#isAllowed(deed);
    return { ...offer(name, label, () => this.act(deed), isPrimary && isEnabled), isEnabled };
  }

  async #resign(): Promise<void> {
    const { sheets, services } = this.site;
    const { round } = this.match.view;
    const isSure = await sheets.confirm(
      say("resign.title"),
      say("resign.text"),
      services.say("button.resign"),
      sayKeeping("ask.new.keep"),
    );
    if (isSure && round === this.match.view.round && this.#isAllowed("resign"))
      this.match.act("resign");
  }

  async #rename(): Promise<void> {
    const { site } = this;
    const done = button(saySite("done"), () => site.sheets.close(), { class: "primary" });
    await site.sheets.open(
      say("name.label"),
      nameField(site, () => site.sheets.close()),
      html("div", { class: "buttons" }, done),
    );
    this.match.rename(ownName(site));
  }
}
