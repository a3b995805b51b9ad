// The way in for this project's own site. It is no part of the public interface.

import { callForJson, optionLines } from "./core/instance";
import type { Options, Reading } from "./core/types";
import type { Game } from "./game/game";
import type { Widget } from "./widget";
import { say, seatName, sideName } from "./wording";
import { ask, runJob } from "./worker/client";

/** The site is a script of its own, and shares the element's one wasm instance and worker through these. */
export const services = {
  ask,
  runJob,
  say,
  seatName,
  sideName,
  /** Every game in a file of any format. `rule` and `size` override the file. */
  readFile: (bytes: Uint8Array, options: Options = {}) =>
    callForJson<Reading>((rust) => rust.readFile(bytes, optionLines(options))),
  /** Each opening's number and name. */
  renjuOpenings: () => callForJson<[string, string][]>((rust) => rust.renjuOpenings()),
};

export interface Internals {
  game: Game;
  widget: Widget;
  services: typeof services;
}
