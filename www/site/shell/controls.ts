// The site's buttons, lists and segments.

import { html, icon, type Attributes } from "../../common/dom";
import type { Offer } from "../../common/button-row";

export const ICONS = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  forward: "M9 5l7 7-7 7",
  down: "M7 10l5 5 5-5",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 1 0 .01 0M8 14.5a2.5 2.5 0 1 0 .01 0",
  lens: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20",
  bin: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
};

export function button(
  label: string | Node,
  run: () => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", () => void run());
  return element;
}

/** A button for a `ButtonRow`. */
export function offer(name: string, label: string, run: () => unknown, isPrimary = false): Offer {
  return { name, label, isPrimary, isEnabled: true, run: () => void run() };
}

export function iconButton(path: string, label: string, run: () => unknown): HTMLButtonElement {
  return button(icon(path), run, { class: "quiet square", "aria-label": label, title: label });
}

export interface Choice {
  value: string;
  label: string;
  /** The heading that it stands under. */
  group?: string;
  /** A line shown while it is chosen. */
  about?: string;
}

export function select(
  choices: Choice[],
  chosen: string,
  onChange: (value: string) => void,
): HTMLSelectElement {
  const element = html("select");
  const groups = new Map<string | undefined, HTMLElement>([[undefined, element]]);
  for (const { value, label, group } of choices) {
    if (!groups.has(group))
      groups.set(group, element.appendChild(html("optgroup", { label: group })));
    groups.get(group)?.append(html("option", { value, selected: value === chosen }, label));
  }
  element.addEventListener("change", () => onChange(element.value));
  return element;
}

/** A few choices side by side, one of them pressed. */
export class Segments<Value extends string> {
  readonly element: HTMLElement;

  constructor(name: string, choices: [Value, string][], onChange: (value: Value) => void) {
    const segment = ([value, label]: [Value, string]): HTMLElement =>
      button(label, () => onChange(value), { value });
    this.element = html(
      "div",
      { class: "segments", role: "group", "aria-label": name },
      ...choices.map(segment),
    );
  }

  show(chosen: Value): this {
    for (const segment of this.element.querySelectorAll("button"))
      segment.setAttribute("aria-pressed", String(segment.value === chosen));
    return this;
  }
}
