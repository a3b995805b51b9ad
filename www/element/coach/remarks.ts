// What the computer has to say about a move of its own, as a player would say it.

import type { Reason } from "../../common/types";
import type { Key } from "../wording";

type Topic = "block" | "stop-fork" | "three" | "threat" | "fork" | "plan" | "trouble" | "delay";

/** By a reason's code. Any other move passes in silence. */
const TOPICS: Record<string, Topic | undefined> = {
  block: "block",
  "block-three": "block",
  "stop-fork": "stop-fork",
  three: "three",
  threat: "threat",
  "delay-fork": "threat",
  fork: "fork",
  "forced-win": "plan",
};
/** Only a fork needs showing. A block shows itself, and a single threat is left for the player to find. */
const DRAWN: Topic[] = ["stop-fork", "fork"];
const WORDINGS = [1, 2, 3] as const;

export interface Remark {
  key: Key;
  /** Whether the reason's rows are drawn with it. */
  showsRows: boolean;
}

/** Takes the wordings of each topic in turn, so that none comes twice running. */
export class Remarks {
  readonly #turns = new Map<Topic, number>();

  /** `ply` picks the first wording of a topic. */
  next({ code, outnumbered, delays }: Reason, ply: number): Remark | undefined {
    const topic = outnumbered ? "trouble" : delays ? "delay" : TOPICS[code];
    if (!topic) return undefined;
    const turn = ((this.#turns.get(topic) ?? ply) + 1) % WORDINGS.length;
    this.#turns.set(topic, turn);
    return { key: `remark.${topic}.${WORDINGS[turn]}`, showsRows: DRAWN.includes(topic) };
  }
}
