// A plain textarea over a coloured copy of its text. Tab is left alone, so it never traps the keyboard.

import { html } from "../../../common/dom";
import { highlightedLines } from "./highlight";

/** Far more than any exercise needs, and little enough to colour at every key. */
export const LONGEST_CODE = 20_000;

export class Editor {
  readonly #colours = html("pre", { "aria-hidden": "true" });
  readonly #input = html("textarea", {
    "aria-label": "Your code",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
  });
  readonly element = html(
    "div",
    { class: "code code-editor" },
    html("div", {}, this.#colours, this.#input),
  );

  constructor(
    code: string,
    private readonly onChange: (code: string) => void,
    onSubmit: () => void,
  ) {
    this.#input.value = code;
    this.#paint();
    this.#input.addEventListener("input", () => this.#changed());
    this.#input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (event.ctrlKey || event.metaKey) onSubmit();
      else this.#breakLine();
    });
  }

  get code(): string {
    return this.#input.value;
  }

  set code(code: string) {
    this.#input.value = code;
    this.#changed();
  }

  #changed(): void {
    this.#paint();
    this.onChange(this.code);
  }

  #paint(): void {
    const { code } = this;
    this.#colours.replaceChildren(
      ...(code.length > LONGEST_CODE ? [`${code}\n`] : highlightedLines(code)),
    );
    // The copy has grown to fit, so only the frame around both should scroll.
    this.#input.scrollTo(0, 0);
  }

  /** A new line starts as deep as the last one, or deeper after a bracket. */
  #breakLine(): void {
    const line = this.code.slice(0, this.#input.selectionStart).split("\n").at(-1) ?? "";
    const indent = (/^ */.exec(line)?.[0] ?? "") + (/[{[(]\s*$/.test(line) ? "  " : "");
    // Nothing newer than execCommand keeps the browser's undo working.
    document.execCommand("insertText", false, `\n${indent}`);
  }
}
