// A wasm instance, and the only way to call into one.

import { InARowError, isMessage, refusal } from "./errors";

/** What the bindings of every build have. */
export interface Bindings {
  initSync: (source: { module: WebAssembly.Module }) => unknown;
  __wbg_reset_state: () => void;
}

export class Instance<Rust extends Bindings> {
  /** Stands for the wasm memory of the moment. A trap replaces both, and the objects in the old one are gone. */
  memory = {};
  #starting: Promise<void> | undefined;

  constructor(private readonly rust: Rust) {}

  start(bytes: BufferSource): Promise<void> {
    return (this.#starting ??= WebAssembly.compile(bytes).then(
      (module) => void this.rust.initSync({ module }),
    ));
  }

  /**
   * Runs `work`, turning Rust's refusals into errors. After a trap the instance is replaced and
   * `work` runs once more, so it must fetch its wasm objects afresh.
   */
  call<T>(work: (rust: Rust) => T, mayRetry = true): T {
    try {
      return work(this.rust);
    } catch (thrown) {
      if (isMessage(thrown)) throw new InARowError(thrown);
      this.rust.__wbg_reset_state();
      this.memory = {};
      if (mayRetry) return this.call(work, false);
      throw refusal("internal", `inarow failed inside: ${String(thrown)}`);
    }
  }
}

/** A wasm object that is made when needed, and again after a trap, a release or a change of build. */
export class Renewable<Rust extends Bindings, T extends { free(): void }> {
  #made: { object: T; memory: object } | undefined;

  constructor(
    private readonly instance: () => Instance<Rust>,
    private readonly make: (rust: Rust) => T,
  ) {}

  use<Result>(work: (object: T) => Result): Result {
    const instance = this.instance();
    return instance.call((rust) => {
      const { memory } = instance;
      if (this.#made?.memory !== memory) this.#made = { object: this.make(rust), memory };
      return work(this.#made.object);
    });
  }

  release(): void {
    const [instance, made] = [this.instance(), this.#made];
    this.#made = undefined;
    if (made) instance.call(() => made.memory === instance.memory && made.object.free());
  }
}
