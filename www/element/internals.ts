// The way in for this project's own site. It is no part of the public interface.

import type { Slots } from "../wording/phrase";
import { callForJson, optionLines } from "./core/instance";
import type { Options, Reading, View } from "./core/types";
import type { Game } from "./game/game";
import { languageOf } from "./language";
import type { Mark } from "./public";
import type { Widget } from "./widget";
import { say, seatName, sideName, type Key } from "./wording";
import { ask } from "./worker/client";

/** The site is a script of its own, and shares the element's one wasm instance and worker through these. */
export const services = {
  ask,
  // These three speak the page's language.
  say: (key: Key, slots?: Slots) => say({ language: languageOf() }, key, slots),
  seatName: ({ opponent }: Pick<View, "opponent">, seat: number) =>
    seatName({ opponent, language: languageOf() }, seat),
  sideName: ({ game }: Pick<View, "game">, mark: Mark) =>
    sideName({ game, language: languageOf() }, mark),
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
