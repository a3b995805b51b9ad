// What the build for files can be asked, in its worker or on the page.

import { messageOf } from "../../common/errors";
import { Instance } from "../../common/instance";
import type { Message, Reading } from "../../common/types";
import * as rust from "../../generated/files/inarow.js";

export interface Errands {
  read(order: { bytes: Uint8Array; encoding?: string }): Reading;
  pack(sgf: string): Uint8Array;
  /** For each, why it would not open, or `null`. */
  check(all: rust.Kept[]): (Message | null)[];
}

export interface Order {
  wasm: ArrayBuffer;
  name: keyof Errands;
  input: unknown;
}

export type Report = { progress: number } | { answer: unknown } | { error: Message };

const CHECKS_PER_REPORT = 200;
const instance = new Instance(rust);

export async function carryOut(
  { wasm, name, input }: Order,
  report: (report: Report) => void,
): Promise<void> {
  // Rust calls this by its global name.
  Object.assign(globalThis, { reportProgress: (progress: number) => report({ progress }) });
  const errands: Errands = {
    read: ({ bytes, encoding }) => instance.call((it) => it.readFile(bytes, encoding)),
    pack: (sgf) => instance.call((it) => it.pack(sgf)),
    check: (all) =>
      all.map((kept, done) => {
        if (done % CHECKS_PER_REPORT === 0) report({ progress: done / all.length });
        try {
          instance.call((it) => it.check(kept));
          return null;
        } catch (thrown) {
          return messageOf(thrown);
        }
      }),
  };
  try {
    await instance.start(wasm);
    report({ answer: errands[name](input as never) });
  } catch (thrown) {
    report({ error: messageOf(thrown) });
  }
}
