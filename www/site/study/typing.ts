// Typed text becomes an edit when the typing pauses, so that one undo takes back a phrase and not a letter.

const PAUSE_MS = 600;
/** Someone who never pauses is saved this often all the same. */
const LONGEST_WAIT_MS = 4000;

export class Typing {
  #save: (() => void) | null = null;
  #timer = 0;
  #began = 0;

  /** `onChange` is called when text begins to wait, and when it is handed on. */
  constructor(private readonly onChange: () => void) {
    // Capturing puts these before the listeners that store what the page holds as it closes.
    for (const event of ["beforeunload", "pagehide", "visibilitychange", "focusout", "pointerdown"])
      addEventListener(event, () => this.flush(), { capture: true });
  }

  get isWaiting(): boolean {
    return this.#save !== null;
  }

  /** `save` takes the place of the one that waits, and must itself know where its text belongs. */
  note(save: () => void): void {
    const begins = !this.isWaiting;
    if (begins) this.#began = performance.now();
    this.#save = save;
    clearTimeout(this.#timer);
    const left = this.#began + LONGEST_WAIT_MS - performance.now();
    this.#timer = window.setTimeout(() => this.flush(), Math.min(PAUSE_MS, left));
    if (begins) this.onChange();
  }

  flush(): void {
    const save = this.#save;
    if (!save) return;
    this.#save = null;
    clearTimeout(this.#timer);
    save();
    this.onChange();
  }
}
