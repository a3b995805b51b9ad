// What the builder hands over: the code, and pictures.

import { html, setAttributes, setText } from "../../common/dom";
import type { Handle } from "../../element/handle";
import type { Site } from "../context";
import { Segments, button, select } from "../shell/controls";
import { field } from "../shell/fields";
import { copyText, download } from "../shell/outputs";
import { savePicture } from "../shell/save-picture";
import { say as saySetting } from "../shell/settings-wording";
import type { Draft } from "./draft";
import type { Exercise } from "./exercise";
import { exerciseSnippet, frameSnippet, scriptSnippet, themeOf, type Embed } from "./snippet";
import { say } from "./wording";

/** A board with its handle, or an exercise. */
export type Product = { embed: Embed; handle: Handle } | { exercise: Exercise };

const THEMES = ["light", "dark", "system"] as const;
const TEACHING = "inarow-teach.js";
const SCRIPT = "inarow.js";
const WEIGHTS = "inarow-net.js";
/** The one-file game has no script or frame at any address, but carries the script inside. */
const isOneFile = "oneFile" in document.documentElement.dataset;
const isLocal = /^(|localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

const addressOf = (name: string): string => (isOneFile ? name : new URL(name, location.href).href);

export class Output {
  readonly element: HTMLElement;
  readonly #code = html("textarea", { readonly: true, rows: 9, "aria-label": say("code.title") });
  readonly #warning = html("p", { class: "warning", role: "status" });
  readonly #about = html("p", { class: "about" });
  readonly #forms: Segments<string>;
  readonly #formRows = html("div", { class: "rows" });
  readonly #themes: HTMLSelectElement;
  readonly #themeRow: HTMLElement;
  readonly #actions: HTMLButtonElement[];
  readonly #pictures: HTMLElement;
  #product: Product | null = null;

  constructor(site: Site, change: (changes: Draft) => void) {
    this.#forms = new Segments(
      say("code.form"),
      [
        ["script", say("code.script")],
        ["frame", say("code.frame")],
      ],
      (form) => change({ form }),
    );
    const themes = THEMES.map((value) => ({ value, label: saySetting(`theme.${value}`) }));
    this.#themes = select(themes, "", (theme) => change({ theme }));
    this.#themeRow = field(saySetting("settings.theme"), this.#themes);
    const copy = (): unknown =>
      this.#product &&
      copyText(site, this.#code.value, `${say("code.copied")} ${this.#warning.textContent}`.trim());
    const saves = (["svg", "png"] as const).map((format) =>
      button(
        say(`save.${format}`),
        () => this.#handle && savePicture(site, this.#handle, "board", format),
      ),
    );
    this.#actions = [button(say("code.copy"), copy, { class: "primary" }), ...saves];
    this.#pictures = html("div", { class: "buttons" }, ...saves);
    this.#code.addEventListener("focus", () => this.#code.select());
    const saver = isOneFile && button(say("save.script"), () => saveScript(this.#usesWeights));
    this.#formRows.append(this.#forms.element, this.#themeRow);
    this.element = html(
      "section",
      { class: "output card" },
      html("h2", {}, say("code.title")),
      this.#formRows,
      this.#code,
      html(
        "div",
        { class: "rows" },
        this.#warning,
        this.#about,
        html("div", { class: "buttons" }, this.#actions[0], saver),
        this.#pictures,
      ),
    );
  }

  /** `product` is `null` while the preview is refused. */
  show(product: Product | null, draft: Draft): void {
    this.#product = product;
    const isExercise = draft.kind === "exercise";
    const isFrame = draft.form === "frame" && !isExercise && !isOneFile;
    this.#forms.show(isFrame ? "frame" : "script");
    this.#formRows.hidden = isExercise || isOneFile;
    this.#themeRow.hidden = !isFrame;
    this.#themes.value = themeOf(draft);
    this.#pictures.hidden = isExercise;
    for (const action of this.#actions)
      setAttributes(action, { "aria-disabled": !product && "true" });
    this.#code.value = product ? snippetOf(product, isFrame && themeOf(draft)) : "";
    const form = isExercise ? "exercise" : isFrame ? "frame" : "script";
    setText(
      this.#about,
      product ? this.#advice(form) : say(isExercise ? "exercise.broken" : "code.broken"),
    );
    if (!product) this.warn("");
  }

  warn(text: string): void {
    setText(this.#warning, text);
  }

  #advice(form: "script" | "frame" | "exercise"): string {
    const about = say(`code.about.${form}`);
    if (isOneFile)
      return `${about} ${say(form === "exercise" ? "exercise.one-file" : "code.one-file")}`;
    const needed = {
      script: SCRIPT,
      frame: say("code.local.frame"),
      exercise: `${SCRIPT} + ${TEACHING}`,
    }[form];
    const file = this.#usesWeights ? `${needed} (+ ${WEIGHTS})` : needed;
    return isLocal ? `${about} ${say("code.local", { file })}` : about;
  }

  get #handle(): Handle | undefined {
    return this.#product && "handle" in this.#product ? this.#product.handle : undefined;
  }

  get #usesWeights(): boolean {
    return (
      this.#handle?.game.view.game === "gomoku" && /opponent="?best|\bhint\b/.test(this.#code.value)
    );
  }
}

function snippetOf(product: Product, frameTheme: string | false): string {
  if ("exercise" in product)
    return exerciseSnippet(product.exercise, [SCRIPT, TEACHING].map(addressOf));
  if (frameTheme) return frameSnippet(product.embed, addressOf("embed.html"), frameTheme);
  return scriptSnippet(product.embed, addressOf(SCRIPT));
}

/** The one-file page begins with the element's script, then the weights. Joined, they are still one file to copy. */
function saveScript(withWeights: boolean): void {
  const scripts = [...document.scripts].slice(0, withWeights ? 2 : 1);
  download(SCRIPT, scripts.map(({ text }) => text).join("\n"), "text/javascript");
}
