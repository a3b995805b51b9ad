// Reads files off the page's thread. Each errand has a worker of its own, which gives its memory back when it ends.

import { html } from "../../common/dom";
import { InARowError, aborted, refusal } from "../../common/errors";
import { unpack } from "../../common/unpack";
import type { Site } from "../context";
import { button } from "../shell/controls";
import { importAfresh } from "../shell/import-afresh";
import { say as saySite } from "../wording";
import type { Errands, Order, Report } from "./errands";

/** Showing progress sooner than this only flickers. */
const QUIET_MS = 400;

export interface Control {
  signal?: AbortSignal;
  /** Hears a share from 0 to 1, which may start again for each stage. */
  onProgress?: (share: number) => void;
}

type Reader = typeof import("./packed-reader");
let loaded: { reader: Reader; wasm: ArrayBuffer } | undefined;

async function load(): Promise<NonNullable<typeof loaded>> {
  const reader = await importAfresh(() => import("./packed-reader")).catch(() => {
    throw refusal("no-reader", saySite("nav.failed"));
  });
  return { reader, wasm: await unpack(reader.packed) };
}

export async function runErrand<Name extends keyof Errands>(
  name: Name,
  input: Parameters<Errands[Name]>[0],
  { signal, onProgress }: Control = {},
): Promise<ReturnType<Errands[Name]>> {
  const { reader, wasm } = (loaded ??= await load());
  const order: Order = { wasm, name, input };
  const source = URL.createObjectURL(new Blob([reader.workerSource], { type: "text/javascript" }));
  let worker: Worker | undefined;
  try {
    return await new Promise((resolve, reject) => {
      const hear = (report: Report): void => {
        if ("progress" in report) onProgress?.(report.progress);
        else if ("error" in report) reject(new InARowError(report.error));
        else resolve(report.answer as ReturnType<Errands[Name]>);
      };
      // A host that allows no worker throws, or reports an error event.
      const doOnThePage = (): void => void reader.carryOut(order, hear);
      if (signal?.aborted) return reject(aborted());
      signal?.addEventListener("abort", () => reject(aborted()));
      try {
        worker = new Worker(source);
      } catch {
        return doOnThePage();
      }
      worker.onmessage = ({ data }: MessageEvent<Report>) => hear(data);
      worker.onerror = (event) => {
        event.preventDefault();
        doOnThePage();
      };
      worker.postMessage(order);
    });
  } finally {
    worker?.terminate();
    URL.revokeObjectURL(source);
  }
}

/** Runs `work`, and shows its progress if it takes long: in the open sheet, or else in one whose closing cancels it. */
export async function withProgress<T>(
  { sheets }: Site,
  title: string,
  work: (control: Required<Control>) => Promise<T>,
): Promise<T> {
  const bar = html("progress", { "aria-label": title });
  const cancel = new AbortController();
  const stop = button(saySite("cancel"), () => sheets.close());
  const row = html("div", { class: "finder working" }, bar, stop);
  const openSheet = (): Element | null => document.querySelector("dialog[open]");
  let hasOwnSheet = false;
  const timer = setTimeout(() => {
    if (cancel.signal.aborted) return;
    const open = openSheet();
    open?.querySelector(".sheet-body")?.prepend(row);
    cancelWith(open);
    hasOwnSheet = !open;
    if (hasOwnSheet) void sheets.open(title, row).then(() => cancel.abort());
  }, QUIET_MS);
  const cancelWith = (sheet: Element | null): void =>
    sheet?.addEventListener("close", () => cancel.abort());
  cancelWith(openSheet());
  try {
    return await work({ signal: cancel.signal, onProgress: (share) => (bar.value = share) });
  } finally {
    clearTimeout(timer);
    if (hasOwnSheet && row.isConnected) await sheets.close();
    row.remove();
  }
}
