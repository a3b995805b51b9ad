// Registers the service worker, and moves the page to a new version as a whole.

import { html } from "../common/dom";
import { offline } from "../wording/en/offline";
import { speaker } from "./language";
import type { Notices } from "./shell/notices";

/** What a page asks of a new version that waits. */
export type TakeOver = "now" | "if-alone";

const SCRIPT = "sw.js";

/** The first game gets the connection to itself for this long. */
const FIRST_VISIT_DELAY_MS = 2000;

const say = speaker("offline", offline);

function canKeepOffline(): boolean {
  const isOwnPage = top === window && !("oneFile" in document.documentElement.dataset);
  return isOwnPage && origin.startsWith("http") && "serviceWorker" in navigator;
}

export function keepOffline(notices: Notices): void {
  // Where the browser refuses, the site works as before, online.
  if (canKeepOffline()) register(notices).catch(() => undefined);
}

/** Says that the site is ready offline, once it is: the service worker starts only when it has every file. */
export function offlineNote(): HTMLElement | null {
  if (!canKeepOffline()) return null;
  const { serviceWorker } = navigator;
  const note = html("p", { class: "about" }, say("offline.ready"));
  const follow = (): void => {
    note.hidden = serviceWorker.controller?.scriptURL !== new URL(SCRIPT, location.href).href;
  };
  follow();
  if (note.hidden) serviceWorker.addEventListener("controllerchange", follow, { once: true });
  return note;
}

async function register(notices: Notices): Promise<void> {
  const { serviceWorker } = navigator;
  let isControlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    // The old version's files are gone, and this page may yet need one. Its game is in storage.
    if (isControlled) location.reload();
    isControlled = true;
  });
  if (!isControlled) await new Promise((resolve) => setTimeout(resolve, FIRST_VISIT_DELAY_MS));

  const registration = await serviceWorker.register(SCRIPT);
  const ask = (when: TakeOver): void => registration.waiting?.postMessage(when);
  const offer = (): void => {
    if (!registration.waiting || !isControlled) return;
    const action = { label: say("update.reload"), run: () => ask("now") };
    notices.show(say("update.ready"), { action });
  };
  const follow = (): void => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  // A page that has only just opened has nothing to interrupt.
  ask("if-alone");
  offer();
}
