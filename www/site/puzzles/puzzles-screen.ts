// The routes under #puzzles. `docs/puzzles.md` lists them.

import { html } from "../../common/dom";
import type { InARowElement } from "../../element/public";
import type { Layout, Screen, Site } from "../context";
import { adoptStyles } from "../shell/adopt-styles";
import { studyBoard } from "../shell/board-look";
import { chosenGame } from "./choice";
import { PUZZLES } from "./collection";
import { today } from "./daily-log";
import { dailyExercise, ownExercise, ratedExercise, type Exercise } from "./exercise";
import { Overview } from "./overview";
import { OwnList } from "./own-list";
import { OwnPuzzles } from "./own-puzzles";
import { Progress } from "./progress";
import { Solver } from "./solver";
import { say } from "./wording";
import styles from "./puzzles.css";

const DAILY = "puzzles/daily";
/** A timer for midnight itself would be late on a device that has slept. */
const DATE_CHECK_MS = 20_000;

class PuzzlesScreen implements Screen {
  readonly element = html("div");
  readonly #progress: Progress;
  readonly #solver: Solver;
  readonly #lists: Partial<Record<string, Overview | OwnList>>;
  /** The routes by which the present one was reached, with how far each was scrolled. */
  #trail: { route: string; top: number }[] = [];
  #route = "";
  #date = today();

  constructor(
    private readonly site: Site,
    board: InARowElement,
  ) {
    const leave = (): void => this.#leave();
    this.#progress = new Progress(site.store);
    this.#solver = new Solver(site, board, { leave, replace: (it) => site.router.redirect(it) });
    this.#lists = {
      puzzles: new Overview(site, this.#progress),
      "puzzles/mine": new OwnList(site, leave),
    };
    site.store.watch(/^(puzzle|daily|own-puzzle)/, () => this.#refresh());
    setInterval(() => this.#date !== today() && this.#refresh(), DATE_CHECK_MS);
    document.addEventListener("visibilitychange", () => this.#wake());
  }

  layoutOf(route: string): Layout {
    return this.#lists[route] ? "page" : "game";
  }

  enter(route: string): void {
    const list = this.#lists[route];
    const exercise = list ? undefined : this.#exerciseAt(route);
    if (!list && !exercise) {
      this.site.notices.show(say("puzzles.unknown"));
      return this.site.router.redirect("puzzles");
    }
    const top = this.#followTrail(route);
    this.#date = today();
    const { element } = list ?? this.#solver;
    list?.render();
    if (!element.parentNode) this.element.replaceChildren(element);
    scrollTo(0, top);
    if (exercise) void this.#solver.open(exercise);
    else element.querySelector("h1")?.focus({ preventScroll: true });
  }

  leave(): void {
    [this.#route, this.#trail] = ["", []];
  }

  #exerciseAt(route: string): Exercise | undefined {
    const { site } = this;
    const progress = this.#progress;
    const [, name, more] = route.split("/");
    if (route === DAILY)
      return dailyExercise(site, progress, today(), () => progress.next(chosenGame(site)));
    if (name === "mine") {
      const own = new OwnPuzzles(site.store).get(more);
      return own && !own.isRemoved ? ownExercise(site, own) : undefined;
    }
    const puzzle = PUZZLES.find(({ id }) => id === name);
    return (
      puzzle &&
      ratedExercise(
        progress,
        puzzle,
        puzzle.themes.find((it) => it === more),
      )
    );
  }

  /** Gives how far down `route` was left, if this is a return to it. */
  #followTrail(route: string): number {
    const at = this.#trail.findIndex((step) => step.route === route);
    const top = this.#trail[at]?.top ?? 0;
    if (at >= 0) this.#trail.length = at;
    else if (this.#lists[this.#route] && route !== this.#route && route !== "puzzles")
      this.#trail.push({ route: this.#route, top: scrollY });
    if (route === "puzzles") this.#trail = [];
    this.#route = route;
    return top;
  }

  /** A run of puzzles is one entry of the history, so the list that it started from lies just behind. */
  #leave(): void {
    if (this.#trail.length > 0) history.back();
    else this.site.router.redirect("puzzles");
  }

  #refresh(): void {
    const list = this.#lists[this.#route];
    if (!list) return this.#solver.refresh();
    this.#date = today();
    list.render();
  }

  /** Whoever comes back to yesterday's puzzle gets today's, unless they are in the middle of it. */
  #wake(): void {
    if (this.#date === today()) return;
    if (this.#route === DAILY && !this.#solver.isBusy) this.enter(DAILY);
    else this.#refresh();
  }
}

export async function makeScreen(site: Site): Promise<Screen> {
  adoptStyles(styles);
  return new PuzzlesScreen(site, await studyBoard());
}
