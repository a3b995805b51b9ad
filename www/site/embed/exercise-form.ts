// An exercise's fields. What most exercises need comes first, and the rest is folded away.

import { html } from "../../common/dom";
import { allOpponents } from "../play/later-choices";
import { field } from "../shell/fields";
import type { Change } from "./builder";
import { appliesTo, gameOf, wordsIn, type Draft } from "./draft";
import { takesGoals, withSample } from "./exercise";
import {
  gameRows,
  keepingFocus,
  menu,
  named,
  textField,
  toggle,
  toggles,
  type Rows,
} from "./fields";
import { say } from "./wording";

const GOALS = ["legal", "wins", "blocks", "never-loses"] as const;
const EXAMPLE_CASES = '[{ "x": "a3 b3", "o": "a1 b2", "answers": "c3" }]';

type Area = "task" | "starter" | "hints" | "answer" | "helpers" | "cases";

export class ExerciseForm {
  readonly element: HTMLElement;
  readonly #first = html("div", { class: "rows" });
  readonly #more = html("div", { class: "rows" });
  readonly #fold = html("details", {}, html("summary", {}, say("exercise.more")), this.#more);
  #draft: Draft = {};

  constructor(private readonly change: (changes: Draft, how?: Change) => void) {
    this.element = html("div", { class: "fields card exercise" }, this.#first, this.#fold);
  }

  show(given: Draft, isFromElsewhere: boolean): void {
    const draft = withSample(given);
    const isOtherGame = draft.game !== this.#draft.game;
    this.#draft = draft;
    if (isFromElsewhere || isOtherGame) keepingFocus(this.element, () => this.#make(draft));
    if (!takesGoals(draft) && !draft.cases) this.#fold.open = true;
    for (const row of this.element.querySelectorAll<HTMLElement>("[data-name]")) {
      const { name = "" } = row.dataset;
      row.hidden =
        name === "goal" ? !takesGoals(draft) : name === "rule" && !appliesTo(draft, name);
      const area = row.querySelector("textarea");
      if (area && area.value !== (draft[name] ?? "")) area.value = String(draft[name] ?? "");
    }
  }

  #make(draft: Draft): void {
    const first = {
      task: this.#area("task", 3),
      goal: this.#goals(draft),
      starter: this.#area("starter", 5),
      hints: this.#area("hints", 2),
      answer: this.#area("answer", 4),
    };
    this.#first.replaceChildren(...named(first));
    this.#more.replaceChildren(...named(this.#moreRows(draft)));
  }

  #moreRows(draft: Draft): Rows {
    const value = (name: string): string => String(draft[name] || "");
    const set = (name: string) => (text: string) => this.change({ [name]: text });
    const marks = [
      { value: "", label: say("field.to-move.usual") },
      ...["x", "o", "x o"].map((value) => ({
        value,
        label: value.toUpperCase().replace(" ", ", "),
      })),
    ];
    const opponents = [
      { value: "", label: say("exercise.fallback.none") },
      ...allOpponents(gameOf(draft)).filter(({ value }) => value !== "human"),
    ];
    const example = say("field.example", { example: "lesson-3" });
    return {
      function: textField(say("exercise.function"), value("function"), "myMove", set("function")),
      mark: menu(say("exercise.mark"), marks, value("mark"), set("mark")),
      fallback: menu(say("exercise.fallback"), opponents, value("fallback"), set("fallback")),
      "storage-key": textField(
        say("exercise.storage"),
        value("storage-key"),
        example,
        set("storage-key"),
      ),
      ...gameRows(draft, this.change),
      cases: this.#area("cases", 3, EXAMPLE_CASES),
      helpers: this.#area("helpers", 4),
    };
  }

  #goals(draft: Draft): HTMLElement {
    const turn = (goal: string, isOn: boolean): void => {
      const chosen = wordsIn(this.#draft.goal);
      this.change({
        goal: GOALS.filter((it) => (it === goal ? isOn : chosen.includes(it))).join(" "),
      });
    };
    const buttons = GOALS.map((goal) =>
      toggle(say(`goal.${goal}`), wordsIn(draft.goal).includes(goal), (isOn) => turn(goal, isOn)),
    );
    const name = say("exercise.goal");
    return html(
      "div",
      { class: "rows" },
      html("p", { "aria-hidden": "true" }, name),
      toggles(name, buttons),
    );
  }

  #area(name: Area, rows: number, placeholder?: string): HTMLElement {
    const isCode = name !== "task" && name !== "hints";
    const asCode = isCode && {
      class: "code",
      spellcheck: "false",
      autocapitalize: "none",
      autocorrect: "off",
    };
    const area = html("textarea", { rows, placeholder, ...asCode });
    area.addEventListener("input", () => this.change({ [name]: area.value }, { isTyping: true }));
    return field(say(`exercise.${name}`), area);
  }
}
