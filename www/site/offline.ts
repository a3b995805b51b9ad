// Registers the service worker, and moves the page to a new version as a whole.

import { offline } from "../wording/en/offline";
import { speaker } from "./language";
import type { Notices } from "./shell/notices";

/** What a page asks of a new version that waits. */
export type TakeOver = "now" | "if-alone";

/** The first game gets the connection to itself for this long. */
const FIRST_VISIT_DELAY_MS = 2000;

const say = speaker("offline", offline);

export function keepOffline(notices: Notices): void {
  const isOwnPage = top === window && !("oneFile" in document.documentElement.dataset);
  if (!isOwnPage || !location.protocol.startsWith("http") || !("serviceWorker" in navigator))
    return;
  // Where the browser refuses, the site works as before, online.
  register(notices).catch(() => undefined);
}

/** Weights that loaded before the service worker began have to pass through it once. */
function keepWeights(): void {
  const script = document.querySelector<HTMLScriptElement>('script[src$="/inarow-net.js"]');
  if (script) fetch(script.src).catch(() => undefined);
}

async function register(notices: Notices): Promise<void> {
  const { serviceWorker } = navigator;
  let isControlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    // The old version's files are gone, and this page may yet need one. Its game is in storage.
    if (isControlled) location.reload();
    else keepWeights();
    isControlled = true;
  });
  if (!isControlled) await new Promise((resolve) => setTimeout(resolve, FIRST_VISIT_DELAY_MS));

  const registration = await serviceWorker.register("sw.js");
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
