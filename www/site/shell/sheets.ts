// One modal sheet at a time. Each has an entry in the browser's history, so Back closes it.

import { html, type Child } from "../../common/dom";
import { say } from "../wording";
import { ICONS, button, iconButton } from "./controls";

export interface MenuItem {
  label: string;
  run(): unknown;
}

/** The state of a sheet's entry in the history. */
const SHEET = "sheet";

/**
 * An entry outlives its sheet after a reload, or for Forward. Stepping off it at once keeps Back from
 * seeming to do nothing. Resolves when the history is ready for use.
 */
export function skipEntriesOfClosedSheets(): Promise<void> {
  return new Promise((resolve) => {
    const skip = (): void => (history.state === SHEET ? history.back() : resolve());
    addEventListener("popstate", skip);
    skip();
    // A restored tab may have no earlier entry.
    setTimeout(resolve, 1000);
  });
}

export class Sheets {
  #dialog: HTMLDialogElement | null = null;
  #closed: Promise<void> = Promise.resolve();

  /** Resolves once the sheet has closed, however that happens. */
  async open(title: string, ...content: Child[]): Promise<void> {
    // Another sheet may open during the wait.
    do await this.close();
    while (this.#dialog);
    const heading = html("h2", { id: "sheet-title" }, title);
    const closer = iconButton(ICONS.close, say("close"), () => this.close());
    const body = html("div", { class: "sheet-body" }, ...content);
    const dialog = html(
      "dialog",
      { "aria-labelledby": "sheet-title" },
      html("div", { class: "sheet-top" }, heading, closer),
      body,
    );
    dialog.addEventListener("click", ({ target }) => target === dialog && void this.close());
    dialog.addEventListener("close", () => void (this.#dialog === dialog && this.close()));
    document.body.append(dialog);
    dialog.showModal();
    history.pushState(SHEET, "");
    this.#dialog = dialog;
    this.#closed = new Promise((resolve) => {
      const onBack = (): void => {
        this.#dialog = null;
        dialog.close();
        dialog.remove();
        resolve();
      };
      addEventListener("popstate", onBack, { once: true });
    });
    return this.#closed;
  }

  /** Resolves once the history is as it was before the sheet. */
  close(): Promise<void> {
    if (this.#dialog) history.back();
    this.#dialog = null;
    return this.#closed;
  }

  /**
   * Groups of things to do. The chosen one runs inside the click, because WebKit lets a page copy
   * or share only there. To change the history it must first wait for `close`, as the router does.
   */
  menu(title: string, ...groups: (MenuItem | false)[][]): Promise<void> {
    const choose = (item: MenuItem): Promise<void> => {
      // Behind an open sheet the page is inert: it could neither take focus nor announce a notice.
      this.#dialog?.close();
      item.run();
      return this.close();
    };
    const entry = (item: MenuItem): HTMLElement => button(item.label, () => choose(item));
    const entries = groups
      .filter((items) => items.some(Boolean))
      .flatMap((items, at) => [at > 0 && html("hr"), ...items.map((item) => item && entry(item))]);
    return this.open(title, html("div", { class: "menu" }, ...entries));
  }

  async confirm(
    title: string,
    text: string | Node,
    yes: string,
    no = say("cancel"),
  ): Promise<boolean> {
    let isConfirmed = false;
    const answer = (isYes: boolean) => (): Promise<void> => {
      isConfirmed = isYes;
      return this.close();
    };
    const buttons = html(
      "div",
      { class: "buttons" },
      button(no, answer(false), { autofocus: true }),
      button(yes, answer(true), { class: "primary" }),
    );
    await this.open(title, typeof text === "string" ? html("p", {}, text) : text, buttons);
    return isConfirmed;
  }
}
