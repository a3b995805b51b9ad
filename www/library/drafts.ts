// Texts that a person types, such as an exercise's code. Where two tabs write one text, both versions are kept.

import { openDatabase, type Transaction } from "./database";
import { fingerprintOf } from "./fingerprint";

const VERSION = 1;
const PREFIX = "draft.";

export interface DraftVersion {
  /** Names one editor in one tab, whose later writing replaces this. */
  writer: string;
  text: string;
}

export interface DraftChange extends DraftVersion {
  name: string;
  /** The fingerprint of the text that the writer began from. */
  replaces: string;
}

export function isDraftVersion(value: unknown): value is DraftVersion {
  const version = value as Partial<DraftVersion> | null;
  return typeof version?.writer === "string" && typeof version.text === "string";
}

/** Throws if the value is damaged or from a newer version, so that it is not overwritten. */
async function versionsIn(transaction: Transaction, name: string): Promise<DraftVersion[]> {
  const stored = (await transaction.get("values", PREFIX + name)) ?? {
    version: VERSION,
    versions: [],
  };
  const { version, versions } = stored as Record<string, unknown>;
  if (version === VERSION && Array.isArray(versions) && versions.every(isDraftVersion))
    return versions;
  throw new DOMException(name, Number(version) > VERSION ? "VersionError" : "DataError");
}

function putVersions(transaction: Transaction, name: string, versions: DraftVersion[]): void {
  transaction.put("values", PREFIX + name, { version: VERSION, versions });
}

/** The latest comes first. */
export async function readDraft(name: string): Promise<DraftVersion[]> {
  return (await openDatabase()).read(["values"], (transaction) => versionsIn(transaction, name));
}

/** Changes nothing when it is run again. An empty text is no work, and is not kept as another version. */
export async function changeDraft(transaction: Transaction, change: DraftChange): Promise<void> {
  const { name, writer, text, replaces } = change;
  const others = (await versionsIn(transaction, name)).filter(
    (old) =>
      old.writer !== writer &&
      old.text &&
      old.text !== text &&
      fingerprintOf(old.text) !== replaces,
  );
  putVersions(transaction, name, [{ writer, text }, ...others]);
}

export async function readAllDrafts(): Promise<Record<string, DraftVersion[]>> {
  return (await openDatabase()).read(["values"], async (transaction) => {
    const names = (await transaction.keys("values", { prefix: PREFIX })).map((key) =>
      key.slice(PREFIX.length),
    );
    const read = async (name: string) =>
      [name, await versionsIn(transaction, name).catch(() => [])] as const;
    return Object.fromEntries(await Promise.all(names.map(read)));
  });
}

/** Adds the texts that are not here, behind those that are, and says how many. */
export async function restoreDrafts(drafts: [string, DraftVersion[]][]): Promise<number> {
  return (await openDatabase()).write(["values"], async (transaction) => {
    let added = 0;
    for (const [name, versions] of drafts) {
      const here = (await versionsIn(transaction, name)).filter(({ text }) => text);
      const fresh = versions.filter(({ text }) => text && !here.some((it) => it.text === text));
      if (fresh.length > 0) putVersions(transaction, name, [...here, ...fresh]);
      added += fresh.length;
    }
    return added;
  });
}
