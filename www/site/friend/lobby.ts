// The page at #friend: a new match, and those that this device has.

import { html, icon, type Child } from "../../common/dom";
import type { Options } from "../../common/types";
import type { Mark } from "../../element/public";
import type { Site } from "../context";
import { OPENING_RULES, clocks, ladders } from "../play/choices";
import { gameFields } from "../play/game-fields";
import { backLink } from "../shell/back-link";
import { ICONS, Segments, button, iconButton } from "../shell/controls";
import { field, selectField } from "../shell/fields";
import { ladderOf, type Ladder } from "../storage/results";
import type { Setup } from "../storage/settings";
import { gameName, say as saySite } from "../wording";
import { awaitsYou, followMatches, listMatches, type KeptMatch } from "./kept";
import { nameField } from "./own-name";
import { relay } from "./relay";
import { say } from "./wording";

export interface LobbyActions {
  invite(options: Options): void;
  remove(id: string): void;
}

export class Lobby {
  readonly element: HTMLElement;
  readonly #form = html("section", { class: "card new-match" });
  readonly #list = html("ul", { class: "matches" });
  readonly #listed = html("section", {}, html("h2", {}, say("list.title")), this.#list);
  readonly #lead = html("p", { class: "lead" });
  #side: Mark = "o";
  /** A clock that was chosen against the computer would be a surprise here. */
  #clock = "";
  #showsMore = false;

  constructor(
    private readonly site: Site,
    private readonly actions: LobbyActions,
  ) {
    const head = html(
      "div",
      { class: "page-head" },
      backLink("#", saySite("nav.play")),
      html("h1", {}, saySite("menu.friend")),
      this.#lead,
    );
    this.element = html(
      "div",
      { class: "page lobby" },
      head,
      this.#listed,
      this.#form,
      this.#linkField(),
    );
    followMatches(site.store, () => this.element.isConnected && this.#showList());
  }

  show(): void {
    this.#lead.textContent = say(relay.url ? "lead.live" : "lead.link");
    this.#showList();
    this.#showForm();
  }

  #showList(): void {
    const matches = listMatches(this.site.store);
    this.#listed.hidden = matches.length === 0;
    this.#list.replaceChildren(...matches.map((match) => this.#row(match)));
  }

  #row(match: KeptMatch & { id: string }): HTMLElement {
    const [wins, , losses] = match.score;
    const name = match.friend || say("friend");
    const isUnsent = match.isUndelivered && !match.isShared && !match.isPosted && !awaitsYou(match);
    const day = new Date(match.time).toLocaleDateString(document.documentElement.lang, {
      month: "short",
      day: "numeric",
    });
    return html(
      "li",
      { class: (awaitsYou(match) || isUnsent) && "awaits" },
      html(
        "a",
        { href: `#friend/${match.id}` },
        html("bdi", {}, name),
        html("b", {}, say(isUnsent ? "standing.unsent" : `standing.${match.standing}`)),
        html("small", {}, `${gameName(match)} · ${wins}–${losses} · ${day}`),
        icon(ICONS.forward),
      ),
      iconButton(ICONS.bin, `${say("remove")}: ${name}`, () => this.actions.remove(match.id)),
    );
  }

  /** The game is the one that the first screen has chosen, and a change here changes it there. */
  #showForm(): void {
    const { settings, services } = this.site;
    const { game } = settings.value;
    const setup = settings.value[game];
    const focused = [...this.#form.querySelectorAll("button, select")].indexOf(
      document.activeElement as Element,
    );
    const games = new Segments<Ladder>(
      saySite("game.name"),
      ladders(),
      (ladder) => (settings.chooseLadder(ladder), this.#showForm()),
    );
    const isSwap = OPENING_RULES.some((rule) => rule === setup.opening);
    const labelOf = (mark: Mark): string =>
      isSwap
        ? mark === "x"
          ? saySite("menu.open-first")
          : say("friend-opens")
        : services.say(`play-as.${game}.${mark}`);
    const sides: Segments<Mark> = new Segments(
      say("side"),
      (["o", "x"] as const).map((mark) => [mark, labelOf(mark)]),
      (mark) => sides.show((this.#side = mark)),
    );
    const more = html(
      "details",
      { open: this.#showsMore || isUnusual(game, setup) },
      html("summary", {}, saySite("menu.more")),
      ...this.#moreFields(),
    );
    more.addEventListener("toggle", () => (this.#showsMore = more.open));
    const invite = (): void => {
      const { size, run, rule, opening } = settings.value[game];
      this.actions.invite(
        Object.entries({ game, size, run, rule, opening, clock: this.#clock, side: this.#side }),
      );
    };
    this.#form.replaceChildren(
      html("h2", {}, say("new.title")),
      games.show(ladderOf({ game, rule: setup.rule })).element,
      sides.show(this.#side).element,
      nameField(this.site, invite),
      more,
      button(say("invite.button"), invite, { class: "primary" }),
    );
    this.#form.querySelectorAll<HTMLElement>("button, select")[focused]?.focus();
  }

  #moreFields(): Child[] {
    return [
      ...gameFields(this.site, () => this.#showForm()),
      Boolean(relay.url) &&
        selectField(saySite("more.clock"), clocks(), this.#clock, (clock) => (this.#clock = clock)),
    ];
  }

  /** An installed app, or a copy on disk, is not where a link opens. */
  #linkField(): HTMLElement {
    const input = html("input", {
      type: "text",
      placeholder: say("paste.hint"),
      autocapitalize: "none",
    });
    const open = (): void => {
      const [route = "friend/."] = /friend\/[\w.-]*\w/.exec(input.value) ?? [];
      if (!input.value.trim()) return;
      input.value = "";
      void this.site.router.go(route);
    };
    input.addEventListener("keydown", ({ key }) => key === "Enter" && open());
    return html(
      "div",
      { class: "paste-link" },
      field(say("paste.label"), input),
      button(say("open"), open),
    );
  }
}

const isUnusual = (game: string, { size, rule, opening }: Setup): boolean =>
  size !== (game === "gomoku" ? "15x15" : "3x3") ||
  opening !== "free" ||
  !["freestyle", "renju"].includes(rule);
