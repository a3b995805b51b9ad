// The one IndexedDB database, which holds whatever a person makes. `docs/storage.md` has the formats.

import { openDB, unwrap, type IDBPDatabase, type IDBPTransaction } from "idb";
import { MemoryDatabase } from "./memory";
import {
  STORES,
  boundsOf,
  type Database,
  type Span,
  type StoreName,
  type Transaction,
  type Work,
} from "./transaction";

export type { Database, Span, StoreName, Transaction } from "./transaction";

const NAME = "inarow";
const VERSION = 1;

let opened: Promise<Database> | undefined;

/** Never fails: where the browser refuses, the database is in memory, and `isDurable` is false. */
export function openDatabase(): Promise<Database> {
  const database = new DurableDatabase();
  return (opened ??= database.connect().then(
    () => database,
    (obstacle: unknown) => new MemoryDatabase(obstacle),
  ));
}

class DurableDatabase implements Database {
  readonly isDurable = true;
  #connection: Promise<IDBPDatabase> | undefined;

  read<T>(stores: readonly StoreName[], work: Work<T>): Promise<T> {
    return this.#run(stores, "readonly", work);
  }

  write<T>(stores: readonly StoreName[], work: Work<T>): Promise<T> {
    return this.#run(stores, "readwrite", work);
  }

  /** A connection that was lost, or given up to a newer version, is made again at the next use. */
  async connect(): Promise<IDBPDatabase> {
    const forget = (): void => (this.#connection = undefined);
    try {
      return await (this.#connection ??= openDB(NAME, VERSION, {
        upgrade: (database) => STORES.forEach((name) => database.createObjectStore(name)),
        blocking: (_old, _new, { target }) => {
          (target as IDBDatabase).close();
          forget();
        },
        terminated: forget,
      }));
    } catch (error) {
      forget();
      throw error;
    }
  }

  async #run<T>(stores: readonly StoreName[], mode: IDBTransactionMode, work: Work<T>): Promise<T> {
    const connection = await this.connect();
    // "strict" waits for the disk, so what is shown as saved outlasts a power cut.
    const begun = connection.transaction([...stores], mode, { durability: "strict" });
    const attempt = async (): Promise<T> => {
      try {
        return await work(transactionOn(begun));
      } catch (error) {
        abandon(begun);
        throw error;
      }
    };
    const [result, end] = await Promise.allSettled([attempt(), begun.done]);
    // A request that fails aborts the others, so the transaction knows the first cause.
    if (result.status === "rejected") throw unwrap(begun).error ?? result.reason;
    if (end.status === "rejected") throw unwrap(begun).error ?? end.reason;
    return result.value;
  }
}

type Begun = IDBPTransaction<unknown, StoreName[], IDBTransactionMode>;

function abandon(begun: Begun): void {
  try {
    begun.abort();
  } catch {
    // It has ended already.
  }
}

function transactionOn(begun: Begun): Transaction {
  const reading = (store: StoreName) => begun.objectStore(store);
  // A change goes without a promise of its own, since a failed one aborts the transaction.
  const writing = (store: StoreName): IDBObjectStore => unwrap(begun).objectStore(store);
  return {
    get: (store, key) => reading(store).get(key),
    keys: (store, span) => reading(store).getAllKeys(rangeOf(span)) as Promise<string[]>,
    values: (store, span) => reading(store).getAll(rangeOf(span)),
    put: (store, key, value) => void writing(store).put(value, key),
    add: (store, key, value) => void writing(store).add(value, key),
    commit: () => unwrap(begun).commit(),
    delete: (store, key) => void writing(store).delete(key),
    deleteAll: (store, span) => void writing(store).delete(rangeOf(span)),
  };
}

const rangeOf = (span?: Span): IDBKeyRange => IDBKeyRange.bound(...boundsOf(span), true, true);
