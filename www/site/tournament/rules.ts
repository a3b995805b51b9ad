// What is played, how often and against which of the built-in opponents, and the button that starts it.

import { html, setAttributes, setText } from "../../common/dom";
import type { GameName } from "../../element/public";
import { RUNGS } from "../ladder/rungs";
import { Segments, button, select } from "../shell/controls";
import { field, switchField } from "../shell/fields";
import { say as saySetting } from "../shell/settings-wording";
import { say as saySite } from "../wording";
import type { Setup } from "./kept";
import { numeral, say } from "./wording";

/** Their moves have to fit in localStorage on the way to the library. */
const MOST_GAMES = 5000;
const HOUSE = ["random", ...RUNGS];

export const FIRST_SETUP: Setup = {
  bots: [],
  house: ["level-2"],
  game: "gomoku",
  size: 15,
  gamesPerPair: 2,
  timeLimit: 5000,
  hasRandomOpening: true,
};

export const houseName = (opponent: string): string =>
  opponent === "random" || opponent === "best"
    ? saySite(`opponent.${opponent}`)
    : saySite("opponent.level", { level: opponent.replace("level-", "") });

export function totalOf({ bots, house, gamesPerPair }: Setup): number {
  const players = bots.length + house.length;
  return (gamesPerPair * players * (players - 1)) / 2;
}

export const canStart = (setup: Setup): boolean =>
  totalOf(setup) > 0 && totalOf(setup) <= MOST_GAMES;

export class Rules {
  readonly element: HTMLElement;
  /** Each brings one control up to date. */
  readonly #painters: ((setup: Setup) => unknown)[] = [];

  constructor(
    private readonly current: () => Setup,
    private readonly change: (changed: Partial<Setup>) => void,
    start: () => unknown,
  ) {
    const names: GameName[] = ["tic-tac-toe", "gomoku"];
    const games = new Segments(
      saySite("game.name"),
      names.map((game) => [game, saySite(`game.${game}`)]),
      (game) => change({ game }),
    );
    const board = this.#choice(
      "size",
      saySite("more.board"),
      [11, 15, 19],
      (it) => `${it} × ${it}`,
    );
    const opening = switchField(say("rules.random"), true, (hasRandomOpening) =>
      change({ hasRandomOpening }),
    );
    opening.append(html("p", { class: "about" }, say("rules.random.about")));
    const starter = button(say("start"), () => canStart(current()) && start(), {
      class: "primary",
      "aria-describedby": "tournament-size",
    });
    const size = html("p", { class: "about size", id: "tournament-size", "aria-live": "polite" });
    this.#painters.push((setup) => {
      games.show(setup.game);
      board.hidden = setup.game !== "gomoku";
      opening.querySelector("input")!.checked = setup.hasRandomOpening;
      setAttributes(starter, { "aria-disabled": !canStart(setup) && "true" });
      setText(size, sizeOf(setup));
    });
    this.element = html(
      "section",
      { class: "card rules" },
      html("h2", {}, say("rules.title")),
      games.element,
      board,
      this.#choice("gamesPerPair", say("rules.games"), [2, 4, 10, 20], String),
      this.#choice("timeLimit", say("rules.time"), [1000, 2000, 5000, 10_000], (ms) =>
        saySetting("settings.seconds", { seconds: ms / 1000 }),
      ),
      opening,
      html(
        "fieldset",
        {},
        html("legend", {}, say("rules.house")),
        html("div", { class: "house" }, ...HOUSE.map((opponent) => this.#tick(opponent))),
      ),
      starter,
      size,
    );
  }

  show(): void {
    for (const paint of this.#painters) paint(this.current());
  }

  #choice(
    name: "size" | "gamesPerPair" | "timeLimit",
    label: string,
    values: number[],
    labelOf: (value: number) => string,
  ): HTMLElement {
    const choices = values.map((value) => ({ value: String(value), label: labelOf(value) }));
    const list = select(choices, "", (value) => this.change({ [name]: Number(value) }));
    this.#painters.push((setup) => (list.value = String(setup[name])));
    return field(label, list);
  }

  #tick(opponent: string): HTMLElement {
    const box = html("input", { type: "checkbox" });
    const isIn = (it: string): boolean =>
      it === opponent ? box.checked : this.current().house.includes(it);
    box.addEventListener("change", () => this.change({ house: HOUSE.filter(isIn) }));
    const label = html("label", {}, box, houseName(opponent));
    this.#painters.push(({ house }) => {
      box.checked = label.classList.toggle("chosen", house.includes(opponent));
    });
    return label;
  }
}

function sizeOf(setup: Setup): string {
  const games = numeral(totalOf(setup));
  if (canStart(setup))
    return say("start.size", { players: setup.bots.length + setup.house.length, games });
  return totalOf(setup) > 0
    ? say("start.many", { games, most: numeral(MOST_GAMES) })
    : say("start.few");
}
