// A row of buttons that follows a list of commands.

import { html, icon, setAttributes } from "./dom";

export interface Command {
  name: string;
  label: string;
  /** A path for `icon`; a command that has one shows no label. */
  icon?: string;
  isEnabled: boolean;
  /** For a command that turns something on and off. */
  isOn?: boolean;
  run(): void;
}

/** A command, perhaps drawn as the main one. */
export type Offer = Command & { isPrimary?: boolean };

export class ButtonRow {
  readonly element = html("div", { class: "buttons", part: "controls" });
  #offers: Offer[] = [];

  /** Buttons are reused by name and are never truly disabled, so that the focus stays where it is. */
  show(offers: Offer[]): void {
    this.#offers = offers;
    const hadFocus = this.element.matches(":focus-within");
    const old = [...this.element.querySelectorAll("button")];
    const buttons = offers.map((offer) =>
      dress(old.find(({ name }) => name === offer.name) ?? this.#make(offer.name), offer),
    );
    for (const button of old) if (!buttons.includes(button)) button.remove();
    buttons.forEach((button, at) => {
      if (this.element.children[at] !== button)
        this.element.insertBefore(button, this.element.children[at] ?? null);
    });
    if (hadFocus && !this.element.matches(":focus-within"))
      buttons.at(-1)?.focus({ preventScroll: true });
  }

  #make(name: string): HTMLButtonElement {
    const button = html("button", { type: "button", name, part: "button" });
    button.addEventListener("click", () =>
      this.#offers.find((offer) => offer.name === name && offer.isEnabled)?.run(),
    );
    return button;
  }
}

function dress(button: HTMLButtonElement, offer: Offer): HTMLButtonElement {
  const content = offer.icon ?? offer.label;
  if (button.dataset.content !== content)
    button.replaceChildren(offer.icon ? icon(offer.icon) : offer.label);
  setAttributes(button, {
    "data-content": content,
    class: offer.isPrimary ? "primary" : offer.icon && "square",
    "aria-label": offer.icon && offer.label,
    title: offer.icon && offer.label,
    "aria-pressed": offer.isOn === undefined ? undefined : String(offer.isOn),
    "aria-disabled": !offer.isEnabled && "true",
  });
  return button;
}
