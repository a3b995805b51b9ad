// A study in the database: a row, the record that it began as, and a journal of entries that only grows.

import type { Entry, Snapshot } from "../common/types";
import { announce, followChanges } from "./changes";
import { openDatabase, type StoreName, type Transaction } from "./database";
import { fingerprintOf } from "./fingerprint";

export const STUDY_VERSION = 1;
export const STUDY_STORES: StoreName[] = ["studies", "study-records", "study-edits"];
const TOPIC = "studies";

/** All that a list needs. Times are milliseconds since 1970. */
export interface StudyRow {
  version: typeof STUDY_VERSION;
  id: string;
  name: string;
  /** The players, the event and the date, to list and search by. */
  about?: string;
  changed: number;
  /** When it went to the bin. */
  removedAt?: number;
  /** The moves to the position last on show. Without them, it opens as its record stands. */
  at?: string[];
  /** Of the record that it began as. */
  fingerprint: string;
}

export interface Study {
  row: StudyRow;
  /** Its `state` is empty unless the study was made from a saved game. */
  base: Snapshot;
  entries: Entry[];
}

export function isStudyRow(value: unknown): value is StudyRow {
  const row = value as Partial<StudyRow> | null;
  const areTexts = (texts: unknown): boolean =>
    Array.isArray(texts) && texts.every((text) => typeof text === "string");
  return (
    row?.version === STUDY_VERSION &&
    areTexts([row.id, row.name, row.about ?? "", row.fingerprint]) &&
    /^[\w+-]+$/.test(row.id ?? "") &&
    areTexts(row.at ?? []) &&
    [row.changed, row.removedAt ?? 0].every(
      (time) => !Number.isNaN(new Date(Number(time)).getTime()),
    )
  );
}

export function newStudy(id: string, name: string, base: Snapshot, entries: Entry[] = []): Study {
  const fingerprint = fingerprintOf(base.sgf);
  return {
    row: { version: STUDY_VERSION, id, name, changed: Date.now(), fingerprint },
    base,
    entries,
  };
}

const journalOf = (id: string): string => `${id}/`;
/** Padded, so that the keys sort as the numbers do. */
const keyOf = (id: string, index: number): string => journalOf(id) + String(index).padStart(9, "0");

const followers: (() => void)[] = [];

/** Calls back after every change to any study, in this tab or another. */
export function followStudies(follower: () => void): void {
  followers.push(follower);
  followChanges(TOPIC, follower);
}

export function studiesChanged(): void {
  announce(TOPIC);
  for (const follower of followers) follower();
}

async function write<T>(work: (transaction: Transaction) => T | Promise<T>): Promise<T> {
  const result = await (await openDatabase()).write(STUDY_STORES, work);
  studiesChanged();
  return result;
}

export function putStudy(transaction: Transaction, { row, base, entries }: Study): void {
  transaction.put("studies", row.id, row);
  transaction.put("study-records", row.id, { sgf: base.sgf, state: base.state });
  entries.forEach((entry, index) => transaction.put("study-edits", keyOf(row.id, index), entry));
}

export function addStudy(study: Study): Promise<void> {
  return write((transaction) => {
    putStudy(transaction, study);
    transaction.commit();
  });
}

/**
 * Adds entries to a journal that has `length` so far, and says whether the study still exists.
 * It fails with a `ConstraintError`, and adds none, if another tab has added one first.
 */
export function appendEntries(id: string, length: number, entries: Entry[]): Promise<boolean> {
  return write(async (transaction) => {
    entries.forEach((entry, at) => transaction.add("study-edits", keyOf(id, length + at), entry));
    const row = transaction.get("studies", id);
    transaction.commit();
    return (await row) !== undefined;
  });
}

/** A study's row, and the entries after its first `length`. */
export async function readNews(id: string, length: number): Promise<[unknown, Entry[]]> {
  const span = { prefix: journalOf(id), after: length > 0 ? keyOf(id, length - 1) : undefined };
  return (await openDatabase()).read(STUDY_STORES, (transaction) =>
    Promise.all([
      transaction.get("studies", id),
      transaction.values("study-edits", span) as Promise<Entry[]>,
    ]),
  );
}

async function getStudy(transaction: Transaction, id: string): Promise<Study | null> {
  const [row, base, entries] = await Promise.all([
    transaction.get("studies", id),
    transaction.get("study-records", id) as Promise<Snapshot | undefined>,
    transaction.values("study-edits", { prefix: journalOf(id) }) as Promise<Entry[]>,
  ]);
  return isStudyRow(row) && base ? { row, base, entries } : null;
}

/** Those of `ids` that can be read. Only the session can tell whether their records and entries open. */
export async function readStudies(ids: string[]): Promise<Study[]> {
  const found = await (
    await openDatabase()
  ).read(STUDY_STORES, (transaction) => Promise.all(ids.map((id) => getStudy(transaction, id))));
  return found.filter((study) => study !== null);
}

/** Latest first, with those in the bin, and how many more are damaged or from a newer version. */
export async function listStudies(): Promise<{ rows: StudyRow[]; unreadable: number }> {
  const stored = await (await openDatabase()).read(["studies"], (it) => it.values("studies"));
  const rows = stored.filter(isStudyRow).sort((a, b) => b.changed - a.changed);
  return { rows, unreadable: stored.length - rows.length };
}

export function changeRows(ids: string[], change: Partial<StudyRow>): Promise<void> {
  return write(async (transaction) => {
    const rows = await Promise.all(ids.map((id) => transaction.get("studies", id)));
    for (const row of rows.filter(isStudyRow))
      transaction.put("studies", row.id, { ...row, ...change });
  });
}

/** The name goes into the record too, as its title, so that a link or a file has it. */
export function renameStudy(id: string, name: string): Promise<void> {
  return write(async (transaction) => {
    const [row, entries] = await Promise.all([
      transaction.get("studies", id),
      transaction.values("study-edits", { prefix: journalOf(id) }),
    ]);
    if (!isStudyRow(row)) return;
    const entry: Entry = { edit: { at: [], edit: { title: name } } };
    transaction.add("study-edits", keyOf(id, entries.length), entry);
    transaction.put("studies", id, { ...row, name });
  });
}

/** Deletes studies for good, and gives them, so that the caller can offer them back. */
export function eraseStudies(ids: string[]): Promise<Study[]> {
  return write(async (transaction) => {
    const found = await Promise.all(ids.map((id) => getStudy(transaction, id)));
    for (const id of ids) {
      transaction.delete("studies", id);
      transaction.delete("study-records", id);
      transaction.deleteAll("study-edits", { prefix: journalOf(id) });
    }
    return found.filter((study) => study !== null);
  });
}

/**
 * Adds the studies that say something new, and says how many. It overwrites nothing: one that has
 * gone further than its namesake here, or another way, is added beside it, as `nameBeside` names it.
 */
export function restoreStudies(
  studies: Study[],
  nameBeside = (name: string) => name,
): Promise<number> {
  return write(async (transaction) => {
    let added = 0;
    for (const study of studies) {
      let { id } = study.row;
      let isKnown = false;
      while (!isKnown && (await transaction.get("studies", id)) !== undefined) {
        const here = await getStudy(transaction, id);
        isKnown = here !== null && holds(here, study);
        id += "+";
      }
      if (isKnown) continue;
      transaction.deleteAll("study-edits", { prefix: journalOf(id) });
      const name = id === study.row.id ? study.row.name : nameBeside(study.row.name);
      putStudy(transaction, { ...study, row: { ...study.row, id, name } });
      added++;
    }
    return added;
  });
}

const holds = (later: Study, earlier: Study): boolean =>
  later.base.sgf === earlier.base.sgf &&
  JSON.stringify(later.entries.slice(0, earlier.entries.length)) ===
    JSON.stringify(earlier.entries);
