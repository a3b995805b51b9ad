// What a learner has typed and finished, stored page by page so that two tabs do not undo each other.

import { isRecord, type Store } from "../storage/store";

interface Work {
  /** `null` while it is the starter. */
  code: string | null;
  done: boolean;
}

function isWork(value: unknown): value is Work {
  return (
    isRecord(value) &&
    typeof value.done === "boolean" &&
    (value.code === null || typeof value.code === "string")
  );
}

export class Progress {
  constructor(private readonly store: Store) {}

  of(id: string): Work {
    return this.store.read(`course.${id}`, isWork) ?? { code: null, done: false };
  }

  change(id: string, change: Partial<Work>): void {
    this.store.write(`course.${id}`, isWork, { ...this.of(id), ...change });
  }
}
