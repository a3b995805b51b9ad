// The one wasm instance of this page or worker, and the only way to call into it.

import * as bindings from "../../generated/inarow.js";
import { InARowError, refusal } from "./errors";
import type { Message, Options } from "./types";

export type Rust = typeof bindings;

/** Grows at each trap. An object from an earlier generation is gone. */
let generation = 0;

export async function startInstance(bytes: BufferSource): Promise<void> {
  bindings.initSync({ module: await WebAssembly.compile(bytes) });
}

/**
 * Runs `work`, turning Rust's refusals into errors. After a trap the instance is replaced and
 * `work` runs once more, so it must fetch its wasm objects afresh.
 */
export function call<T>(work: (rust: Rust) => T, mayRetry = true): T {
  try {
    return work(bindings);
  } catch (thrown) {
    if (typeof thrown === "string") throw new InARowError(JSON.parse(thrown) as Message);
    bindings.__wbg_reset_state();
    generation += 1;
    if (mayRetry) return call(work, false);
    throw refusal("internal", `inarow failed inside: ${String(thrown)}`);
  }
}

export function callForJson<T>(work: (rust: Rust) => string): T {
  return JSON.parse(call(work)) as T;
}

/** Options as Rust reads them: a line of `name value` for each. */
export function optionLines(options: Options): string {
  return Object.entries(options)
    .map(([name, value]) => `${name} ${String(value ?? "").replace(/\s+/g, " ")}\n`)
    .join("");
}

/** A wasm object that is made when needed, and again after a trap or a release. */
export class Renewable<T extends { free(): void }> {
  #object: T | null = null;
  #generation = -1;

  constructor(private readonly make: (rust: Rust) => T) {}

  /** Only for use inside `call`. */
  get(rust: Rust): T {
    if (!this.#object || this.#generation !== generation) {
      this.#object = this.make(rust);
      this.#generation = generation;
    }
    return this.#object;
  }

  release(): void {
    call(() => {
      const object = this.#generation === generation ? this.#object : null;
      this.#object = null;
      object?.free();
    });
  }
}
