// Where a person is in Study. Each tab remembers its own place, and a new tab starts from the latest.

import type { Snapshot } from "../../common/types";
import { isRecord, isSnapshot, type Store } from "../storage/store";

const NAME = "study-place";

export interface Place {
  id: string;
  name: string;
  at?: string[];
  /** A game that is being looked at, and is no study yet. */
  base?: Snapshot;
}

const isPlace = (value: unknown): value is Place =>
  isRecord(value) &&
  [value.id, value.name].every((text) => typeof text === "string") &&
  (value.at === undefined || Array.isArray(value.at)) &&
  (value.base === undefined || isSnapshot(value.base));

export function readPlace(store: Store): Place | null {
  try {
    const own: unknown = JSON.parse(sessionStorage.getItem(`inarow.${NAME}`) ?? "null");
    if (isPlace(own)) return own;
  } catch {
    // The latest place will do.
  }
  return store.read(NAME, isPlace);
}

export function writePlace(store: Store, place: Place): void {
  store.write(NAME, isPlace, place);
  try {
    sessionStorage.setItem(`inarow.${NAME}`, JSON.stringify(place));
  } catch {
    // The store has said that storage is blocked or full.
  }
}
