// One puzzle on the board, which is a task like any other page's.

import type { Offer } from "../../common/button-row";
import { html, icon, setAttributes, setText } from "../../common/dom";
import type { GameSetup, View } from "../../common/types";
import type { Change, Handle } from "../../element/handle";
import type { InARowElement } from "../../element/public";
import { handleOf, type Site } from "../context";
import { ActionRow } from "../shell/action-row";
import { dressBoard } from "../shell/board-look";
import { ICONS, iconButton, offer } from "../shell/controls";
import { StatusLine } from "../shell/status-line";
import { gameName, say as saySite } from "../wording";
import type { Exercise, Fact } from "./exercise";
import { PUZZLE_ICONS } from "./pictures";
import { say } from "./wording";

const isSolved = ({ task }: View): boolean => task?.judgement?.verdict === "solved";
const hasFailed = ({ task }: View): boolean =>
  task?.judgement?.verdict === "loses" || task?.judgement?.verdict === "fizzles";

export class Solver {
  readonly element: HTMLElement;
  readonly #handle: Handle;
  readonly #title = html("h1", { tabindex: -1 });
  readonly #game = html("span", { class: "tag" });
  readonly #rule = html("p", { class: "about rule" });
  readonly #status = new StatusLine();
  readonly #task = html(
    "div",
    { class: "task" },
    html(
      "span",
      { class: "badge" },
      icon(PUZZLE_ICONS.right),
      icon(PUZZLE_ICONS.wrong),
      icon(PUZZLE_ICONS.star),
    ),
    this.#status.element,
  );
  readonly #facts = html("div", { class: "stats facts" });
  readonly #buttons = new ActionRow();
  #exercise: Exercise | undefined;
  #hasFailedToLoad = false;
  #wasSolved = false;
  #wasFailed = false;
  #openings = 0;

  /** `leave` goes back to a list, and `replace` to a route that takes this one's place in the history. */
  constructor(
    private readonly site: Site,
    private readonly board: InARowElement,
    private readonly ways: { leave(): void; replace(route: string): void },
  ) {
    this.#handle = handleOf(board);
    const back = iconButton(ICONS.back, say("puzzles.all"), () => ways.leave());
    const study = iconButton(ICONS.lens, say("puzzles.study"), () => this.#openInStudy());
    const title = html("div", { class: "title" }, back, this.#title, this.#game, study);
    this.element = html(
      "div",
      { class: "screen puzzle" },
      html("div", { class: "top" }, title, this.#rule),
      html("div", { class: "stage" }, board),
      html("div", { class: "bottom" }, this.#task, this.#facts, this.#buttons.element),
    );
    this.#handle.followRenders(() => this.#render());
    this.#handle.game.listen((change) => this.#follow(change));
    site.settings.follow(() => this.#dress());
  }

  /** Whether someone is in the middle of the puzzle. */
  get isBusy(): boolean {
    const { view } = this.#handle.game;
    return !isSolved(view) && (view.canUndo || view.assisted);
  }

  async open(exercise: Exercise): Promise<void> {
    const opening = ++this.#openings;
    const { game, rule, run } = (this.#exercise = exercise);
    this.#hasFailedToLoad = this.#wasSolved = this.#wasFailed = false;
    setText(this.#title, exercise.title);
    setText(this.#game, gameName(exercise));
    setText(
      this.#rule,
      saySite(game === "gomoku" ? `about.${rule}` : `menu.goal.${run === 4 ? 4 : 3}`),
    );
    this.element.dataset.game = game;
    // An empty board holds the place, and ends the last puzzle's hints.
    this.#start({ game, purpose: "study" });
    this.#showFacts();
    this.#title.focus({ preventScroll: true });
    try {
      const setup = await exercise.setup();
      if (opening === this.#openings) this.#start({ ...setup, purpose: "task" });
    } catch {
      if (opening !== this.#openings) return;
      exercise.reject?.();
      this.#hasFailedToLoad = true;
      this.#render();
    }
  }

  /** Shows what another tab has stored. */
  refresh(): void {
    this.#showFacts();
    this.#render();
  }

  /** Study has the engine, so before the puzzle is solved this is help. */
  #openInStudy(): void {
    const { services, router } = this.site;
    const { game, position, task } = this.#handle.game.view;
    if (!task) return;
    if (!this.#wasSolved) this.#exercise?.note("hint");
    void router.go("study", {
      game: services.snapshotOf({ game, position, purpose: "study" }),
      name: this.#exercise?.title,
    });
  }

  #start(setup: GameSetup): void {
    this.#handle.game.start(setup);
    this.#dress();
  }

  #dress(): void {
    dressBoard(this.board, this.site.settings.value, {
      isReadOnly: !this.#handle.game.view.task,
      // A puzzle has no move list to look back through.
      stepsInPlay: false,
    });
  }

  #follow(change: Change): void {
    const exercise = this.#exercise;
    const { view } = this.#handle.game;
    if (!exercise || !view.task) return;
    const { sound } = this.site.settings.value;
    const { playEnding, playSoundsFor } = this.site.services;
    if (sound) playSoundsFor({ ...change, ended: false }, view);
    if (change.solved) {
      if (sound) playEnding("win");
      // The puzzle is solved with or without the confetti.
      import("../play/celebration").then(
        ({ celebrate }) => celebrate(this.board),
        () => undefined,
      );
    }
    const isMiss = hasFailed(view) && !this.#wasFailed;
    this.#wasFailed = hasFailed(view);
    const what = change.solved ? "solved" : isMiss ? "miss" : change.cause === "noteHint" && "hint";
    if (!what || this.#wasSolved) return;
    exercise.note(what);
    this.#wasSolved = what === "solved";
    if (this.#wasSolved) this.#showThemes(exercise);
    this.#showFacts();
    this.#render();
  }

  /** They take the place of the rule's sentence, which is no longer needed. */
  #showThemes({ themes }: Exercise): void {
    if (themes.length === 0) return;
    const names = themes.map((theme) => say(`theme.${theme}`)).join(" · ");
    this.#rule.replaceChildren(html("span", {}, say("puzzles.theme"), " ", html("b", {}, names)));
  }

  #showFacts(): void {
    this.#facts.replaceChildren(...(this.#exercise?.facts(this.#wasSolved) ?? []).map(stat));
  }

  #render(): void {
    const handle = this.#handle;
    const exercise = this.#exercise;
    const { view } = handle.game;
    if (!exercise) return;
    const { headline, detail } = handle.status;
    const isAsking =
      exercise.themes.includes("defence") && !view.canUndo && detail === handle.plainStatus.detail;
    if (this.#hasFailedToLoad)
      this.#status.show({ headline: say("puzzles.failed"), detail: say("puzzles.failed.detail") });
    else if (!view.task?.posed) this.#status.show({ headline: say("puzzles.loading"), detail: "" });
    else if (this.#wasSolvedBefore(view))
      this.#status.show({
        headline: this.site.services.say("task.solved"),
        detail: say("daily.tomorrow"),
      });
    else this.#status.show({ headline, detail: isAsking ? say("puzzles.only-defence") : detail });
    // The board announces everything but a failure to load.
    setAttributes(this.#task, {
      role: this.#hasFailedToLoad && "alert",
      "data-tone": this.#toneOf(view),
    });
    this.#buttons.show(this.#offers(exercise, view));
  }

  /** Only the day's puzzle has a result to share. It can still be played through again. */
  #wasSolvedBefore({ canUndo }: View): boolean {
    return !canUndo && this.#exercise?.sharer?.() !== undefined;
  }

  #toneOf(view: View): string {
    if (this.#hasFailedToLoad || hasFailed(view)) return "wrong";
    if (!view.task?.posed) return "waiting";
    if (isSolved(view) || this.#wasSolvedBefore(view)) return "solved";
    return view.task.judgement ? "right" : view.side;
  }

  #offers(exercise: Exercise, view: View): Offer[] {
    const handle = this.#handle;
    const share = exercise.sharer?.();
    const isOver = isSolved(view) || this.#wasSolvedBefore(view);
    const goOn = (): void => {
      const route = exercise.onwards();
      if (route) this.ways.replace(route);
      else this.ways.leave();
    };
    const label = exercise.isLast ? saySite("done") : say(isOver ? "puzzles.next" : "puzzles.skip");
    // Each puzzle has a button of its own, so the second tap of a double tap finds another and is dropped.
    const onwards = offer(`onwards-${this.#openings}`, label, goOn, isOver && !share);
    const reopen = (): Promise<void> => this.open(exercise);
    if (this.#hasFailedToLoad)
      return [onwards, offer("load", this.site.services.say("button.try-again"), reopen, true)];
    const [due] = handle.dueCommands;
    if (isOver && !due) {
      return share
        ? [onwards, offer("share", say("daily.share"), share, true)]
        : [offer("again", say("puzzles.again"), reopen), onwards];
    }
    const [undo, hint] = [handle.control("undo"), handle.control("hint")];
    return [
      { ...undo, isPrimary: hasFailed(view) },
      { ...hint, isEnabled: hint.isEnabled && view.task !== null },
      due ?? onwards,
    ];
  }
}

function stat({ label, value, isWordy, change }: Fact): HTMLElement {
  const moved = change
    ? html(
        "small",
        { class: change > 0 ? "up" : "down" },
        ` ${change > 0 ? "+" : "−"}${Math.abs(change)}`,
      )
    : undefined;
  return html(
    "p",
    { class: isWordy ? "stat words" : "stat" },
    html("b", {}, value, moved),
    html("span", {}, label),
  );
}
