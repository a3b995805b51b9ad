// The fields that a board and an exercise both have.

import { html } from "../../common/dom";
import type { Size } from "../../common/types";
import { boards } from "../play/choices";
import { rules } from "../play/later-choices";
import { button, select, type Choice } from "../shell/controls";
import { field } from "../shell/fields";
import { say as saySite } from "../wording";
import { gameOf, textOf, type Draft } from "./draft";
import { say } from "./wording";

const GAMES = ["tic-tac-toe", "gomoku"] as const;
const SIDES = [3, 22] as const;
const RUNS = [3, 6] as const;
const ANOTHER_SIZE = "other";

/** Rows by the name of what each sets. */
export type Rows = Record<string, HTMLElement>;

export function named(rows: Rows): HTMLElement[] {
  return Object.entries(rows).map(([name, row]) => {
    row.dataset.name = name;
    return row;
  });
}

/** Calls `make`, which replaces the rows in `form`, and gives the focus back to the row that had it. */
export function keepingFocus(form: HTMLElement, make: () => void): void {
  const focused = form.querySelector<HTMLElement>("[data-name]:focus-within");
  make();
  const again = `[data-name="${focused?.dataset.name}"] :is(select, input, textarea)`;
  form.querySelector<HTMLElement>(again)?.focus();
}

/** A pasted tag may have a value that is not among the `choices`. */
export function menu(
  label: string,
  choices: Choice[],
  chosen: string,
  choose: (value: string) => void,
): HTMLElement {
  const own = choices.some(({ value }) => value === chosen)
    ? []
    : [{ value: chosen, label: chosen }];
  return field(label, select([...choices, ...own], chosen, choose));
}

export function textField(
  label: string,
  text: string,
  placeholder: string,
  enter: (text: string) => void,
): HTMLElement {
  const plain = { spellcheck: "false", autocapitalize: "none" };
  const input = html("input", { type: "text", value: text, placeholder, ...plain });
  input.addEventListener("change", () => enter(input.value.trim()));
  return field(label, input);
}

/** A button that stays pressed until it is pressed again. */
export function toggle(label: string, isOn: boolean, turn: (isOn: boolean) => void): HTMLElement {
  const flip = (): void => {
    element.setAttribute("aria-pressed", String((isOn = !isOn)));
    turn(isOn);
  };
  const element = button(label, flip, { "aria-pressed": String(isOn) });
  return element;
}

export const toggles = (label: string, buttons: HTMLElement[]): HTMLElement =>
  html("div", { class: "toggles", role: "group", "aria-label": label }, ...buttons);

export function sizeOf(draft: Draft): Size {
  const [width, height = width] = textOf(draft, "size").split(/x/i).map(Number);
  return { width, height };
}

/** The game, the board and the rule. Another game starts from its own board and rule. */
export function gameRows(draft: Draft, change: (changes: Draft) => void): Rows {
  const games = GAMES.map((value) => ({ value, label: saySite(`game.${value}`) }));
  return {
    game: menu(saySite("game.name"), games, textOf(draft, "game"), (game) =>
      change({ game, size: "", run: "", rule: "" }),
    ),
    size: sizeRow(draft, change),
    rule: menu(saySite("more.rule"), rules(), textOf(draft, "rule"), (rule) => change({ rule })),
  };
}

/** The usual boards, and one more choice that opens a list for each of the three numbers. */
function sizeRow(draft: Draft, change: (changes: Draft) => void): HTMLElement {
  const { width, height } = sizeOf(draft);
  const numbers = (
    label: string,
    [least, most]: readonly number[],
    chosen: number,
  ): HTMLElement => {
    const values = Array.from({ length: most - least + 1 }, (_, at) => String(least + at));
    const choices = values.map((value) => ({ value, label: value }));
    return menu(label, choices, String(chosen), apply);
  };
  const rows = [
    numbers(say("size.columns"), SIDES, width),
    numbers(say("size.rows"), SIDES, height),
    numbers(say("size.run"), RUNS, Number(textOf(draft, "run"))),
  ];
  const lists = rows.flatMap((row) => row.querySelector("select") ?? []);
  function apply(): void {
    const [columns, rows, run] = lists.map(({ value }) => Number(value));
    lists[2].value = String(Math.min(run, Math.max(columns, rows)));
    change({ size: `${columns}x${rows}`, run: lists[2].value });
  }

  const usual = boards(gameOf(draft));
  const present = `${width}x${height} ${textOf(draft, "run")}`;
  const isUsual = usual.some(({ value }) => value === present);
  const own = html("div", { class: "numbers", hidden: isUsual }, ...rows);
  const choose = (value: string): void => {
    own.hidden = value !== ANOTHER_SIZE;
    if (!own.hidden) return;
    value.split(/[x ]/).forEach((number, at) => (lists[at].value = number));
    apply();
  };
  const choices = [...usual, { value: ANOTHER_SIZE, label: say("size.other") }];
  const chosen = isUsual ? present : ANOTHER_SIZE;
  return html("div", { class: "rows" }, menu(saySite("more.board"), choices, chosen, choose), own);
}
