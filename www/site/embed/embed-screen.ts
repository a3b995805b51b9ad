// The embed builder: a live board, the fields that set it up, and the code that gives it.

import { FLAG_ATTRIBUTES, TEXT_ATTRIBUTES } from "../../common/attribute-names";
import { nameOf } from "../../common/points";
import type { Snapshot } from "../../common/types";
import { html, setAttributes, setText } from "../../common/dom";
import { defaultWidth } from "../../common/widths";
import { handleOf, type Handover, type Layout, type Screen, type Site } from "../context";
import { adoptStyles } from "../shell/adopt-styles";
import { backLink } from "../shell/back-link";
import { field, select } from "../shell/controls";
import { gameName, say as saySite } from "../wording";
import { Draft as KeptDraft } from "../storage/drafts";
import { isRecord } from "../storage/store";
import { appliesTo, attributesOf, draftOf, gameOf, textOf, type Draft } from "./draft";
import { Form } from "./form";
import { Output } from "./output";
import { proportionsOf } from "./proportions";
import { TOOLS, applyTool, takesTwoPoints, type Tool } from "./tools";
import { say } from "./wording";
import styles from "./builder.css";

const NO_ATTRIBUTES = Object.fromEntries(
  [...TEXT_ATTRIBUTES, ...FLAG_ATTRIBUTES].map((name) => [name, false]),
);

class EmbedScreen implements Screen {
  readonly element: HTMLElement;
  readonly #board = html("in-a-row");
  readonly #tools = select([], "", (tool) => this.#takeTool(tool as Tool));
  readonly #hint = html("p", { class: "about", "aria-live": "polite" });
  readonly #form: Form;
  readonly #output: Output;
  #back = backLink("#learn", saySite("nav.learn"));
  #draft: Draft = {};
  #tool: Tool = "try";
  /** The first of the two points that a line or a crop takes. */
  #firstPoint: string | null = null;

  readonly #kept: KeptDraft;

  static async make(site: Site): Promise<EmbedScreen> {
    const kept = await KeptDraft.open(site, "builder", (text) => screen.#showKept(text));
    const screen = new EmbedScreen(site, kept);
    return screen;
  }

  private constructor(
    private readonly site: Site,
    kept: KeptDraft,
  ) {
    this.#kept = kept;
    this.#form = new Form(site, (changes) => this.#change(changes));
    this.#output = new Output(site, this.#board);
    const preview = html("div", { class: "preview card" }, this.#board);
    preview.addEventListener("click", (event) => this.#edit(event), { capture: true });
    const editByKey = (event: KeyboardEvent): void => {
      if (event.key === "Enter" || event.key === " ") this.#edit(event);
    };
    preview.addEventListener("keydown", editByKey, { capture: true });
    this.element = html(
      "div",
      { class: "page builder" },
      html(
        "div",
        { class: "page-head" },
        this.#back,
        html("h1", {}, say("title")),
        html("p", { class: "lead" }, say("intro")),
        kept.switcher,
      ),
      html("div", { class: "bench" }, preview, field(say("tool.name"), this.#tools), this.#hint),
      this.#form.element,
      this.#output.element,
    );
  }

  layoutOf(): Layout {
    return "page";
  }

  enter(_route: string, { game, record }: Handover): void {
    const from = record ? "study" : "learn";
    const back = backLink(`#${from}`, saySite(`nav.${from}`));
    this.#back.replaceWith(back);
    this.#back = back;
    if (game) void this.#take(game, record);
    else this.#showKept(this.#kept.text);
  }

  #showKept(text: string): void {
    const draft = parsed(text);
    if (JSON.stringify(draft) !== JSON.stringify(this.#draft)) this.#tool = "try";
    this.#form.reset((this.#draft = draft));
    void this.#show();
  }

  /** A board that is in no page does not think, so it can read a game without playing on. */
  async #take(snapshot: Snapshot, record?: string): Promise<void> {
    const reader = html("in-a-row");
    await reader.ready;
    const { game } = handleOf(reader);
    game.restore(snapshot);
    this.#kept.saveBeside(
      JSON.stringify({ ...draftOf(game.view), record, coordinates: record && true }),
    );
    this.#showKept(this.#kept.text);
  }

  /** A new crop is chosen on the whole board. */
  #takeTool(tool: Tool): void {
    this.#tool = tool;
    this.#change(tool === "crop" ? { crop: "" } : {});
  }

  #change(changes: Draft): void {
    this.#draft = { ...this.#draft, ...changes };
    this.#firstPoint = null;
    if (Object.keys(changes).length > 0) this.#kept.save(JSON.stringify(this.#draft));
    const needsStones =
      !this.#draft.record && (changes.mode === "diagram" || changes.mode === "task");
    if (needsStones && this.#tool === "try" && !this.#draft.moves) this.#tool = "moves";
    void this.#show();
  }

  /** With a tool in hand, choosing a cell changes the draft and never reaches the game. */
  #edit(event: Event): void {
    const index = this.#board.cells.indexOf(event.composedPath()[0] as HTMLElement);
    if (this.#tool === "try" || index < 0) return;
    event.stopPropagation();
    event.preventDefault();
    const { view } = handleOf(this.#board).game;
    const point = nameOf(index, view);
    if (takesTwoPoints(this.#tool) && !this.#firstPoint) {
      this.#firstPoint = point;
      return setText(this.#hint, say("hint.second", { point }));
    }
    if (this.#tool === "moves" && view.outcome && view.cells[index] === ".") return;
    const target = this.#firstPoint ? `${this.#firstPoint}-${point}` : point;
    const changes = applyTool(this.#draft, this.#tool, target);
    if (this.#tool === "crop") this.#tool = "try";
    this.#change(changes);
  }

  async #show(): Promise<void> {
    const draft = this.#draft;
    const attributes = attributesOf(draft);
    // The board must hold still while it is being edited.
    const still = this.#tool !== "try" && { opponent: "human", autoplay: false };
    setAttributes(this.#board, { ...NO_ATTRIBUTES, ...attributes, ...still });
    this.#form.show(draft);
    this.#showTools();
    const isShown = await this.#board.restart().then(
      () => true,
      () => false,
    );
    if (draft !== this.#draft) return;
    if (!isShown) return this.#output.show(null);
    this.#output.show({
      attributes,
      width: defaultWidth(handleOf(this.#board).game.view),
      description: this.#description,
      ...proportionsOf(this.#board),
    });
  }

  #showTools(): void {
    const label = (tool: Tool): string =>
      tool === "x" || tool === "o"
        ? say("tool.stone", {
            side: this.site.services.sideName({ game: gameOf(this.#draft) }, tool),
          })
        : say(`tool.${tool}`);
    const tools = TOOLS.filter((tool) => appliesTo(this.#draft, tool));
    this.#tools.replaceChildren(...tools.map((value) => html("option", { value }, label(value))));
    this.#tools.value = this.#tool;
    const clicks = takesTwoPoints(this.#tool) ? "two" : "one";
    setText(this.#hint, say(this.#tool === "try" ? "hint.try" : `hint.${clicks}`));
  }

  get #description(): string {
    const handle = handleOf(this.#board);
    const mode = textOf(this.#draft, "mode");
    if (mode === "diagram") return handle.describe();
    const slots = { game: gameName(handle.game.view), moves: textOf(this.#draft, "moves") };
    return say(`fallback.${mode as "play" | "replay" | "task"}`, slots).trim();
  }
}

/** A text that is no draft gives the empty one. */
function parsed(text: string): Draft {
  try {
    const draft: unknown = JSON.parse(text);
    return isRecord(draft) ? (draft as Draft) : {};
  } catch {
    return {};
  }
}

export function makeScreen(site: Site): Promise<Screen> {
  adoptStyles(styles);
  return EmbedScreen.make(site);
}
