// The half of the builder that makes an <in-a-row>: a live board, the tools that draw on it, and its fields.

import { html, setAttributes, setText } from "../../common/dom";
import { indexOf, nameOf } from "../../common/points";
import { defaultWidth } from "../../common/widths";
import { handleOf, type Site } from "../context";
import { select } from "../shell/controls";
import { field } from "../shell/fields";
import { gameName } from "../wording";
import type { Builder, Desk } from "./builder";
import { appliesTo, attributesOf, gameOf, textOf, type Draft } from "./draft";
import { Form } from "./form";
import { proportionsOf } from "./proportions";
import { TOOLS, applyTool, itemsOf, takesTwoPoints, usualTool, type Tool } from "./tools";
import { themeOf } from "./snippet";
import { say } from "./wording";

export class BoardBuilder implements Builder {
  readonly elements: HTMLElement[];
  readonly #board = html("in-a-row");
  readonly #preview = html("div", { class: "preview card" }, this.#board);
  readonly #tools = select([], "", (tool) => this.#takeTool(tool as Tool));
  readonly #hint = html("p", { class: "about", "aria-live": "polite" });
  readonly #form: Form;
  #draft: Draft = {};
  #isHidden = true;
  #cropCheck = new AbortController();
  #tool: Tool = "try";
  /** The first of the two points that a line or a crop takes. */
  #firstPoint: string | null = null;

  constructor(
    private readonly site: Site,
    private readonly desk: Desk,
  ) {
    this.#form = new Form(site, desk);
    this.#preview.addEventListener("click", (event) => this.#edit(event), { capture: true });
    const editByKey = (event: KeyboardEvent): void => {
      if (event.key === "Enter" || event.key === " ") this.#edit(event);
    };
    this.#preview.addEventListener("keydown", editByKey, { capture: true });
    handleOf(this.#board).followRenders(() => this.#warnOfTask());
    const tool = field(say("tool.name"), this.#tools);
    const bench = html("div", { class: "bench" }, this.#preview, tool, this.#hint);
    this.elements = [bench, this.#form.element];
  }

  show(draft: Draft, isFromElsewhere: boolean): void {
    const isAnotherKind = ["mode", "record"].some(
      (it) => textOf(draft, it) !== textOf(this.#draft, it),
    );
    const isTrying = this.#tool === "try" || !appliesTo(draft, this.#tool);
    if (isAnotherKind && (isTrying || isFromElsewhere)) this.#tool = usualTool(draft);
    [this.#draft, this.#firstPoint, this.#isHidden] = [draft, null, false];
    this.#form.show(draft, isFromElsewhere);
    this.#showTools();
    void this.#showBoard();
  }

  hide(): void {
    this.#isHidden = true;
  }

  /** A new crop is chosen on the whole board. */
  #takeTool(tool: Tool): void {
    this.#tool = tool;
    this.desk.change(tool === "crop" ? { crop: "" } : {});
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
    const hidden = view.study ? view.line.length - view.ply : 0;
    const changes = applyTool(this.#draft, this.#tool, target, hidden);
    if (this.#tool === "crop") this.#tool = "try";
    const [before, after] = [{}, changes].map((it) => itemsOf({ ...this.#draft, ...it }, "moves"));
    const lost = before.filter((move, at) => after[at] !== move);
    const isSurprise = lost.some((move) => move !== target);
    this.desk.change(changes, {
      loss: isSurprise ? say("lost.moves", { number: lost.length }) : "",
    });
  }

  async #showBoard(): Promise<void> {
    const [board, draft] = [this.#board, this.#draft];
    const attributes = attributesOf(draft);
    const old = Object.fromEntries(board.getAttributeNames().map((name) => [name, false]));
    // The board must hold still while it is being edited.
    const still = this.#tool !== "try" && { opponent: "human", autoplay: false, clock: false };
    setAttributes(board, { ...old, ...attributes, ...still });
    setAttributes(this.#preview, { "data-frame": draft.form === "frame" && themeOf(draft) });
    const isShown = await board.restart().then(
      () => true,
      () => false,
    );
    if (draft !== this.#draft || this.#isHidden) return;
    if (!isShown) return this.desk.deliver(null);
    const handle = handleOf(board);
    const width = defaultWidth(handle.game.view);
    const embed = { attributes, width, description: this.#description, ...proportionsOf(board) };
    this.desk.deliver({ embed, handle });
    this.#warnOfTask();
  }

  #warnOfTask(): void {
    if (this.#isHidden) return;
    const { task, ply } = handleOf(this.#board).game.view;
    const goal = task?.posed?.goal;
    const { say } = this.site.services;
    const isHopeless = goal === "lost" || goal === "nothing";
    this.desk.warn(isHopeless ? `${say("task.none")} ${say(`task.none.${goal}`)}` : "");
    this.#cropCheck.abort();
    this.#cropCheck = new AbortController();
    if (goal && !isHopeless && this.#draft.crop && ply === task.startPly)
      this.#warnOfCrop(this.#cropCheck.signal).catch(() => undefined);
  }

  async #warnOfCrop(signal: AbortSignal): Promise<void> {
    const handle = handleOf(this.#board);
    const point = (await handle.solution(signal)) ?? "";
    const cell = this.#board.cells[indexOf(point, handle.game.view) ?? -1];
    if (cell?.hidden && !signal.aborted && !this.#isHidden)
      this.desk.warn(say("crop.hides", { point }));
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
