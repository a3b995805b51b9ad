// Controls with a label, for forms. The first screen has none, so it does not load these.

import { html } from "../../common/dom";
import { select, type Choice } from "./controls";

let fieldCount = 0;

/** A control beside its label. */
export function field(label: string, control: HTMLElement): HTMLElement {
  control.id = `field-${performance.now()}-${fieldCount++}`;
  return html("div", { class: "field" }, html("label", { for: control.id }, label), control);
}

export function selectField(
  label: string,
  choices: Choice[],
  chosen: string,
  onChange: (value: string) => void,
): HTMLElement {
  const aboutOf = (value: string): string =>
    choices.find((choice) => choice.value === value)?.about ?? "";
  const about = html("p", { class: "about", "aria-live": "polite" }, aboutOf(chosen));
  const element = field(
    label,
    select(choices, chosen, (value) => {
      about.textContent = aboutOf(value);
      onChange(value);
    }),
  );
  element.append(about);
  return element;
}

export function switchField(
  label: string,
  checked: boolean,
  onChange: (isOn: boolean) => void,
): HTMLElement {
  const input = html("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return field(label, input);
}
