// Runs jobs in slices, returning to the event loop between them so that a cancel is heard.
// The same loop runs in the worker and, where there can be none, on the page.

import { messageOf } from "../../common/errors";
import type { Job } from "../../generated/site/inarow.js";
import { Renewable } from "../../common/instance";
import type { Instances, JobBindings } from "./bindings";
import type { Order, Report } from "./messages";

/** Searches are resumable, so how they are cut up never changes their answer. */
const NODES_PER_STEP = 250;
/** Beside this many jobs, a further one gets a small table, so that memory stays bounded. */
const CROWD = 3;

declare const setImmediate: ((run: () => void) => void) | undefined;

interface Running {
  id: number;
  job: Renewable<JobBindings, Job>;
  isSpare?: boolean;
  startedAt?: number;
  mustFinish?: boolean;
}

export class JobLoop {
  /** In the order of their turns. */
  #queue: Running[] = [];
  /** Unlike a timer, a message is not delayed. It exists only while there is work. */
  #wake: MessageChannel | null = null;

  /** The jobs share each `roundMs` equally. */
  constructor(
    private readonly instances: Instances,
    private readonly roundMs: number,
    private readonly report: (report: Report) => void,
  ) {}

  obey(order: Order): void {
    const { id } = order;
    const running = this.#queue.find((other) => other.id === id);
    if (order.order === "load") {
      this.instances[order.build].start(order.wasm).then(
        () => this.report({ id, isLoaded: true }),
        () => this.report({ id, isLoaded: false }),
      );
    } else if (order.order === "start") {
      // Spare work crowds out nothing but other spare work.
      const isCrowded = (order.isSpare ? this.#queue : this.#needed).length >= CROWD;
      const job = new Renewable(
        () => this.instances[order.build],
        (rust) => new rust.Job(order.query, order.game, isCrowded),
      );
      this.#queue.push({ id, job, isSpare: order.isSpare });
      if (!this.#wake) this.#schedule();
    } else if (running && order.order === "cancel") {
      this.#remove(running);
    } else if (running) {
      running.mustFinish = true;
    }
  }

  get #needed(): Running[] {
    return this.#queue.filter(({ isSpare }) => !isSpare);
  }

  #schedule(): void {
    if (!this.#wake) {
      this.#wake = new MessageChannel();
      const runNext = (): void => this.#runNext();
      // Node delivers a thousand messages of one port before it runs any timer.
      this.#wake.port1.onmessage =
        typeof setImmediate === "function" ? () => setImmediate(runNext) : runNext;
    }
    this.#wake.port2.postMessage(null);
  }

  #runNext(): void {
    const needed = this.#needed;
    const sharing = needed.length > 0 ? needed : this.#queue;
    const [next] = sharing;
    if (!next) {
      this.#wake?.port1.close();
      this.#wake = null;
      return;
    }
    this.#queue.push(...this.#queue.splice(this.#queue.indexOf(next), 1));
    this.#schedule();
    const report = this.#runSlice(next, this.roundMs / sharing.length);
    if (report && !("progress" in report)) this.#remove(next);
    if (report) this.report(report);
  }

  #runSlice(running: Running, sliceMs: number): Report | undefined {
    const { id } = running;
    const sliceStart = performance.now();
    const startedAt = (running.startedAt ??= sliceStart);
    try {
      return running.job.use((job) => {
        if (running.mustFinish) return { id, answer: job.finish() };
        for (let now = sliceStart; now - sliceStart < sliceMs; now = performance.now()) {
          const answer = job.step(NODES_PER_STEP, now - startedAt);
          if (answer) return { id, answer };
        }
        const progress = job.progress();
        return progress && { id, progress };
      });
    } catch (thrown) {
      return { id, error: messageOf(thrown) };
    }
  }

  #remove(running: Running): void {
    this.#queue = this.#queue.filter((other) => other !== running);
    running.job.release();
  }
}
