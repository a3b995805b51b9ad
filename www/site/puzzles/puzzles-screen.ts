// The list of puzzles at #puzzles, and one puzzle at #puzzles/ID. The board is a plain mode="task".

import type { RuleName } from "../../element/public";
import { html, setAttributes, setText } from "../../common/dom";
import { ButtonRow, type Offer } from "../../common/button-row";
import { handleOf, type Layout, type Screen, type Site } from "../context";
import { adoptStyles } from "../shell/adopt-styles";
import { say } from "./wording";
import { dressBoard } from "../shell/board-look";
import { ICONS, iconButton, offer } from "../shell/controls";
import { StatusLine } from "../shell/status-line";
import { gameName, say as saySite } from "../wording";
import { PUZZLES, nextUnsolved, noteResult, readResults, type Puzzle } from "./collection";
import { puzzleList } from "./puzzle-list";
import styles from "./puzzles.css";

class PuzzlesScreen implements Screen {
  readonly element = html("div");
  readonly #board = html("in-a-row", { mode: "task", controls: "none" });
  readonly #handle = handleOf(this.#board);
  readonly #title = html("h1", { tabindex: -1 });
  readonly #about = html("p", { class: "about" });
  readonly #status = new StatusLine();
  readonly #buttons = new ButtonRow();
  readonly #page: HTMLElement;
  #puzzle: Puzzle | undefined;

  constructor(private readonly site: Site) {
    const back = iconButton(ICONS.back, say("puzzles.all"), () => site.router.go("puzzles"));
    const title = html("div", { class: "title" }, back, this.#title);
    this.#page = html(
      "div",
      { class: "screen puzzle" },
      html("div", { class: "top" }, title, this.#about),
      html("div", { class: "stage" }, this.#board),
      html("div", { class: "bottom" }, this.#status.element, this.#buttons.element),
    );
    this.#handle.followRenders(() => this.#render());
    this.#board.addEventListener("inarow-solved", ({ detail }) => {
      if (this.#puzzle) noteResult(site.store, this.#puzzle, detail.assisted ? "helped" : "solved");
    });
    site.settings.follow(() => this.#dress());
  }

  layoutOf(route: string): Layout {
    return route === "puzzles" ? "page" : "game";
  }

  enter(route: string): void {
    const puzzle = PUZZLES.find(({ id }) => route === `puzzles/${id}`);
    document.body.toggleAttribute("data-puzzle", puzzle !== undefined);
    if (puzzle) return void this.#open(puzzle);
    this.element.replaceChildren(puzzleList(this.site, this.#puzzle));
    scrollTo(0, 0);
  }

  async #open(puzzle: Puzzle): Promise<void> {
    this.#puzzle = puzzle;
    const { game, rule } = puzzle.position;
    const name = gameName({ game, rule: rule as RuleName });
    setText(this.#title, `${say("puzzles.number", { number: puzzle.number })} · ${name}`);
    setText(this.#about, saySite(game === "gomoku" ? `about.${rule as RuleName}` : "menu.goal.3"));
    this.#page.dataset.game = game;
    setAttributes(this.#board, puzzle.position);
    if (!this.#page.parentNode) {
      this.element.replaceChildren(this.#page);
      this.#title.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    await this.#board.restart();
    this.#dress();
  }

  #dress(): void {
    if (this.#handle.game.hasStarted) dressBoard(this.#board, this.site.settings.value);
  }

  #render(): void {
    const handle = this.#handle;
    const puzzle = this.#puzzle;
    const { task, canUndo } = handle.game.view;
    if (!puzzle || !task) return;
    const { headline, detail } = handle.status;
    const isAsking = puzzle.isDefence && !canUndo && detail === handle.plainStatus.detail;
    this.#status.show({ headline, detail: isAsking ? say("puzzles.only-defence") : detail });
    const isSolved = task.judgement?.verdict === "solved";
    this.#status.element.classList.toggle("result", isSolved);

    const onwards = (): Promise<void> => {
      const next = nextUnsolved(readResults(this.site.store), puzzle.number);
      return this.site.router.go(next ? `puzzles/${next.id}` : "puzzles");
    };
    const label = say(isSolved ? "puzzles.next" : "puzzles.skip");
    const due: Offer[] = handle.dueCommands.map((command) => ({ ...command, isPrimary: true }));
    this.#buttons.show([
      handle.control("undo"),
      handle.control("hint"),
      due[0] ?? offer("next", label, onwards, isSolved),
    ]);
  }
}

export function makeScreen(site: Site): Screen {
  adoptStyles(styles);
  return new PuzzlesScreen(site);
}
