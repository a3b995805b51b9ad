// The page at #puzzles: the next puzzle, the day's, the player's own, the themes and the collection.

import { html, icon, setText } from "../../common/dom";
import type { Site } from "../context";
import { face } from "../ladder/faces";
import { Segments, button } from "../shell/controls";
import { LADDERS, type Ladder } from "../storage/results";
import { say as saySite } from "../wording";
import { chooseGame, chosenGame } from "./choice";
import { THEMES, puzzlesOf, type Theme } from "./collection";
import { readLog, streakOn, weekOf } from "./daily";
import { today } from "./daily-log";
import { resultText, shareDaily } from "./daily-share";
import { originOf, routeOf } from "./exercise";
import { OwnPuzzles, isDue } from "./own-puzzles";
import { PUZZLE_ICONS, sketch } from "./pictures";
import type { Progress } from "./progress";
import { Shelves } from "./shelves";
import { dateText, ladderName, say, shortDate } from "./wording";

export class Overview {
  readonly element: HTMLElement;
  readonly #games: Segments<Ladder>;
  readonly #level = html("div", { class: "level" });
  readonly #next = button("", () => this.#openNext(), { class: "primary" });
  readonly #daily = html("section", { class: "card daily" });
  readonly #own = html("section", { class: "card own" });
  readonly #themes = html("div", { class: "themes" });
  readonly #themesTitle = html("h2");
  readonly #shelves: Shelves;

  constructor(
    private readonly site: Site,
    private readonly progress: Progress,
  ) {
    const games = LADDERS.map((game): [Ladder, string] => [game, ladderName(game)]);
    this.#games = new Segments(saySite("game.name"), games, (game) => {
      chooseGame(site, game);
      this.#renderGame();
    });
    this.#shelves = new Shelves(progress);
    this.element = html(
      "div",
      { class: "page puzzles" },
      html(
        "div",
        { class: "page-head" },
        html("h1", { tabindex: -1 }, say("puzzles.title")),
        html("p", { class: "lead" }, say("puzzles.about")),
      ),
      html(
        "div",
        { class: "offers" },
        html(
          "div",
          { class: "card training" },
          this.#games.element,
          this.#level,
          this.#next,
          html("p", { class: "about" }, say("rating.about")),
        ),
        this.#daily,
        this.#own,
      ),
      html("section", {}, this.#themesTitle, this.#themes),
      this.#shelves.element,
    );
  }

  render(): void {
    this.#renderGame();
    this.#renderDaily();
    this.#renderOwn();
    this.#shelves.render();
  }

  #openNext(theme?: Theme): Promise<void> {
    return this.site.router.go(routeOf(this.progress.next(chosenGame(this.site), theme), theme));
  }

  #renderGame(): void {
    const game = chosenGame(this.site);
    const { results } = this.progress;
    const solvedOf = (theme?: Theme): number =>
      puzzlesOf(game, theme).filter(({ id }) => results[id]).length;
    const figure = (value: number, label: string): HTMLElement =>
      html("p", { class: "stat" }, html("b", {}, String(value)), html("span", {}, label));
    this.#games.show(game);
    this.#level.replaceChildren(
      sketch(game),
      figure(this.progress.ratingIn(game), say("rating.yours")),
      figure(solvedOf(), say("puzzles.solved.label")),
    );
    setText(this.#next, say(solvedOf() > 0 ? "puzzles.next" : "puzzles.start"));
    setText(this.#themesTitle, say("puzzles.themes", { game: ladderName(game) }));

    const themes = THEMES.filter((theme) => puzzlesOf(game, theme).length > 0);
    this.#themes.replaceChildren(
      ...themes.map((theme) => {
        const card = button(sketch(game, theme), () => this.#openNext(theme), { class: "card" });
        card.append(
          html("strong", {}, say(`theme.${theme}`)),
          html("span", { class: "count" }, `${solvedOf(theme)} / ${puzzlesOf(game, theme).length}`),
          html("span", { class: "about" }, say(`theme.${theme}.about`)),
        );
        return card;
      }),
    );
  }

  #renderDaily(): void {
    const date = today();
    const log = readLog(this.site.store);
    const result = log[date];
    const streak = streakOn(log, date);
    const day = (it: string): HTMLElement => {
      const weekday = dateText(it, { weekday: "long" });
      const isSolved = log[it]?.isSolved;
      return html(
        "li",
        { class: isSolved && "solved", "aria-current": it === date && "date" },
        html("span", { class: "unseen" }, isSolved ? say("daily.solved-on", { weekday }) : weekday),
        html(
          "span",
          { "aria-hidden": "true" },
          isSolved ? icon(PUZZLE_ICONS.right) : dateText(it, { weekday: "narrow" }),
        ),
      );
    };
    const open = say(result?.isSolved ? "puzzles.again" : "daily.open");
    this.#daily.replaceChildren(
      html(
        "div",
        { class: "heading" },
        html("h2", {}, say("daily.title")),
        streak > 0
          ? html(
              "span",
              { class: "tag gold" },
              icon(PUZZLE_ICONS.flame),
              say("daily.streak", { count: streak }),
            )
          : html("span", { class: "tag plain" }, shortDate(date)),
      ),
      html("p", { class: "about" }, result?.isSolved ? resultText(result) : say("daily.about")),
      html("ol", { class: "week" }, ...weekOf(date).map(day)),
      html(
        "div",
        { class: "buttons" },
        html("a", { class: "button", href: "#puzzles/daily" }, open),
        result?.isSolved && button(say("daily.share"), () => shareDaily(this.site, date)),
      ),
    );
  }

  #renderOwn(): void {
    const all = new OwnPuzzles(this.site.store).list();
    const due = all.filter(isDue);
    const about =
      due.length > 0
        ? html("p", { class: "about origin" }, face(due[0].opponent), originOf(due[0]))
        : html("p", { class: "about" }, say(all.length > 0 ? "own.none-due" : "own.about"));
    this.#own.replaceChildren(
      html(
        "div",
        { class: "heading" },
        html("h2", {}, say("own.title")),
        due.length > 0 &&
          html("span", { class: "tag" }, say("own.due-count", { count: due.length })),
      ),
      about,
    );
    if (all.length === 0) return;
    this.#own.append(
      html(
        "div",
        { class: "buttons" },
        due.length > 0 &&
          html("a", { class: "button", href: `#puzzles/mine/${due[0].id}` }, say("own.practise")),
        html("a", { class: "button", href: "#puzzles/mine" }, say("own.all")),
      ),
    );
  }
}
