// WebKitGTK on a display of its own, driven over WebDriver. Playwright drives only its own patched
// WebKit, and the WebDriver clients on npm need Node 22, so this speaks the few commands itself.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { findBrowser } from "../../../xtask/scripts/browsers.mjs";
import { listen } from "../../../xtask/scripts/static-files.mjs";

const START_LIMIT_MS = 30_000;

/** Starts a fresh browser. Its `page` has the methods of Playwright's that every browser's tests use. */
export async function openWebKit(
  { viewport = { width: 1280, height: 720 }, colorScheme },
  onError,
) {
  const driver = await startDriver(colorScheme === "dark" ? "Adwaita:dark" : "Adwaita");
  try {
    const { sessionId } = await driver.send("POST", "session", { capabilities: {} });
    const session = `session/${sessionId}`;
    const page = pageOf(
      (method, path, body) => driver.send(method, `${session}/${path}`, body),
      onError,
    );
    await page.setViewportSize(viewport);
    let closing;
    const close = () =>
      (closing ??= page
        .goto("about:blank")
        .finally(() => driver.send("DELETE", session))
        .finally(driver.stop));
    return { page, close };
  } catch (error) {
    driver.stop();
    throw error;
  }
}

/** WebDriver has no script that runs before a page's own, so this misses errors during the load. */
function watchErrors() {
  window.errorsSeen = [];
  const note = (...parts) => window.errorsSeen.push(parts.join(" "));
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  console.error = note;
}

function pageOf(send, onError) {
  const page = {
    async goto(url) {
      for (const text of await page.evaluate(() => window.errorsSeen ?? [])) onError(text);
      await send("POST", "url", { url });
      await page.evaluate(watchErrors);
    },
    evaluate: (run, argument = null) =>
      send("POST", "execute/sync", { script: `return (${run})(arguments[0])`, args: [argument] }),
    screenshot: async () => Buffer.from(await send("GET", "screenshot"), "base64"),
    async setViewportSize({ width, height }) {
      const toolbar = await page.evaluate(() => outerHeight - innerHeight);
      await send("POST", "window/rect", { width, height: height + toolbar });
    },
    mouse: {
      click(x, y) {
        const actions = [
          { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ];
        return send("POST", "actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
      },
    },
  };
  return page;
}

async function startDriver(theme) {
  const screen = ["-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"];
  const display = spawn("Xvfb", screen, { stdio: ["ignore", "pipe", "ignore"] });
  const signal = AbortSignal.timeout(START_LIMIT_MS);
  const [number] = await once(createInterface(display.stdout), "line", { signal });
  const address = await freeAddress();
  const driver = spawn(
    findBrowser("webkit"),
    [`--host=${address.hostname}`, `--port=${address.port}`],
    {
      env: { ...process.env, DISPLAY: `:${number}`, GDK_BACKEND: "x11", GTK_THEME: theme },
      stdio: "ignore",
    },
  );
  // The browser ends with its display.
  const stop = () => [driver, display].forEach((child) => child.kill());
  process.once("exit", stop);

  const send = async (method, path, body) => {
    const response = await fetch(new URL(path, address), { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  };
  while (!(await send("GET", "status").catch(() => signal.aborted))) await sleep(50);
  return { send, stop };
}

/** The driver cannot choose a port for itself. */
async function freeAddress() {
  const server = createServer();
  const origin = await listen(server);
  await once(server.close(), "close");
  return new URL(origin);
}
