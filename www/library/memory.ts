// Stands in for IndexedDB where the browser refuses it, for as long as the page is open.

import {
  STORES,
  boundsOf,
  type Database,
  type Span,
  type StoreName,
  type Transaction,
  type Work,
} from "./transaction";

type Stores = Record<StoreName, Map<string, unknown>>;

export class MemoryDatabase implements Database {
  readonly isDurable = false;
  #stores = Object.fromEntries(STORES.map((name) => [name, new Map()])) as Stores;
  #last: Promise<unknown> = Promise.resolve();

  constructor(readonly obstacle: unknown) {}

  read<T>(_stores: readonly StoreName[], work: Work<T>): Promise<T> {
    return this.#inTurn(() => work(transactionOn(this.#stores)));
  }

  /** Works on copies, so that work which fails changes nothing. */
  write<T>(stores: readonly StoreName[], work: Work<T>): Promise<T> {
    return this.#inTurn(async () => {
      const changed = { ...this.#stores };
      for (const name of stores) changed[name] = new Map(changed[name]);
      const result = await work(transactionOn(changed));
      this.#stores = changed;
      return result;
    });
  }

  #inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.#last.then(work);
    this.#last = result.catch(() => undefined);
    return result;
  }
}

function transactionOn(stores: Stores): Transaction {
  const keysIn = (store: StoreName, span?: Span): string[] => {
    const [before, after] = boundsOf(span);
    return [...stores[store].keys()].filter((key) => key > before && key < after).sort();
  };
  const copyOf = (store: StoreName, key: string): unknown =>
    structuredClone(stores[store].get(key));
  return {
    get: (store, key) => Promise.resolve(copyOf(store, key)),
    keys: (store, span) => Promise.resolve(keysIn(store, span)),
    values: (store, span) => Promise.resolve(keysIn(store, span).map((key) => copyOf(store, key))),
    put: (store, key, value) => void stores[store].set(key, structuredClone(value)),
    // No other tab shares this memory, so no key is ever taken.
    add: (store, key, value) => void stores[store].set(key, structuredClone(value)),
    commit: () => undefined,
    delete: (store, key) => void stores[store].delete(key),
    deleteAll: (store, span) => keysIn(store, span).forEach((key) => stores[store].delete(key)),
  };
}
