// Keeps one whole version of the site, the full engine included, and answers from nothing else.
// A new version is fetched beside it, and takes over only when no page needs the old one or a
// page asks.

import type { TakeOver } from "./offline";

declare const self: ServiceWorkerGlobalScope;
declare const BUILD_VERSION: string;
/** The SHA-256 of each file, by name. */
declare const BUILD_FILES: Record<string, string>;

const FILES = new Map(Object.entries(BUILD_FILES));
const { scope } = self.registration;
/** Copies of the site under other paths share the origin's caches. */
const CACHE_PREFIX = `inarow ${scope} `;
const CACHE = CACHE_PREFIX + BUILD_VERSION;

/** Fails on a file of any other version, as a host gives in the middle of an upload. */
async function fetchExactly(name: string, hash: string): Promise<Response> {
  const response = await fetch(scope + name, { cache: "no-cache" });
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const found = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (found !== hash) throw new Error(`${name} is not of version ${BUILD_VERSION}`);
  // A new response forgets any redirect, which a browser would refuse for a page.
  return new Response(bytes, { headers: response.headers });
}

async function install(): Promise<void> {
  const fetched = await Promise.all(
    [...FILES].map(async ([name, hash]) => [name, await fetchExactly(name, hash)] as const),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(fetched.map(([name, response]) => cache.put(scope + name, response)));
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((key) => key.startsWith(CACHE_PREFIX) && key !== CACHE);
  await Promise.all(old.map((key) => caches.delete(key)));
  await self.clients.claim();
}

async function takeOver(when: TakeOver): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const isAlone = pages.filter(({ url }) => url.startsWith(scope)).length <= 1;
  if (when === "now" || isAlone) await self.skipWaiting();
}

async function answer(name: string, request: Request): Promise<Response> {
  return (await caches.match(scope + name, { cacheName: CACHE })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(takeOver(event.data as TakeOver)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  if (FILES.has(name)) event.respondWith(answer(name, request));
});
