// The site's later scripts, and where they leave what they bring.

import { html } from "../element/dom";

declare const BUILD_ID: string;

export function loadScript(name: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(html("script", { src: `${name}.js` }), { onload, onerror }));
  });
}

/** A script of another build, fetched after the site was updated, has maps of its own and is never used. */
export function sharedMap<Value>(name: string): Map<string, Value> {
  const shared = globalThis as Record<symbol, Map<string, Value> | undefined>;
  return (shared[Symbol.for(`inarow.${name} ${BUILD_ID}`)] ??= new Map<string, Value>());
}
