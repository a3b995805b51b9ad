// Uses Study as a person would.

import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { openSite, playerOn } from "./site-player.mjs";

export const MARKUP = "<img src=x onerror=alert(1)>";
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const RECORDS = fileURLToPath(new URL("../../../shared/data/records/", import.meta.url));
export const NEEDS_RECORDS = { skip: !existsSync(RECORDS) && "../shared is absent" };
export const outsideRecord = (name) => readFileSync(RECORDS + name);
export const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

export async function openStudy(t, options) {
  const { page, site } = await openSite(t, { hash: "#study", ...options });
  return studentOn(page, site, options?.hasTouch);
}

export async function studentOn(page, site, byTouch) {
  const you = await playerOn(page, site, byTouch);
  const isReady = () => page.waitForSelector(".study:not([inert])");
  await isReady();
  return Object.assign(you, {
    box: page.getByRole("textbox", { name: "Comment" }),
    title: () => page.locator(".study h1").textContent(),
    sgf: () => you.board.evaluate((it) => it.save("sgf")),
    isSaved: () => page.waitForSelector('.saved[data-state="saved"]'),
    tab: (name) => page.getByRole("tab", { name }).click(),
    /** Presses a button on a sheet that stays open. */
    tap: (name) => page.locator("dialog").getByRole("button", { name, exact: true }).click(),
    /** The names in the open library. */
    async listed() {
      await page.locator("dialog .shelf").waitFor();
      return page
        .locator(".shelf span")
        .evaluateAll((rows) => rows.map((row) => row.firstChild.textContent));
    },
    async write(comment) {
      await you.box.fill(comment);
      await you.box.blur();
    },
    async reload() {
      await page.reload();
      await isReady();
    },
    async secondTab() {
      const other = await page.context().newPage();
      await other.goto(`${site.url}#study`);
      return studentOn(other, site);
    },
    pick: (contents, name = "game") =>
      page.locator("dialog input[type=file]").setInputFiles({
        name,
        mimeType: "application/octet-stream",
        buffer: Buffer.from(contents),
      }),
    async openFile(contents, name) {
      await you.press("Open");
      await you.pick(contents, name);
    },
    /** Opens a file of one game, and closes any notice about it. */
    async load(contents, name) {
      await you.openFile(contents, name);
      await page.locator("dialog").waitFor({ state: "detached" });
      await page.waitForFunction(() => document.querySelector(".tree button"));
      await you.isSaved();
      for (const close of await page.locator(".notice button:last-child").all())
        await close.dispatchEvent("click");
    },
    async download(click) {
      const [download] = await Promise.all([page.waitForEvent("download"), click()]);
      return readFileSync(await download.path(), "utf8");
    },
    async link() {
      await you.press("Share", "Share a link");
      await you.sees("Link copied.");
      return page.evaluate(() => navigator.clipboard.readText());
    },
  });
}
