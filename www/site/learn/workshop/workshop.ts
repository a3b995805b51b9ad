// An exercise: the editor, its check, some help, and a board on which to try the code.

import { html, setAttributes, type Child } from "../../../common/dom";
import { button } from "../../shell/controls";
import type { Notices } from "../../shell/notices";
import type { Draft } from "../../storage/drafts";
import { Flaw, type Exercise, type Finding, type Kit, type Whose } from "../page";
import { inline, prose } from "../prose";
import { CodeError, Program } from "../sandbox/program";
import { Editor, LONGEST_CODE } from "./editor";
import { codeBlock } from "./highlight";

const MOST_LOG_LINES = 80;
const HEADLINES = { "": "", running: "", passed: "It works!", failed: "Not yet." };
const TOO_LONG = `Code of more than ${LONGEST_CODE.toLocaleString("en")} characters is neither checked nor saved.`;

export interface Desk {
  signal: AbortSignal;
  notices: Notices;
  /** What the learner has typed. It is empty while that is the starter. */
  draft: Draft;
  markDone(): void;
}

export class Workshop implements Kit {
  readonly signal: AbortSignal;
  readonly #editor: Editor;
  readonly #programs = new Map<Whose | "checked", Program>();
  readonly #checker = button("Check my code", () => this.#check(), { class: "primary" });
  readonly #verdict = html("p", { role: "status" });
  readonly #evidence = html("div", { class: "evidence" });
  readonly #result = html("div", { class: "result" }, this.#verdict, this.#evidence);
  readonly #log = html("pre", { class: "code", tabindex: 0 });
  readonly #console = html(
    "div",
    { class: "console", hidden: true },
    html("p", { class: "about" }, "Your code printed:"),
    this.#log,
  );

  constructor(
    private readonly exercise: Exercise,
    private readonly desk: Desk,
  ) {
    this.signal = desk.signal;
    const keep = (code: string): void => {
      if (code.length <= LONGEST_CODE)
        return desk.draft.save(code === exercise.starter ? "" : code);
      this.#show("failed", { text: TOO_LONG });
    };
    this.#editor = new Editor(desk.draft.text || exercise.starter, keep, () => void this.#check());
    desk.signal.addEventListener("abort", () => this.#programs.forEach((it) => it.close()));
  }

  showCode(code: string): void {
    this.#editor.code = code || this.exercise.starter;
  }

  forget(): void {
    this.#programs.get("mine")?.close();
    this.#programs.delete("mine");
  }

  program(whose: Whose): Program {
    const code = whose === "mine" ? this.#editor.code : this.exercise.answer;
    const running = this.#programs.get(whose);
    return running?.source.code === code ? running : this.#start(whose, code);
  }

  build(): HTMLElement {
    const { task, starter } = this.exercise;
    const reset = button("Start over", () => this.#replaceCode(starter));
    return html(
      "section",
      { class: "workshop" },
      prose("## Your turn", task),
      html(
        "div",
        { class: "desk" },
        this.desk.draft.switcher,
        this.#editor.element,
        html("div", { class: "buttons" }, reset, this.#checker),
        this.#result,
        this.#console,
        this.#help(),
      ),
      html("div", { class: "bench" }, this.exercise.bench(this)),
    );
  }

  #help(): HTMLElement {
    const { hint, helpers, answer } = this.exercise;
    const fold = (title: string, ...content: Child[]): HTMLElement =>
      html("details", {}, html("summary", {}, title), ...content);
    return html(
      "div",
      { class: "help" },
      helpers.length > 0 && fold("Helpers you can use", codeBlock(helpers.join("\n\n"))),
      fold("A hint", html("p", {}, ...inline(hint))),
      fold(
        "The answer",
        codeBlock(answer),
        button("Put it in the editor", () => this.#replaceCode(answer)),
      ),
    );
  }

  #replaceCode(code: string): void {
    const old = this.#editor.code;
    this.#editor.code = code;
    this.#programs.get("checked")?.close();
    this.#programs.delete("checked");
    this.#show("", { text: "" });
    this.#checker.focus();
    if ([this.exercise.starter, this.exercise.answer].includes(old)) return;
    const undo = { label: "Undo", run: () => (this.#editor.code = old) };
    this.desk.notices.show("Your code was replaced.", { action: undo });
  }

  #start(use: Whose | "checked", code: string): Program {
    const { helpers, names } = this.exercise;
    const program = new Program({ given: helpers.join("\n"), code, names }, (text) => {
      this.#console.hidden = false;
      this.#log.append(`${text}\n`);
      if (this.#log.childNodes.length > MOST_LOG_LINES) this.#log.firstChild?.remove();
    });
    this.#programs.get(use)?.close();
    this.#programs.set(use, program);
    if (this.signal.aborted) program.close();
    return program;
  }

  /** A new check takes the place of one that is still running. */
  async #check(): Promise<void> {
    const { code } = this.#editor;
    if (code.length > LONGEST_CODE) return this.#show("failed", { text: TOO_LONG });
    const program = this.#start("checked", code);
    this.#log.replaceChildren();
    this.#console.hidden = true;
    this.#show("running", { text: "Checking…" });
    const [state, finding] = await this.exercise.check(program).then(
      (found) => ["passed", found] as const,
      (thrown: unknown) => ["failed", findingOf(thrown)] as const,
    );
    program.close();
    if (this.#programs.get("checked") !== program || this.signal.aborted) return;
    this.#show(state, finding);
    if (state === "passed") this.desk.markDone();
  }

  #show(state: keyof typeof HEADLINES, { text, evidence }: Finding): void {
    setAttributes(this.#result, { "data-state": state || undefined });
    this.#verdict.replaceChildren(html("strong", {}, HEADLINES[state]), state ? ` ${text}` : "");
    this.#evidence.replaceChildren(...(evidence ? [evidence] : []));
    this.#evidence.classList.toggle("chart", this.#evidence.querySelector(".bars") !== null);
  }
}

function findingOf(thrown: unknown): Finding {
  if (thrown instanceof Flaw) return { text: thrown.message, evidence: thrown.evidence };
  if (thrown instanceof CodeError) return { text: thrown.message };
  return { text: `The check could not make sense of what your code did: ${String(thrown)}` };
}
