// Runs typed code in a worker, inside a frame that has no origin and may not use the network.

import { html } from "../../../common/dom";
import {
  frameScript,
  workerScript,
  type Failure,
  type Order,
  type Report,
  type Results,
} from "./worker";

const PATIENCE_SECONDS = 5;
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; worker-src blob:";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${frameScript.toString()})()</script>`;

const GO = "inarowIsReady";
const LONGEST_MESSAGE = 300;
const ADVICE: [RegExp, string][] = [
  [/call stack|too much recursion/i, "A function keeps calling itself, and never stops."],
  [/end of input|end of script|missing }/i, "Is a closing bracket missing?"],
  [/already been declared|redeclaration/i, "That name is taken, perhaps by one of the helpers."],
  [/\b(document|window|localStorage) is not/, "Your code runs apart from the page."],
  [/DataCloneError/, "Return plain data, such as a number or a list."],
];

/** What went wrong in the learner's code, in words for them. */
export class CodeError extends Error {}

export interface Source {
  /** The helpers that the code may use. */
  given: string;
  code: string;
  /** The functions that can be called. */
  names: string[];
}

interface Running {
  frame: HTMLIFrameElement;
  port: MessagePort;
}

/** It starts at its first order, and again after it has been stopped. */
export class Program {
  #running: Running | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  #settle: ((outcome: Results | CodeError) => void) | null = null;
  #timer: number | undefined;
  #isClosed = false;
  readonly #prelude: string;

  constructor(
    readonly source: Source,
    private readonly onLog: (text: string) => void = () => undefined,
  ) {
    const finders = source.names.map((name) => `${name}: typeof ${name} === "function" && ${name}`);
    const find = `(name) => ({ ${finders.join(", ")} })[name]`;
    this.#prelude = `const ${GO} = (${workerScript.toString()})(${find});\n${source.given}\n`;
  }

  /** Orders are carried out one at a time. */
  run(order: Order): Promise<Results> {
    const results = this.#queue.then(() => this.#send(order));
    this.#queue = results.catch(() => undefined);
    return results;
  }

  async call(name: string, ...given: unknown[]): Promise<unknown> {
    return (await this.run({ name, calls: [given] })).returned[0].value;
  }

  close(): void {
    this.#isClosed = true;
    this.#stop(new CodeError("The code was stopped."));
  }

  #send(order: Order): Promise<Results> {
    if (this.#isClosed) throw new CodeError("The code was stopped.");
    return new Promise((resolve, reject) => {
      this.#renewPatience();
      this.#settle = (outcome) => {
        this.#settle = null;
        clearTimeout(this.#timer);
        if (outcome instanceof CodeError) reject(outcome);
        else resolve(outcome);
      };
      (this.#running ??= this.#start()).port.postMessage(order);
    });
  }

  #renewPatience(): void {
    const tooLong = `Your code ran for ${PATIENCE_SECONDS} seconds, so it was stopped. Is there a loop that never ends?`;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(
      () => this.#stop(new CodeError(tooLong)),
      PATIENCE_SECONDS * 1000,
    );
  }

  #start(): Running {
    const frame = html("iframe", { sandbox: "allow-scripts", hidden: true, srcdoc: FRAME });
    const [withWorker, withFrame] = [new MessageChannel(), new MessageChannel()];
    withWorker.port1.onmessage = ({ data }: MessageEvent<Report>) => {
      if ("log" in data) this.onLog(data.log);
      else if ("progress" in data) this.#renewPatience();
      else this.#settle?.("failure" in data ? this.#explain(data) : data);
    };
    withFrame.port1.onmessage = ({ data }: MessageEvent<Failure>) => {
      if (this.#running?.frame === frame) this.#stop(this.#explain(data));
    };
    // The worker takes no order until its whole script has run without an error.
    const script = `${this.#prelude}${this.source.code}\n;${GO}()`;
    frame.onload = () =>
      frame.contentWindow?.postMessage(script, "*", [withWorker.port2, withFrame.port2]);
    document.body.append(frame);
    return { frame, port: withWorker.port1 };
  }

  /** Removing the frame ends its worker, even in an endless loop. */
  #stop(cause: CodeError): void {
    this.#running?.port.close();
    this.#running?.frame.remove();
    this.#running = null;
    this.#settle?.(cause);
  }

  #explain({ failure, lines }: Failure): CodeError {
    const before = this.#prelude.split("\n").length - 1;
    const last = this.source.code.split("\n").length;
    const line = lines.find((line) => line > before);
    const where = line ? `Line ${Math.min(line - before, last)}: ` : "";
    const advice = ADVICE.find(([symptom]) => symptom.test(failure))?.[1] ?? "";
    const text = failure.replace(/^(Uncaught )?(Error: )?/, "").slice(0, LONGEST_MESSAGE);
    return new CodeError(`${where}${text.replace(/\.?$/, ".")} ${advice}`.trim());
  }
}
