// The page at #puzzles/mine: every puzzle from the player's own games.

import { html } from "../../common/dom";
import type { Site } from "../context";
import { face } from "../ladder/faces";
import { ICONS, iconButton } from "../shell/controls";
import { gameName } from "../wording";
import { originOf, standingOf } from "./exercise";
import { OwnPuzzles, isDue, isLearned, type OwnPuzzle } from "./own-puzzles";
import { say } from "./wording";

export class OwnList {
  readonly element: HTMLElement;
  readonly #own: OwnPuzzles;
  readonly #title = html("h1", { tabindex: -1 }, say("own.title"));
  readonly #body = html("section");

  constructor(
    private readonly site: Site,
    leave: () => void,
  ) {
    this.#own = new OwnPuzzles(site.store);
    const back = iconButton(ICONS.back, say("puzzles.all"), leave);
    this.element = html(
      "div",
      { class: "page puzzles own-list" },
      html(
        "div",
        { class: "page-head" },
        html("div", { class: "heading" }, back, this.#title),
        html("p", { class: "lead" }, say("own.about")),
      ),
      this.#body,
    );
  }

  render(): void {
    const urgency = (it: OwnPuzzle): number => Number(isDue(it)) - Number(isLearned(it));
    const all = this.#own.list().sort((a, b) => urgency(b) - urgency(a));
    const due = all.find(isDue);
    const [href, label] = due
      ? [`#puzzles/mine/${due.id}`, say("own.practise")]
      : ["#", say("own.play")];
    this.#body.replaceChildren(html("a", { class: "button primary", href }, label));
    if (all.length > 0)
      this.#body.append(html("ul", { class: "card" }, ...all.map((it) => this.#row(it))));
  }

  #row(puzzle: OwnPuzzle): HTMLElement {
    const { id, game, opponent, position, isMissedWin } = puzzle;
    const kind = say(isMissedWin ? "own.missed" : "own.mistake");
    const origin = originOf(puzzle);
    const tone = isLearned(puzzle) ? "tag gold" : isDue(puzzle) ? "tag" : "tag plain";
    return html(
      "li",
      {},
      html(
        "a",
        { href: `#puzzles/mine/${id}` },
        face(opponent),
        html("strong", {}, `${kind} · ${gameName({ game, rule: position.rule })}`),
        html("span", { class: "about" }, origin),
        html("span", { class: tone }, standingOf(puzzle)),
      ),
      iconButton(ICONS.bin, say("own.remove", { origin }), () => this.#remove(id)),
    );
  }

  #remove(id: string): void {
    const setRemoved = (isRemoved: boolean): void => {
      this.#own.setRemoved(id, isRemoved);
      this.render();
      this.#title.focus({ preventScroll: true });
    };
    setRemoved(true);
    const action = { label: this.site.services.say("button.undo"), run: () => setRemoved(false) };
    this.site.notices.show(say("own.removed"), { action });
  }
}
