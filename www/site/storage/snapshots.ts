import type { Snapshot } from "../../element/core/types";
import { isRecord } from "./store";

export function isSnapshot(value: unknown): value is Snapshot {
  return isRecord(value) && typeof value.state === "string" && typeof value.sgf === "string";
}

/** The value of one line of a snapshot's state. */
export function stateValue({ state }: Snapshot, name: string): string {
  const line = state.split("\n").findLast((line) => line.startsWith(`${name} `));
  return line?.slice(name.length + 1) ?? "";
}

/** A snapshot with some of its state replaced: of two lines with one name, the later counts. */
export function withState({ state, sgf }: Snapshot, changes: Record<string, string>): Snapshot {
  const lines = Object.entries(changes).map(
    ([name, value]) => `${name} ${value.replace(/\s+/g, " ")}\n`,
  );
  return { state: state + lines.join(""), sgf };
}
