// site.js: starts the site from its modules or, where modules cannot load, from one classic script.
// It runs while inarow.js is still on its way, so the two downloads overlap.

/** main.ts, then every module that it imports at once. */
declare const BUILD_FIRST_MODULES: string[];

const { src, nonce } = document.currentScript as HTMLScriptElement;
const beside = (name: string): string => new URL(name, src).href;

function startFromModules(): Promise<unknown> {
  // Asked for together, they arrive together. If one fails, so does the main one.
  const [main, ...imported] = BUILD_FIRST_MODULES.map((name) => import(beside(name)));
  void Promise.allSettled(imported);
  return main;
}

function startFromClassicScript(): void {
  const script = document.createElement("script");
  document.head.append(Object.assign(script, { src: beside("site-classic.js"), nonce }));
}

// A file: page and a sandboxed frame have no origin to load modules from. A host that gives
// scripts the wrong MIME type shows itself only when they fail.
if (location.protocol === "file:" || origin === "null") startFromClassicScript();
else startFromModules().catch(startFromClassicScript);

export {};
