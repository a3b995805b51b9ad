// The first screen's opponent: a face, how it plays, the score, and the ladder that it stands on.

import { html, icon, setAttributes, setText } from "../../common/dom";
import type { View } from "../../common/types";
import type { Site } from "../context";
import { face } from "../ladder/faces";
import { RUNGS, nextGoal, rungLine, rungName, rungRank, rungsOf, type Rung } from "../ladder/rungs";
import { ICONS, select } from "../shell/controls";
import { ladderOf } from "../storage/results";
import { say } from "../wording";
import { mainOpponents } from "./choices";
import { isUsualBoard } from "./standing";

export class OpponentCard {
  readonly #choice = html("div", { class: "rival" });
  readonly #score = html("p", { class: "tally", role: "img" });
  readonly #rungs = RUNGS.map((rung) => html("i", { title: rungName(rung) }, face(rung)));
  readonly #progress = html(
    "span",
    { class: "rungs", "aria-hidden": "true", tabindex: -1 },
    ...this.#rungs,
  );
  readonly #beaten = html("span", { class: "unseen" });
  readonly #goal = html("b");
  readonly #ladder = html(
    "div",
    { class: "climb" },
    this.#progress,
    html(
      "a",
      { href: "#results" },
      this.#beaten,
      this.#goal,
      html("small", {}, say("ladder.results")),
      icon(ICONS.forward),
    ),
  );
  readonly element = html(
    "div",
    { class: "opponent" },
    html("div", {}, this.#choice, this.#ladder),
  );
  #shown = "";
  #chosen?: HTMLElement;
  #tapped?: HTMLElement;

  constructor(private readonly site: Site) {
    new ResizeObserver(() => this.#reveal("center")).observe(this.#progress);
    // Where the faces show, a tap on one chooses it. The list does the same for a keyboard.
    this.#rungs.forEach((rung, at) => {
      rung.onclick = () => {
        this.#tapped = rung;
        site.settings.changeSetup({ opponent: RUNGS[at] });
      };
    });
  }

  #reveal(inline: ScrollLogicalPosition): void {
    this.#chosen?.scrollIntoView({ block: "nearest", inline });
  }

  render(view: View): void {
    const isNew = view.game + view.opponent !== this.#shown;
    if (isNew) this.#showOpponent(view);
    const [wins, draws, losses] = this.site.results.score(ladderOf(view), view.opponent);
    const { services } = this.site;
    const spoken = say("score.spoken", { wins, draws, losses });
    setAttributes(this.#score, { "aria-label": spoken, title: spoken });
    this.#score.replaceChildren(
      html("b", {}, `${wins} : ${losses}`),
      html(
        "small",
        {},
        draws ? `${services.say("score.draws")} ${draws}` : services.say("score.name"),
      ),
    );

    const beaten = this.site.results.beaten(ladderOf(view));
    const rungs = rungsOf(view.game);
    const goal = nextGoal(rungs, beaten, view.opponent);
    RUNGS.forEach((rung, at) => {
      this.#rungs[at].hidden = !rungs.includes(rung);
      this.#rungs[at].className = beaten.has(rung) ? "beaten" : rung === goal ? "next" : "";
    });
    // If a tapped face moved any further, a second tap would meet another.
    if (isNew) {
      this.#reveal(this.#chosen === this.#tapped ? "nearest" : "center");
      this.#tapped = undefined;
    }
    const names = rungs.filter((rung) => beaten.has(rung)).map(rungName);
    const count = say("ladder.count", { beaten: names.length, total: rungs.length });
    setText(this.#beaten, [count, ...names].join(", "));
    const aim = goal ? say("ladder.goal", { name: rungName(goal) }) : say("ladder.top");
    setText(this.#goal, isUsualBoard(view) ? aim : say("ladder.other-board"));
  }

  /** The browser's own list lies unseen over the card, so it opens as any other list does. */
  #showOpponent({ game, opponent }: View): void {
    this.#shown = game + opponent;
    this.#chosen = this.#rungs[RUNGS.indexOf(opponent as Rung)];
    const hadFocus = this.#choice.matches(":focus-within");
    const list = select(mainOpponents(game, opponent), opponent, (opponent) =>
      this.site.settings.changeSetup({ opponent }),
    );
    list.setAttribute("aria-label", say("menu.opponent"));
    this.#choice.replaceChildren(
      list,
      face(opponent),
      html(
        "p",
        { class: "who" },
        html("b", {}, rungName(opponent), icon(ICONS.down)),
        html("small", {}, rungRank(opponent)),
      ),
      this.#score,
      html("p", { class: "manner" }, rungLine(opponent)),
    );
    if (hadFocus) list.focus();
  }
}
