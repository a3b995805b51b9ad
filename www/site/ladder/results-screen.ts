// The route #results: for the chosen game, the next goal, the ladder, and the results over time.

import { html, icon } from "../../common/dom";
import type { Layout, Screen, Site } from "../context";
import { adoptStyles } from "../shell/adopt-styles";
import { backLink } from "../shell/back-link";
import { Segments, button } from "../shell/controls";
import { LADDERS, type Ladder, type Result } from "../storage/results";
import { say as saySite } from "../wording";
import { face } from "./faces";
import { SPANS, chart, fittingSpan, latestGames, type Span } from "./history";
import { nextGoal, rungLine, rungName, rungRank, rungsOf, type Rung } from "./rungs";
import { dayText, say, scoreText } from "./wording";
import styles from "./results.css";

const STAR = "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6-4.4-4.2 6-.8z";

class ResultsScreen implements Screen {
  readonly element: HTMLElement;
  readonly #games: Segments<Ladder>;
  readonly #goal = html("section", { class: "card next-goal" });
  readonly #rungs = html("ol", { class: "cards" });
  readonly #history = html("div", { class: "history" });
  #shown?: Ladder;

  constructor(private readonly site: Site) {
    const games = LADDERS.map((ladder): [Ladder, string] => [
      ladder,
      saySite(ladder === "renju" ? "rule.renju" : `game.${ladder}`),
    ]);
    this.#games = new Segments(saySite("game.name"), games, (ladder) =>
      site.settings.chooseLadder(ladder),
    );
    this.element = html(
      "div",
      { class: "page results" },
      html(
        "div",
        { class: "page-head" },
        backLink("#", saySite("nav.play")),
        html("h1", {}, say("title")),
        this.#games.element,
      ),
      this.#goal,
      html(
        "section",
        {},
        html("h2", {}, say("ladder")),
        html("p", { class: "about" }, say("ladder.about")),
        this.#rungs,
      ),
      this.#history,
    );
    const follow = (): void => void (this.element.isConnected && this.#render());
    site.settings.follow(() => site.settings.ladder !== this.#shown && follow());
    site.results.follow(follow);
  }

  layoutOf(): Layout {
    return "page";
  }

  enter(): void {
    this.#render();
  }

  #render(): void {
    const ladder = (this.#shown = this.site.settings.ladder);
    const beaten = this.site.results.beaten(ladder);
    const settings = this.site.settings.value;
    const rungs = rungsOf(ladder);
    const goal = nextGoal(rungs, beaten, settings[settings.game].opponent);
    this.#games.show(ladder);
    this.#showGoal(goal, rungs.filter((rung) => beaten.has(rung)).length, rungs.length);
    this.#rungs.replaceChildren(
      ...rungs.map((rung) => html("li", {}, this.#rung(rung, beaten.get(rung), rung === goal))),
    );
    const results = this.site.results.list(ladder);
    this.#history.replaceChildren(...(results.length > 0 ? history(results) : [invitation()]));
  }

  #play(rung: Rung): unknown {
    return this.site.challenge(this.site.settings.ladder, rung);
  }

  #lineOf(rung: Rung): string {
    const isUnbeatable = rung === "best" && this.site.settings.ladder === "tic-tac-toe";
    return isUnbeatable ? say("ladder.draw") : rungLine(rung);
  }

  /** With no goal left, the top of the ladder is still there to play. */
  #showGoal(goal: Rung | undefined, beaten: number, all: number): void {
    const rung = goal ?? "best";
    const name = rungName(rung);
    this.#goal.classList.toggle("conquered", !goal);
    this.#goal.replaceChildren(
      face(rung),
      html(
        "div",
        {},
        html("h2", {}, goal && html("small", {}, say("goal")), " ", goal ? name : say("goal.none")),
        html("p", { class: "about" }, this.#lineOf(rung)),
      ),
      html(
        "label",
        { class: "about" },
        html("progress", { value: beaten, max: all }),
        say("ladder.progress", { beaten, all }),
      ),
      button(say("goal.play", { name }), () => this.#play(rung), { class: "primary" }),
    );
  }

  #rung(rung: Rung, feat: Result | undefined, isGoal: boolean): HTMLElement {
    const score = this.site.results.score(this.site.settings.ladder, rung);
    const hasScore = score.some((count) => count > 0);
    const featText =
      feat &&
      say(feat.outcome === "win" ? "ladder.beaten" : "ladder.held", { date: dayText(feat.time) });
    const element = button(face(rung), () => this.#play(rung), {
      class: "card",
      "aria-current": isGoal && "step",
    });
    const lines = [
      html("span", {}, html("strong", {}, rungName(rung)), " ", rungRank(rung)),
      html("span", {}, this.#lineOf(rung)),
      hasScore && html("b", {}, scoreText(score)),
      featText && html("b", { class: "feat" }, icon(STAR), featText),
    ];
    element.append(html("span", { class: "about" }, ...lines.flatMap((line) => [line, " "])));
    return element;
  }
}

function history(results: Result[]): HTMLElement[] {
  const plot = html("div", { class: "chart" });
  const names = (Object.keys(SPANS) as Span[]).map((span): [Span, string] => [
    span,
    say(`history.${span}`),
  ]);
  const show = (span: Span): void => {
    spans.show(span);
    plot.replaceChildren(...chart(results, span));
  };
  const spans: Segments<Span> = new Segments(say("history"), names, show);
  show(fittingSpan(results));
  return [
    html(
      "section",
      {},
      html("h2", {}, say("history")),
      html("div", { class: "card" }, spans.element, plot),
    ),
    html(
      "section",
      {},
      html("h2", {}, say("latest")),
      html("div", { class: "card" }, latestGames(results)),
    ),
  ];
}

function invitation(): HTMLElement {
  return html(
    "section",
    { class: "card invitation" },
    face("human"),
    html("h2", {}, say("history.none")),
    html("p", { class: "about" }, say("history.none.about")),
  );
}

export function makeScreen(site: Site): Screen {
  adoptStyles(styles);
  return new ResultsScreen(site);
}
