// A board's fields. They are made anew when the choices on offer change.

import { html } from "../../common/dom";
import type { RuleName } from "../../element/public";
import type { Site } from "../context";
import { openings } from "../play/choices";
import { allOpponents } from "../play/later-choices";
import { Segments, button, type Choice } from "../shell/controls";
import { switchField } from "../shell/fields";
import { say as saySetting } from "../shell/settings-wording";
import { say as saySite } from "../wording";
import type { Desk } from "./builder";
import {
  EXTRA_CONTROLS,
  IN_A_RECORD,
  PASSED_ON,
  POINT_LISTS,
  appliesTo,
  gameOf,
  partOf,
  textOf,
  type Draft,
} from "./draft";
import {
  gameRows,
  keepingFocus,
  menu,
  named,
  sizeOf,
  textField,
  toggle,
  toggles,
  type Rows,
} from "./fields";
import { fittedTo } from "./tools";
import { say } from "./wording";

const MODES = ["play", "diagram", "replay", "task"] as const;
const EXAMPLES = {
  x: "a1 b2",
  o: "c3",
  moves: "b2 a1 c3",
  labels: "a1:A b2:B",
  marks: "b2",
  lines: "a1-c3",
  crop: "a1-c2",
};
const CLEARED = [...POINT_LISTS, "record", ...IN_A_RECORD.map((name) => PASSED_ON + name)];

export class Form {
  readonly element = html("div", { class: "fields card" });
  readonly #modes: Segments<string>;
  readonly #choices = html("div", { class: "rows" });
  readonly #texts = html("div", { class: "rows" });
  #draft: Draft = {};

  constructor(
    private readonly site: Site,
    private readonly desk: Desk,
  ) {
    const modes = MODES.map((mode): [string, string] => [mode, say(`mode.${mode}`)]);
    this.#modes = new Segments(say("mode.name"), modes, (mode) => desk.change({ mode }));
    this.element.append(
      this.#modes.element,
      this.#choices,
      html("details", {}, html("summary", {}, say("field.points")), this.#texts),
      button(say("clear"), () => this.#clear({})),
    );
  }

  show(draft: Draft, isFromElsewhere: boolean): void {
    const isOtherGame = ["game", "rule", "record"].some((it) => draft[it] !== this.#draft[it]);
    this.#draft = draft;
    if (isFromElsewhere || isOtherGame) keepingFocus(this.element, () => this.#make(draft));
    this.#modes.show(textOf(draft, "mode"));
    for (const row of this.element.querySelectorAll<HTMLElement>("[data-name]")) {
      const { name = "" } = row.dataset;
      // Choosing another game would clear the record.
      row.hidden = !appliesTo(draft, name) || (name === "game" && Boolean(draft.record));
      const input = row.querySelector<HTMLInputElement>("[type=text]");
      if (input && input.value !== textOf(draft, name)) input.value = textOf(draft, name);
    }
  }

  #clear(changes: Draft): void {
    const cleared = CLEARED.filter((name) => this.#draft[name]);
    const blanks = Object.fromEntries(cleared.map((name) => [name, ""]));
    this.desk.change(
      { ...changes, ...blanks },
      { loss: cleared.length > 0 ? say("lost.all") : "" },
    );
  }

  /** Another size keeps all that fits it. */
  #changeGame(changes: Draft): void {
    if (changes.game) return this.#clear({ ...changes, opening: "", opponent: "", "to-move": "" });
    const fitted = changes.size ? fittedTo(this.#draft, sizeOf(changes)) : {};
    const loss = Object.keys(fitted).length > 0 ? say("lost.points") : "";
    this.desk.change({ ...changes, ...fitted }, { loss });
  }

  #make(draft: Draft): void {
    const game = gameRows(draft, (changes) => this.#changeGame(changes));
    this.#choices.replaceChildren(
      ...named({ ...game, ...this.#menus(draft), ...this.#switches(draft) }),
    );
    this.#texts.replaceChildren(...named(this.#textRows(draft)));
  }

  #menus(draft: Draft): Rows {
    const game = gameOf(draft);
    const row = (name: string, label: string, choices: Choice[]): HTMLElement =>
      menu(label, choices, textOf(draft, name), (value) => this.desk.change({ [name]: value }));
    const sides = (["x", "o"] as const).map((value) => ({
      value,
      label: this.site.services.sideName({ game }, value),
    }));
    return {
      opening: menu(
        saySite("more.opening"),
        openings(this.site.services, textOf(draft, "rule") as RuleName),
        textOf(draft, "opening"),
        // An opening begins on an empty board.
        (opening) =>
          opening === "free" ? this.desk.change({ opening }) : this.#clear({ opening }),
      ),
      opponent: row("opponent", saySite("menu.opponent"), allOpponents(game)),
      side: row("side", say("field.side"), sides),
      "to-move": row("to-move", say("field.to-move"), [
        { value: "", label: say("field.to-move.usual") },
        ...sides,
      ]),
    };
  }

  #switches(draft: Draft): Rows {
    const turn = (name: string) => (isOn: boolean) => this.desk.change({ [name]: isOn });
    const flag = (name: string, label: string): HTMLElement =>
      switchField(label, Boolean(draft[name]), turn(name));
    const extras = EXTRA_CONTROLS.map((control) => {
      const name = `control-${control}`;
      return [name, toggle(say(`control.${control}`), Boolean(draft[name]), turn(name))] as const;
    });
    // A pasted tag's own choice of buttons comes back with the switch.
    const buttons = draft.controls === "none" ? "" : draft.controls;
    return {
      coordinates: flag("coordinates", saySetting("settings.coordinates")),
      numbers: flag("numbers", say("field.numbers")),
      autoplay: flag("autoplay", say("field.autoplay")),
      controls: switchField(say("field.controls"), draft.controls !== "none", (isOn) =>
        this.desk.change({ controls: isOn ? buttons : "none" }),
      ),
      "control-extras": toggles(say("field.extras"), named(Object.fromEntries(extras))),
    };
  }

  #textRows(draft: Draft): Rows {
    const row = (name: string, label: string, placeholder = ""): [string, HTMLElement] => [
      name,
      textField(label, "", placeholder, (text) => this.desk.change({ [name]: text })),
    ];
    const label = (name: (typeof POINT_LISTS)[number]): string =>
      name === "x" || name === "o"
        ? say("field.stones", { side: this.site.services.sideName({ game: gameOf(draft) }, name) })
        : say(`field.${name}`);
    const passedOn = Object.entries(partOf(draft, PASSED_ON)).filter(([, value]) => value);
    return Object.fromEntries([
      ...POINT_LISTS.map((it) =>
        row(it, label(it), say("field.example", { example: EXAMPLES[it] })),
      ),
      ...passedOn.map(([name]) => row(PASSED_ON + name, name)),
    ]);
  }
}
