// A Rust session that cannot be lost: its last state is kept out here, and wasm gets it back on demand.

import type { GameSetup, Snapshot } from "../../common/types";
import type { Session as RustSession, View } from "../../generated/site/inarow.js";
import { Renewable } from "./instance";
import { pageInstance, type Rust } from "./load";
import { optionsOf } from "./options";

/** The methods that change nothing. */
type Reader = Pick<RustSession, "continues" | "link" | "rehearsal" | "request" | "save">;

export class Session {
  view!: View;
  snapshot!: Snapshot;
  readonly #rust: Renewable<Rust, RustSession>;
  /** The record's revision when `snapshot.sgf` was written, and the object that counted it. */
  #written: [number, RustSession] | undefined;

  private constructor(first: (rust: Rust) => RustSession) {
    this.#rust = new Renewable(pageInstance, (rust) =>
      this.snapshot ? rust.Session.restore(this.snapshot) : first(rust),
    );
    this.change(() => undefined);
  }

  static start({ position, purpose, ...attributes }: GameSetup): Session {
    const setup = { attributes: optionsOf(attributes), position, purpose };
    return new Session((rust) => rust.Session.start(setup));
  }

  static restore(snapshot: Snapshot): Session {
    return new Session((rust) => rust.Session.restore(snapshot));
  }

  static study(snapshot: Snapshot): Session {
    return new Session((rust) => rust.Session.study(snapshot));
  }

  read<T>(work: (session: Reader) => T): T {
    return this.#rust.use(work);
  }

  /** Runs `work`, then copies out the view and the snapshot. */
  change<T>(work: (session: RustSession) => T): T {
    return this.#rust.use((session) => {
      const result = work(session);
      const view = session.view();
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

  /** Gives the wasm memory back. The session still works, and takes it again when used. */
  release(): void {
    this.#rust.release();
  }
}
