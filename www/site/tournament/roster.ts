// The pupils' bots: adding, editing and removing them.

import { html, icon, setText } from "../../common/dom";
import { LONGEST_CODE } from "../../teach/sandbox/program";
import type { Site } from "../context";
import { fileButton } from "../files/file-button";
import { ICONS, button, iconButton } from "../shell/controls";
import { field } from "../shell/fields";
import { copyText, download } from "../shell/outputs";
import { say as saySite } from "../wording";
import { LONGEST_NAME, botIn, codeIn, freeName, type Refusal } from "./bot-files";
import type { Bot } from "./kept";
import { STARTER } from "./starter";
import { Trials } from "./trials";
import { numeral, say } from "./wording";

const MOST_BOTS = 60;
const MOST_REFUSALS = 30;
const TRAY = "M12 4v11M7.5 10.5L12 15l4.5-4.5M4 15v4h16v-4";

const causeOf = (refusal: Refusal): string =>
  say(`refused.${refusal}`, { number: numeral(refusal === "full" ? MOST_BOTS : LONGEST_CODE) });

export interface Bots {
  get(): Bot[];
  set(bots: Bot[]): void;
}

export class Roster {
  readonly #trials = new Trials(
    () => this.bots.get().map(({ source }) => source),
    () => this.#showFaults(),
  );
  /** Each says why one bot cannot run: those in the list, and the one in the open sheet. */
  #faultPainters: (() => void)[] = [];
  #paintSheetFault = (): void => undefined;
  readonly #count = html("span", { class: "count" });
  readonly #list = html("ul", { class: "bots" });
  readonly #clear = button(say("bots.clear"), () => this.#remove(this.bots.get()), {
    class: "quiet",
  });
  readonly #heading = html("h2", { tabindex: -1 }, say("bots.title"), " ", this.#count);
  readonly element = html(
    "section",
    { class: "card roster" },
    html("div", { class: "card-head" }, this.#heading, this.#clear),
    this.#list,
    html(
      "div",
      { class: "tray" },
      icon(TRAY),
      html("p", {}, say("bots.drop")),
      html(
        "div",
        { class: "row" },
        fileButton(say("bots.choose"), (...files) => this.addFiles(files), { multiple: true }),
        button(say("bots.paste"), () => this.edit(null)),
        button(say("starter.title"), () => this.#offerStarter()),
      ),
    ),
    html("p", { class: "about" }, say("bots.about", { number: numeral(LONGEST_CODE) })),
  );

  constructor(
    private readonly site: Site,
    private readonly bots: Bots,
  ) {}

  show(): void {
    const bots = this.bots.get();
    this.#count.textContent = bots.length > 0 ? String(bots.length) : "";
    this.#clear.hidden = bots.length < 2;
    this.#list.hidden = bots.length === 0;
    this.#faultPainters = [];
    this.#list.replaceChildren(...bots.map((bot) => this.#chip(bot)));
    this.#showFaults();
    void this.#trials.catchUp();
  }

  /** The chips stay, so that a late finding takes no focus and spoils no tap. */
  #showFaults(): void {
    for (const paint of [...this.#faultPainters, this.#paintSheetFault]) paint();
  }

  #chip(bot: Bot): HTMLElement {
    const { name, source } = bot;
    const opener = button(name, () => this.edit(bot), { title: say("bot.edit", { name }) });
    const remover = iconButton(ICONS.close, say("bot.remove", { name }), () => this.#remove([bot]));
    const chip = html("li", {}, opener, remover);
    this.#faultPainters.push(() => {
      if (chip.classList.toggle("faulty", this.#trials.faultOf(source) !== ""))
        opener.replaceChildren(name, " ", html("small", {}, say("bot.faulty")));
    });
    return chip;
  }

  async addFiles(files: File[]): Promise<void> {
    const refused: [string, Refusal][] = [];
    const read: Bot[] = [];
    for (const file of files) {
      const bot = read.length < MOST_BOTS ? await botIn(file) : "full";
      if (typeof bot === "string") refused.push([file.name, bot]);
      else read.push(bot);
    }
    const bots = [...this.bots.get()];
    const before = [...bots];
    for (const bot of read) {
      // Pupils may well hand in one text under one name, so only what was here before counts.
      const isHere = before.some(
        (it) => it.source === bot.source && it.name === named(bot, []).name,
      );
      if (isHere || bots.length >= MOST_BOTS) refused.push([bot.name, isHere ? "twice" : "full"]);
      else bots.push(named(bot, bots));
    }
    const added = say("bots.added", { number: bots.length - before.length });
    if (bots.length > before.length) this.bots.set(bots);
    if (refused.length === 0) return void this.site.notices.show(added);
    const lines = refused
      .slice(0, MOST_REFUSALS)
      .map(([name, why]) => html("li", {}, html("strong", {}, name), " ", causeOf(why)));
    if (refused.length > MOST_REFUSALS) lines.push(html("li", {}, "…"));
    const list = html("ul", { class: "refused-bots", tabindex: 0 }, ...lines);
    await this.site.sheets.open(say("refused.title"), list, html("p", { class: "about" }, added));
  }

  /** What is typed is saved at once, so closing the sheet in any way loses nothing. */
  async edit(original: Bot | null, pasted = ""): Promise<void> {
    const { sheets, notices } = this.site;
    if (!original && this.bots.get().length >= MOST_BOTS) return void notices.show(causeOf("full"));
    const name = html("input", { type: "text", maxlength: LONGEST_NAME, autocomplete: "off" });
    const code = html("textarea", {
      rows: 12,
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "off",
    });
    const trouble = html("p", { class: "trouble", role: "alert" });
    [name.value, code.value] = [original?.name ?? "", original?.source ?? pasted];
    (original || pasted ? name : code).autofocus = !original;
    let current = original;
    const fault = html("p", { class: "trouble fault" });
    this.#paintSheetFault = () => setText(fault, this.#trials.faultOf(current?.source ?? ""));
    this.#paintSheetFault();
    const save = (): void => {
      const source = codeIn(code.value);
      trouble.textContent = source.length > LONGEST_CODE ? causeOf("long") : "";
      if (trouble.textContent || (!current && !source.trim())) return;
      current = this.#replace(current, { name: name.value, source });
      this.#paintSheetFault();
    };
    const form = html(
      "div",
      { class: "bot-editor" },
      field(say("bot.name"), name),
      field(say("bot.code"), code),
      trouble,
      fault,
    );
    form.addEventListener("input", save);
    if (pasted) save();
    const done = button(saySite("done"), () => sheets.close(), { class: "primary" });
    await sheets.open(
      original?.name ?? say("bots.paste"),
      form,
      html("div", { class: "buttons" }, done),
    );
    const edited = current;
    if (trouble.textContent) notices.show(`${say("refused.title")}. ${trouble.textContent}`);
    else if (original && edited && edited !== original)
      this.#offerUndo(say("bot.changed", { name: edited.name }), () =>
        this.#replace(edited, original),
      );
    if (edited !== original) this.#heading.focus({ preventScroll: true });
  }

  /** Where `old` is not in the list, the bot is added. */
  #replace(old: Bot | null, wanted: Bot): Bot {
    const bots = this.bots.get();
    const others = bots.filter((it) => it.name !== old?.name);
    const bot = named(wanted, others);
    this.bots.set(
      others.length < bots.length
        ? bots.map((it) => (it.name === old?.name ? bot : it))
        : [...bots, bot],
    );
    return bot;
  }

  #remove(gone: Bot[]): void {
    const before = this.bots.get();
    this.bots.set(before.filter((bot) => !gone.includes(bot)));
    this.#heading.focus({ preventScroll: true });
    const text = gone.length > 1 ? say("bots.cleared") : say("bot.removed", { name: gone[0].name });
    this.#offerUndo(text, () => {
      const bots = [...this.bots.get()];
      for (const bot of gone) bots.splice(before.indexOf(bot), 0, named(bot, bots));
      this.bots.set(bots);
    });
  }

  #offerUndo(text: string, run: () => unknown): void {
    this.site.notices.show(text, { action: { label: say("undo"), run } });
  }

  #offerStarter(): Promise<void> {
    const { site } = this;
    const title = say("starter.title");
    // Behind an open sheet a notice could not be seen.
    const closing = (run: () => unknown) => () => Promise.all([site.sheets.close(), run()]);
    const save = (): void => download("starter-bot.js", STARTER, "text/javascript");
    const enter = async (): Promise<void> => {
      await site.sheets.close();
      await this.addFiles([new File([STARTER], title)]);
    };
    return site.sheets.open(
      title,
      html("p", {}, say("starter.about")),
      html(
        "pre",
        { class: "starter-bot", tabindex: 0, role: "group", "aria-label": say("bot.code") },
        STARTER,
      ),
      button(say("starter.enter"), enter),
      html(
        "div",
        { class: "buttons" },
        button(
          say("starter.copy"),
          closing(() => copyText(site, STARTER, say("starter.copied"))),
        ),
        button(say("starter.download"), save, { class: "primary" }),
      ),
    );
  }
}

function named({ name, source }: Bot, others: Bot[]): Bot {
  const taken = others.map((it) => it.name);
  return { name: freeName(name.trim() || say("bot.new"), taken), source };
}
