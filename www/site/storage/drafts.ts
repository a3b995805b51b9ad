// A text that is saved as it is typed. Each change goes at once to an inbox in localStorage, where a
// page that is closing cannot lose it, and from there to the database.

import { html } from "../../common/dom";
import { changeDraft, isDraftVersion, readDraft, type DraftChange } from "../../library/drafts";
import { fingerprintOf } from "../../library/fingerprint";
import { askToPersist } from "../../library/persistence";
import type { Site } from "../context";
import { isWork } from "../learn/progress";
import { button } from "../shell/controls";
import { emptyInbox, oneAtATime } from "./inbox";
import { newGameId } from "./past-games";
import { openSiteDatabase, reportFailedSave, saySaving } from "./saving";
import { isRecord } from "./store";

const isChange = (value: unknown): value is DraftChange =>
  isRecord(value) &&
  isDraftVersion(value) &&
  [value.name, value.replaces].every((it) => typeof it === "string");

/** Release 0.1.0 kept a chapter's code beside its progress. */
function changeIn({ store }: Site, name: string): DraftChange | null {
  if (name.startsWith("draft.")) return store.read(name, isChange);
  const text = store.read(name, isWork)?.code ?? null;
  return text === null ? null : { name, text, writer: "release", replaces: "" };
}

let receive: (() => Promise<void>) | undefined;

/** Empties the inbox. If that fails it says so, and the changes go on waiting. */
export function receiveDrafts(site: Site): Promise<void> {
  const { store } = site;
  receive ??= oneAtATime(async () => {
    await emptyInbox<DraftChange>(store, {
      stores: ["values"],
      names: () => [...store.names("course."), ...store.names("draft.")],
      read: (name) => changeIn(site, name),
      deliver: (transaction, _name, change) => changeDraft(transaction, change),
      clear(name) {
        const work = name.startsWith("course.") && store.read(name, isWork);
        if (work) store.write(name, isWork, { ...work, code: null });
        else store.remove(name);
      },
    }).catch((error: unknown) => reportFailedSave(site, error));
  });
  return receive();
}

export class Draft {
  /** Offers the next version, while there is more than one. */
  readonly switcher = html("p", { class: "other-version about", hidden: true });
  text = "";
  #writer = "";
  #replaces = "";
  #others: string[] = [];

  /** `show` is given the text whenever the person switches to another version. */
  static async open(site: Site, name: string, show: (text: string) => void): Promise<Draft> {
    const draft = new Draft(site, name, show);
    await openSiteDatabase(site);
    await receiveDrafts(site);
    const [latest = "", ...others] = await draft.#texts();
    draft.#begin(latest, others);
    return draft;
  }

  private constructor(
    private readonly site: Site,
    private readonly name: string,
    show: (text: string) => void,
  ) {
    const switchVersion = (): void => {
      const [text, others] = [this.#others.at(-1) ?? "", this.#others.slice(0, -1)];
      this.#begin(text, [this.text, ...others]);
      this.save(text);
      show(text);
    };
    const action = button(saySaving("saving.other-version.switch"), switchVersion);
    this.switcher.append(saySaving("saving.other-version"), " ", action);
  }

  save(text: string): void {
    const { name, site } = this;
    this.text = text;
    const change = { name, text, writer: this.#writer, replaces: this.#replaces };
    site.store.write(`draft.${name}.${change.writer}`, isChange, change);
    askToPersist();
    void receiveDrafts(site).then(async () => this.#offer(await this.#texts(), text));
  }

  /** Saves `text` as a new version, and keeps the present one. */
  saveBeside(text: string): void {
    this.#begin("", this.#others);
    this.save(text);
  }

  #begin(text: string, others: string[]): void {
    [this.text, this.#writer, this.#replaces] = [text, newGameId(), fingerprintOf(text)];
    this.#offer(others, text);
  }

  /** `texts` are those that were stored when the text was `saved`. */
  #offer(texts: string[], saved: string): void {
    if (saved !== this.text) return;
    this.#others = [...new Set(texts)].filter((text) => text && text !== saved);
    this.switcher.hidden = this.#others.length === 0;
  }

  /** Latest first. Changes are still in the inbox only if the database would not take them. */
  async #texts(): Promise<string[]> {
    const { name, site } = this;
    const stored = await readDraft(name).catch(() => []);
    const keys = [
      ...site.store.names(`draft.${name}.`).sort().reverse(),
      ...site.store.names(name).filter((it) => it === name),
    ];
    const waiting = keys.flatMap((key) => changeIn(site, key) ?? []);
    const isReplaced = (text: string): boolean =>
      waiting.some(({ replaces }) => replaces === fingerprintOf(text));
    return [...waiting, ...stored].map(({ text }) => text).filter((text) => !isReplaced(text));
  }
}
