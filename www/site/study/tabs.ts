import { html, setAttributes } from "../../common/dom";
import { button } from "../shell/controls";

/** A row of tabs over one panel. The row is one tab stop, and the arrow keys move along it. */
export class Tabs<Name extends string> {
  readonly list = html("div", { class: "segments tabs", role: "tablist" });
  readonly panel = html("div", { class: "panel", role: "tabpanel" });
  #chosen: Name;

  constructor(
    private readonly tabs: { name: Name; label: string; content: HTMLElement }[],
    private readonly onChoose: (name: Name) => void,
  ) {
    const buttons = tabs.map(({ name, label }) =>
      button(label, () => this.choose(name), { role: "tab", id: `tab-${name}`, value: name }),
    );
    this.list.append(...buttons);
    this.list.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step) return;
      event.preventDefault();
      const at = (tabs.findIndex(({ name }) => name === this.#chosen) + step) % tabs.length;
      buttons.at(at)?.focus();
      buttons.at(at)?.click();
    });
    this.#chosen = tabs[0].name;
    this.#show();
  }

  get chosen(): Name {
    return this.#chosen;
  }

  choose(name: Name): void {
    if (name === this.#chosen) return;
    this.#chosen = name;
    this.#show();
    this.onChoose(name);
  }

  #show(): void {
    this.tabs.forEach(({ name, content }, at) => {
      const isChosen = name === this.#chosen;
      setAttributes(this.list.children[at], {
        "aria-selected": String(isChosen),
        tabindex: isChosen ? 0 : -1,
      });
      if (isChosen) this.panel.replaceChildren(content);
    });
    this.panel.setAttribute("aria-labelledby", `tab-${this.#chosen}`);
  }
}
