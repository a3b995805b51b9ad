// What stands around the live board before a game.

import { ButtonRow, type Offer } from "../../common/button-row";
import { html, setText } from "../../common/dom";
import type { View } from "../../common/types";
import type { Mark } from "../../element/public";
import type { Site } from "../context";
import { Segments, button, offer } from "../shell/controls";
import { fetchSheet } from "../shell/later-sheet";
import { ladderOf, type Ladder } from "../storage/results";
import { say } from "../wording";
import { boards, clocks, isUnbeatable, ladders, openings } from "./choices";
import { OpponentCard } from "./opponent-card";

export class FirstScreen {
  readonly top: HTMLElement;
  readonly bottom: HTMLElement;
  readonly #games: Segments<Ladder>;
  readonly #setup = html("b");
  readonly #rule = html("span");
  readonly #opponent: OpponentCard;
  readonly #starts = new ButtonRow();
  readonly #continue = html(
    "a",
    { href: "#play", class: "button primary continue" },
    say("menu.continue"),
  );
  /** The game and the matches that wait. */
  readonly #waiting = html("div", { class: "buttons resume" });
  #hasUnfinishedGame = false;
  #matchLinks: ((room: number) => HTMLElement[]) | undefined;

  constructor(
    private readonly site: Site,
    private readonly start: (side: Mark) => void,
  ) {
    this.#games = new Segments<Ladder>(say("game.name"), ladders(), (ladder) =>
      site.settings.chooseLadder(ladder),
    );
    this.#opponent = new OpponentCard(site);
    this.top = html(
      "div",
      { class: "top" },
      html("h1", { class: "unseen" }, "inarow"),
      this.#games.element,
    );
    const setup = html(
      "div",
      { class: "setup" },
      html("p", { class: "goal" }, this.#setup, this.#rule),
      button(say("menu.more"), () => openSetup(site)),
    );
    this.bottom = html(
      "div",
      { class: "bottom first" },
      setup,
      this.#opponent.element,
      this.#waiting,
      this.#starts.element,
    );
    this.#watchMatches();
  }

  render(view: View, hasUnfinishedGame: boolean): void {
    this.#games.show(ladderOf(view));
    const rule =
      view.game === "gomoku"
        ? say(`about.${view.rule}`)
        : say(view.run === 3 ? "menu.goal.3" : "menu.goal.4");
    setText(this.#rule, isUnbeatable(view) ? say("menu.perfect") : rule);
    setText(this.#setup, this.#unusualChoices(view).join(" · "));
    this.#opponent.render(view);
    this.#hasUnfinishedGame = hasUnfinishedGame;
    this.#watchMatches();
    this.#showWaiting();
    const first = this.#startAs("x", view, !hasUnfinishedGame);
    const hasNoSideToChoose = view.opponent === "human" && view.opening !== "free";
    this.#starts.show([
      ...(hasNoSideToChoose
        ? [{ ...first, label: say("menu.start") }]
        : [first, this.#startAs("o", view)]),
      offer("friend", say("menu.friend"), () => this.site.router.go("friend")),
    ]);
  }

  #watchMatches(): void {
    if (this.#matchLinks || this.site.store.names("match.").length === 0) return;
    this.#matchLinks = () => [];
    const watch = ({ watchMatches }: typeof import("../friend/waiting")): void => {
      this.#matchLinks = watchMatches(this.site, () => this.#showWaiting());
      this.#showWaiting();
    };
    // Without it, the matches are still under "Play a friend".
    import("../friend/waiting").then(watch, () => undefined);
  }

  #showWaiting(): void {
    const game = this.#hasUnfinishedGame ? [this.#continue] : [];
    const links = [...game, ...(this.#matchLinks?.(2 - game.length) ?? [])];
    // A link that is replaced under a finger would miss its tap.
    if (links.map((link) => link.outerHTML).join("") !== this.#waiting.innerHTML)
      this.#waiting.replaceChildren(...links);
    this.#waiting.hidden = !document.body.classList.toggle("waiting", links.length > 0);
  }

  /** What was chosen under More, so that the screen shows what will be played. */
  #unusualChoices(view: View): string[] {
    const { settings, services } = this.site;
    const { size, run, opening, clock } = settings.value[view.game];
    const unusual = (choices: { value: string; label: string }[], chosen: string, usual: string) =>
      choices.find(({ value }) => value === chosen && value !== usual)?.label ?? [];
    return [
      ["freestyle", "renju"].includes(view.rule) ? [] : say(`rule.${view.rule}`),
      unusual(boards(view.game), `${size} ${run}`, view.game === "gomoku" ? "15x15 5" : "3x3 3"),
      unusual(openings(services, view.rule), opening, "free"),
      unusual(clocks(), clock, ""),
    ].flat();
  }

  /** Under an opening rule the colours are settled later, so the choice is of who places the first stones. */
  #startAs(side: Mark, view: View, isPrimary = false): Offer {
    const isSwap = view.opening !== "free";
    const label = isSwap
      ? say(side === "x" ? "menu.open-first" : "menu.open-second")
      : this.site.services.say(`play-as.${view.game}.${side}`);
    return offer(`play-${side}`, label, () => this.start(side), isPrimary);
  }
}

async function openSetup(site: Site): Promise<void> {
  const sheet = await fetchSheet(site, () => import("./setup-sheet"));
  await sheet?.openSetup(site);
}
