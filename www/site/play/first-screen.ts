// What stands around the live board before a game.

import type { GameName, View } from "../../common/types";
import { html, setText } from "../../common/dom";
import { ButtonRow } from "../../common/button-row";
import type { Mark } from "../../element/public";
import type { Site } from "../context";
import { Segments, button, field, select } from "../shell/controls";
import { say } from "../wording";
import { mainOpponents } from "./choices";
import { openSetup } from "./setup-sheet";

/** Whether the computer cannot be beaten, which a player deserves to know. */
export function isUnbeatable({ opponent, width, height }: View): boolean {
  return opponent === "best" && width * height === 9;
}

export class FirstScreen {
  readonly top: HTMLElement;
  readonly bottom: HTMLElement;
  readonly #games: Segments<GameName>;
  readonly #goal = html("p", { class: "goal" });
  readonly #opponent = html("div", { class: "opponent" });
  readonly #starts = new ButtonRow();
  readonly #continue = html("a", { href: "#play", class: "continue" }, say("menu.continue"));

  constructor(
    private readonly site: Site,
    private readonly start: (side: Mark) => void,
  ) {
    const games = (["tic-tac-toe", "gomoku"] as const).map((game): [GameName, string] => [
      game,
      say(`game.${game}`),
    ]);
    this.#games = new Segments(say("game.name"), games, (game) => site.settings.change({ game }));
    this.top = html(
      "div",
      { class: "top" },
      html("h1", { class: "unseen" }, "inarow"),
      this.#games.element,
    );
    const choosing = html(
      "div",
      { class: "choosing" },
      this.#opponent,
      button(say("menu.more"), () => openSetup(site)),
    );
    const links = html("div", { class: "links" }, this.#continue);
    this.bottom = html(
      "div",
      { class: "bottom first" },
      this.#goal,
      choosing,
      this.#starts.element,
      links,
    );
  }

  render(view: View, hasUnfinishedGame: boolean): void {
    const { settings, services } = this.site;
    this.#games.show(view.game);
    const goal =
      view.game === "gomoku"
        ? say(`about.${view.rule}`)
        : say(view.run === 3 ? "menu.goal.3" : "menu.goal.4");
    setText(this.#goal, isUnbeatable(view) ? say("menu.perfect") : goal);
    this.#continue.hidden = !hasUnfinishedGame;

    if (this.#opponent.querySelector("select")?.value !== view.opponent) {
      const choices = select(mainOpponents(view.opponent), view.opponent, (opponent) =>
        settings.changeSetup({ opponent }),
      );
      this.#opponent.replaceChildren(field(say("menu.opponent"), choices));
    }
    const offer = (side: Mark, label: string) => ({
      name: `play-${side}`,
      label,
      isEnabled: true,
      isPrimary: side === "x",
      run: () => this.start(side),
    });
    const playAs = (side: Mark) =>
      offer(side, say("menu.play-as", { side: services.sideName(view, side) }));
    this.#starts.show([playAs("x"), playAs("o")]);
  }
}
