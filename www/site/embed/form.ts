// The builder's fields. They are made anew when the choices on offer change.

import { html } from "../../common/dom";
import type { Site } from "../context";
import { allOpponents, boards, rules } from "../play/choices";
import { Segments, button, field, select, switchField, type Choice } from "../shell/controls";
import { say as saySite } from "../wording";
import { POINT_LISTS, appliesTo, gameOf, textOf, type Draft } from "./draft";
import { say } from "./wording";

const MODES = ["play", "diagram", "replay", "task"] as const;
const GAMES = ["tic-tac-toe", "gomoku"] as const;
const EXAMPLES = {
  x: "a1 b2",
  o: "c3",
  moves: "b2 a1 c3",
  labels: "a1:A b2:B",
  marks: "b2",
  lines: "a1-c3",
  crop: "a1-c2",
};
const NO_POINTS: Draft = Object.fromEntries([...POINT_LISTS, "record"].map((name) => [name, ""]));

export class Form {
  readonly element = html("div", { class: "fields card" });
  readonly #modes: Segments<string>;
  readonly #choices = html("div");
  readonly #texts = html("div");
  #madeFor = "";

  constructor(
    private readonly site: Site,
    private readonly change: (changes: Draft) => void,
  ) {
    const modes = MODES.map((mode): [string, string] => [mode, say(`mode.${mode}`)]);
    this.#modes = new Segments(say("mode.name"), modes, (mode) => change({ mode }));
    this.element.append(
      this.#modes.element,
      this.#choices,
      html("details", {}, html("summary", {}, say("field.points")), this.#texts),
      button(say("clear"), () => change(NO_POINTS)),
    );
  }

  /** Fills every field from `draft`, which has come from elsewhere. */
  reset(draft: Draft): void {
    this.#madeFor = "";
    this.show(draft);
  }

  show(draft: Draft): void {
    if (gameOf(draft) !== this.#madeFor) this.#make(draft);
    this.#madeFor = gameOf(draft);
    this.#modes.show(textOf(draft, "mode"));
    for (const row of this.element.querySelectorAll<HTMLElement>("[data-name]")) {
      const { name = "" } = row.dataset;
      // Choosing another game would clear the record.
      row.hidden = !appliesTo(draft, name) || (name === "game" && Boolean(draft.record));
      const input = row.querySelector<HTMLInputElement>("[type=text]");
      if (input && input.value !== textOf(draft, name)) input.value = textOf(draft, name);
    }
  }

  #make(draft: Draft): void {
    const focused = this.element.querySelector<HTMLElement>("[data-name]:focus-within");
    this.#choices.replaceChildren(...named({ ...this.#menus(draft), ...this.#switches(draft) }));
    const texts = POINT_LISTS.map((name) => [name, this.#text(draft, name)] as const);
    this.#texts.replaceChildren(...named(Object.fromEntries(texts)));
    const again = `[data-name="${focused?.dataset.name}"] :is(select, input)`;
    this.element.querySelector<HTMLElement>(again)?.focus();
  }

  #menus(draft: Draft): Record<string, HTMLElement> {
    const game = gameOf(draft);
    const menu = (name: string, label: string, choices: Choice[], also?: Draft): HTMLElement =>
      field(
        label,
        select(choices, textOf(draft, name), (value) => this.change({ ...also, [name]: value })),
      );
    const sides = (["x", "o"] as const).map((value) => ({
      value,
      label: this.site.services.sideName({ game }, value),
    }));
    const games = GAMES.map((value) => ({ value, label: saySite(`game.${value}`) }));
    const afresh = { ...NO_POINTS, size: "", run: "", rule: "", opponent: "", "to-move": "" };
    return {
      game: menu("game", saySite("game.name"), games, afresh),
      size: this.#sizes(draft),
      rule: menu("rule", saySite("more.rule"), rules()),
      opponent: menu("opponent", saySite("menu.opponent"), allOpponents(game)),
      side: menu("side", say("field.side"), sides),
      "to-move": menu("to-move", say("field.to-move"), [
        { value: "", label: say("field.to-move.usual") },
        ...sides,
      ]),
    };
  }

  /** A game from elsewhere may have a board that the menus do not offer. */
  #sizes(draft: Draft): HTMLElement {
    const [size, run] = [textOf(draft, "size"), textOf(draft, "run")];
    const [width, height] = size.split("x");
    const own = {
      value: `${size} ${run}`,
      label: saySite("more.board.option", { width, height, run }),
    };
    const offered = boards(gameOf(draft));
    if (!offered.some(({ value }) => value === own.value)) offered.push(own);
    const choose = (value: string): void => {
      const [size, run] = value.split(" ");
      this.change({ ...NO_POINTS, size, run });
    };
    return field(saySite("more.board"), select(offered, own.value, choose));
  }

  #switches(draft: Draft): Record<string, HTMLElement> {
    const flag = (name: string, label: string): HTMLElement =>
      switchField(label, Boolean(draft[name]), (isOn) => this.change({ [name]: isOn }));
    return {
      controls: switchField(say("field.controls"), !draft.controls, (isOn) =>
        this.change({ controls: isOn ? "" : "none" }),
      ),
      coordinates: flag("coordinates", saySite("settings.coordinates")),
      numbers: flag("numbers", say("field.numbers")),
      autoplay: flag("autoplay", say("field.autoplay")),
    };
  }

  #text(draft: Draft, name: (typeof POINT_LISTS)[number]): HTMLElement {
    const input = html("input", {
      type: "text",
      placeholder: say("field.example", { example: EXAMPLES[name] }),
      spellcheck: "false",
      autocapitalize: "none",
    });
    input.addEventListener("change", () => this.change({ [name]: input.value.trim() }));
    const label =
      name === "x" || name === "o"
        ? say("field.stones", { side: this.site.services.sideName({ game: gameOf(draft) }, name) })
        : say(`field.${name}`);
    return field(label, input);
  }
}

function named(rows: Record<string, HTMLElement>): HTMLElement[] {
  return Object.entries(rows).map(([name, row]) => {
    row.dataset.name = name;
    return row;
  });
}
