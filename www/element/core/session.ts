// A Rust session that cannot be lost: its last state is kept out here, and wasm gets it back on demand.

import type { Session as RustSession } from "../../generated/inarow.js";
import { Renewable, call, callForJson, optionLines, type Rust } from "./instance";
import type { Action, Notice, Options, Request, Snapshot, View } from "./types";

export class Session {
  view!: View;
  snapshot!: Snapshot;
  readonly #rust: Renewable<RustSession>;
  /** The record's revision when `snapshot.sgf` was written, and the object that counted it. */
  #written: [number, RustSession] | undefined;

  private constructor(first: (rust: Rust) => RustSession) {
    this.#rust = new Renewable((rust) =>
      this.snapshot ? rust.Session.restore(this.snapshot.state, this.snapshot.sgf) : first(rust),
    );
    this.#change(() => undefined);
  }

  static start(options: Options): Session {
    return new Session((rust) => new rust.Session(optionLines(options)));
  }

  static restore({ state, sgf }: Snapshot): Session {
    return new Session((rust) => rust.Session.restore(state, sgf));
  }

  act(action: Action): void {
    this.#change((session) => session.act(action));
  }

  request(): Request {
    return callForJson((rust) => this.#rust.get(rust).request());
  }

  /** Carries out the answer to `request`, unless the game has changed since. */
  reply(request: Request, action: Action): void {
    this.#change((session) => session.reply(request.number, action));
  }

  load(text: string): Notice[] {
    return JSON.parse(this.#change((session) => session.load(text))) as Notice[];
  }

  save(format: string): string {
    return call((rust) => this.#rust.get(rust).save(format));
  }

  linkCode(): string {
    return call((rust) => this.#rust.get(rust).linkCode());
  }

  /** Gives the wasm memory back. The session still works, and takes it again when used. */
  release(): void {
    this.#rust.release();
  }

  #change<T>(work: (session: RustSession) => T): T {
    return call((rust) => {
      const session = this.#rust.get(rust);
      const result = work(session);
      const view = JSON.parse(session.view()) as View;
      const isWritten = this.#written?.[0] === view.recordRevision && this.#written[1] === session;
      this.snapshot = {
        state: session.state(),
        sgf: isWritten ? this.snapshot.sgf : session.save("sgf"),
      };
      this.#written = [view.recordRevision, session];
      this.view = view;
      return result;
    });
  }
}
