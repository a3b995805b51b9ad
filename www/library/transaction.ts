// What can be asked of the database, wherever it keeps its values.

export const STORES = [
  "studies",
  "study-records",
  "study-edits",
  "games",
  "game-records",
  "values",
] as const;

export type StoreName = (typeof STORES)[number];

/** The keys that start with `prefix`, and of those the ones past `after`. */
export interface Span {
  prefix?: string;
  after?: string;
}

/**
 * A value that is read is `unknown`, because it may be damaged or from a newer version. Lists come
 * in the order of their keys. A transaction ends as soon as its work waits for anything else.
 */
export interface Transaction {
  get(store: StoreName, key: string): Promise<unknown>;
  keys(store: StoreName, span?: Span): Promise<string[]>;
  values(store: StoreName, span?: Span): Promise<unknown[]>;
  /** Changes need no waiting: if one fails, the whole transaction does. */
  put(store: StoreName, key: string, value: unknown): void;
  /** Fails with a `ConstraintError` if the key is taken. */
  add(store: StoreName, key: string, value: unknown): void;
  /** Asks nothing more, so that the changes are made even if the page closes now. */
  commit(): void;
  delete(store: StoreName, key: string): void;
  deleteAll(store: StoreName, span?: Span): void;
}

export type Work<T> = (transaction: Transaction) => T | Promise<T>;

export interface Database {
  /** False where the values are only in this page's memory. */
  readonly isDurable: boolean;
  /** Why it is not durable. */
  readonly obstacle?: unknown;
  read<T>(stores: readonly StoreName[], work: Work<T>): Promise<T>;
  /** Resolves once every change is on disk. If it rejects, none is. */
  write<T>(stores: readonly StoreName[], work: Work<T>): Promise<T>;
}

/** Every key of a span lies strictly between these two. */
export const boundsOf = ({ prefix = "", after = prefix }: Span = {}): [string, string] => [
  after,
  `${prefix}\uffff`,
];
