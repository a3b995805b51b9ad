// Runs jobs in slices, returning to the event loop between them so that a cancel is heard.
// The same loop runs in the worker and, where there can be none, on the page.

import type { Job } from "../../generated/inarow.js";
import { messageOf } from "../core/errors";
import { Renewable, call } from "../core/instance";
import type { Order, Report } from "./messages";

/** Searches are resumable, so how they are cut up never changes their answer. */
const NODES_PER_STEP = 250;
/** Each running search has a table of its own; further ones wait. */
const MOST_RUNNING = 3;

interface Task {
  id: number;
  isMove: boolean;
  job: Renewable<Job>;
  startedAt?: number;
  mustFinish?: boolean;
}

export class JobLoop {
  #tasks: Task[] = [];
  #turn = 0;
  /** Unlike a timer, a message is not delayed. It exists only while there is work. */
  #wake: MessageChannel | null = null;

  constructor(
    private readonly sliceMs: number,
    private readonly report: (report: Report) => void,
  ) {}

  obey(order: Order): void {
    const task = this.#tasks.find(({ id }) => id === order.id);
    if (order.order === "start") {
      const job = new Renewable((rust) => new rust.Job(order.kind, order.options, order.network));
      this.#tasks.push({ id: order.id, isMove: order.kind === "move", job });
      if (!this.#wake) this.#schedule();
    } else if (task && order.order === "cancel") {
      this.#remove(task);
    } else if (task) {
      task.mustFinish = true;
    }
  }

  #schedule(): void {
    if (!this.#wake) {
      this.#wake = new MessageChannel();
      this.#wake.port1.onmessage = () => this.#runNext();
    }
    this.#wake.port2.postMessage(null);
  }

  /** Boards take turns, and moves come before analysis. */
  #runNext(): void {
    const moves = this.#tasks.filter(({ isMove }) => isMove);
    const running = (moves.length > 0 ? moves : this.#tasks).slice(0, MOST_RUNNING);
    const task =
      this.#tasks.find(({ mustFinish }) => mustFinish) ?? running[this.#turn++ % running.length];
    if (!task) {
      this.#wake?.port1.close();
      this.#wake = null;
      return;
    }
    this.#schedule();
    const report = this.#runSlice(task);
    if (report && !("progress" in report)) this.#remove(task);
    if (report) this.report(report);
  }

  #runSlice(task: Task): Report | undefined {
    const { id } = task;
    const sliceStart = performance.now();
    const startedAt = (task.startedAt ??= sliceStart);
    try {
      return call((rust) => {
        const job = task.job.get(rust);
        if (task.mustFinish) return { id, answer: job.finish() };
        for (let now = sliceStart; now - sliceStart < this.sliceMs; now = performance.now()) {
          const answer = job.step(NODES_PER_STEP, now - startedAt);
          if (answer !== undefined) return { id, answer };
        }
        const progress = job.progress();
        return progress === undefined ? undefined : { id, progress };
      });
    } catch (thrown) {
      return { id, error: messageOf(thrown) };
    }
  }

  #remove(task: Task): void {
    this.#tasks = this.#tasks.filter((other) => other !== task);
    task.job.release();
  }
}
