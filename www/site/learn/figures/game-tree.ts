// A search, step by step. What it shows is the trace of real code, run in the sandbox.

import { html, icon, setAttributes, setText } from "../../../common/dom";
import type { Mark } from "../../../element/public";
import { Segments, button } from "../../shell/controls";
import { listOf } from "../boards";
import type { Kit, Whose } from "../page";
import type { Program } from "../sandbox/program";
import type { TraceEntry } from "../sandbox/worker";
import { descendants, growTree, signed, tellStory, type Step, type TreeNode } from "./tree-steps";
import { TreeView } from "./tree-view";
import { whoseCode } from "./whose-code";

const POSITIONS = {
  small: { letters: "xoo.x..xo", turn: "x" },
  large: { letters: "xxo...x.o", turn: "o" },
} as const;
type TreeSize = keyof typeof POSITIONS;

/** How long each kind of step stays on show while the search plays by itself. */
const PAUSE_MS = { open: 650, value: 1100, "back-up": 1100, cut: 3200 };

export interface Search {
  /** The function to watch. It takes a board, the side to move, and then `window`. */
  name: string;
  window: number[];
}

/** The search that skips nothing. The chapter's finished code or its helpers must have it. */
const FULL_SEARCH: Search = { name: "minimax", window: [] };

async function traceOf(
  program: Program,
  { name, window }: Search,
  { letters, turn }: { letters: string; turn: Mark },
): Promise<TraceEntry[]> {
  const calls = [[listOf(letters), turn, ...window]];
  return (await program.run({ name, calls, watch: name })).trace;
}

export class GameTree {
  readonly element: HTMLElement;
  readonly #stage = html("div", { class: "tree-stage" });
  readonly #story = html("p", { class: "story", role: "status" });
  readonly #window = html("p", { class: "window" });
  readonly #tally = html("p", { class: "about" });
  readonly #slider = html("input", { type: "range", min: 0, value: 0, "aria-label": "Step" });
  readonly #player = button("Play", () => this.#play(this.#timer === undefined));
  #view: TreeView | null = null;
  #steps: Step[] = [];
  #total = 0;
  #at = 0;
  #timer: number | undefined;
  #size: TreeSize = "small";
  #whose: Whose = "finished";
  #loads = 0;

  constructor(
    private readonly kit: Kit,
    private readonly search: Search,
  ) {
    const back = button(icon("M15 6l-6 6 6 6"), () => this.#goTo(this.#at - 1), {
      class: "square",
      "aria-label": "Step back",
    });
    const step = button("Step", () => this.#goTo(this.#at + 1), { class: "primary" });
    this.#slider.addEventListener("input", () => this.#goTo(this.#slider.valueAsNumber));
    this.#stage.addEventListener("keydown", (event) => this.#obeyKey(event));
    this.element = html(
      "figure",
      { class: "game-tree" },
      this.#stage,
      this.#window,
      this.#story,
      html("div", { class: "transport" }, back, step, this.#player, this.#slider),
      html("div", { class: "options" }, this.#tally, this.#sizes(), whoseCode(this.#chooseCode)),
    );
    kit.signal.addEventListener("abort", () => this.#play(false));
    void this.#load();
  }

  readonly #chooseCode = (whose: Whose): void => {
    this.#whose = whose;
    void this.#load();
  };

  #sizes(): HTMLElement {
    const choices: [TreeSize, string][] = [
      ["small", "Small tree"],
      ["large", "Larger tree"],
    ];
    const segments: Segments<TreeSize> = new Segments("Position", choices, (size) => {
      segments.show((this.#size = size));
      void this.#load();
    });
    return segments.show(this.#size).element;
  }

  async #load(): Promise<void> {
    const load = ++this.#loads;
    const position = POSITIONS[this.#size];
    this.#play(false);
    try {
      const whole = await traceOf(this.kit.program("finished"), FULL_SEARCH, position);
      const trace = await traceOf(this.kit.program(this.#whose), this.search, position);
      if (load !== this.#loads) return;
      const root = growTree(whole, position.turn);
      this.#steps = tellStory(root, trace);
      this.#total = descendants(root).length;
      this.#view = new TreeView(root, (node) => this.#pick(node));
      this.#stage.replaceChildren(this.#view.element);
      this.#slider.max = String(this.#steps.length - 1);
      this.#goTo(0);
    } catch (thrown) {
      if (load !== this.#loads) return;
      this.#view = null;
      this.#stage.replaceChildren();
      setText(this.#tally, "");
      this.#showWindow();
      setText(this.#story, `There is no tree to show. ${(thrown as Error).message}`);
    }
  }

  /** A position that is not open yet gets opened; one that is gets its value. */
  #pick(node: TreeNode): void {
    const stepOf = (kind: Step["kind"]): number =>
      this.#steps.findIndex((step) => step.kind === kind && step.node === node);
    const cut = this.#steps.findIndex(({ skipped }) =>
      skipped?.flatMap(descendants).includes(node),
    );
    const opening = stepOf("open");
    if (opening < 0) this.#goTo(cut);
    else this.#goTo(opening > this.#at ? opening : stepOf("value"));
  }

  #obeyKey(event: KeyboardEvent): void {
    const [at, last] = [this.#at, this.#steps.length - 1];
    const target = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (target === undefined || event.altKey) return;
    event.preventDefault();
    this.#goTo(target);
  }

  /** A reader's own step, which takes over from Play. */
  #goTo(at: number): void {
    this.#play(false);
    this.#show(at);
  }

  #show(at: number): void {
    if (!this.#view || !this.#steps[at]) return;
    const steps = this.#steps.slice(0, at + 1);
    this.#view.show(steps, at === this.#at + 1);
    this.#at = this.#slider.valueAsNumber = at;
    setText(this.#story, steps[at].text);
    this.#showWindow(steps[at].window);
    const opened = steps.filter(({ kind }) => kind === "open").length;
    const pruned = steps.flatMap(({ skipped = [] }) => skipped.flatMap(descendants)).length;
    const skipped = pruned > 0 ? `, skipped ${pruned}` : "";
    setText(this.#tally, `Opened ${opened} of ${this.#total} positions${skipped}.`);
  }

  #showWindow([alpha, beta]: number[] = []): void {
    this.#window.hidden = beta === undefined;
    if (beta === undefined) return;
    this.#window.replaceChildren(
      html("span", { class: "x" }, `alpha ${signed(alpha)}`),
      alpha < beta ? " < " : " ≥ ",
      html("span", { class: "o" }, `beta ${signed(beta)}`),
    );
  }

  #play(isOn: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (isOn && this.#view) this.#show((this.#at + 1) % this.#steps.length);
    if (isOn && this.#view && this.#at < this.#steps.length - 1)
      this.#timer = window.setTimeout(() => this.#play(true), PAUSE_MS[this.#steps[this.#at].kind]);
    const isPlaying = this.#timer !== undefined;
    setText(this.#player, isPlaying ? "Pause" : "Play");
    // Speech cannot keep up with Play.
    setAttributes(this.#story, { "aria-live": isPlaying ? "off" : "polite" });
  }
}
