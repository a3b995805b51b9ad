import { aborted } from "../../common/errors";

/** Resolves after `ms`, or rejects as soon as `signal` is aborted, leaving no timer. */
export function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return reject(aborted());
    if (ms <= 0) return resolve();
    const timer = setTimeout(resolve, ms);
    signal.addEventListener("abort", () => {
      clearTimeout(timer);
      reject(aborted());
    });
  });
}

/** Rejects when `signal` is aborted, and never resolves. */
export function abortion(signal: AbortSignal): Promise<never> {
  return new Promise((_, reject) => signal.addEventListener("abort", () => reject(aborted())));
}

/** Calls `onTick` at a steady pace while running, and measures the time between readings. */
export class Ticker {
  #timer: number | undefined;
  #readAt = 0;

  constructor(
    private readonly everyMs: number,
    private readonly onTick: () => void,
  ) {}

  get isRunning(): boolean {
    return this.#timer !== undefined;
  }

  run(shouldRun: boolean): void {
    if (shouldRun === this.isRunning) return;
    clearInterval(this.#timer);
    this.#timer = shouldRun ? setInterval(this.onTick, this.everyMs) : undefined;
    this.#readAt = performance.now();
  }

  /** Whole milliseconds since the last reading. */
  read(): number {
    const elapsed = Math.floor(performance.now() - this.#readAt);
    this.#readAt += elapsed;
    return elapsed;
  }
}
