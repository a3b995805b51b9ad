// What a chat shows for a shared address.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { withLinkPreview } from "../../xtask/scripts/link-preview.mjs";
import { DIST, open, serve } from "./support/harness.mjs";

const SOURCE = readFileSync(new URL("../../www/index.html", import.meta.url), "utf8");
const tagOf = (page, name) => new RegExp(`"og:${name}" content="(.*?)"`).exec(page)?.[1];

test("the picture's address follows the site's, however that ends", () => {
  const pictureAt = (address) => tagOf(withLinkPreview(SOURCE, address), "image");
  for (const ending of ["", "/", "/index.html", "/#play"])
    assert.equal(
      pictureAt(`https://example.org/go${ending}`),
      "https://example.org/go/preview.jpg",
    );
  assert.equal(pictureAt(""), "preview.jpg");
  assert.throws(() => pictureAt("example.org"), /INAROW_ADDRESS/);
});

test("the built page has a preview whose picture no player downloads, and its own colours", async (t) => {
  const built = (name) => readFileSync(join(DIST, name), "utf8");
  const tag = (name) => tagOf(built("index.html"), name);
  assert.match(tag("title"), /gomoku/);
  assert.match(tag("description"), /puzzle/);
  for (const name of ["sw.js", "inarow.html"])
    assert.ok(!built(name).includes("preview.jpg"), name);

  const page = await open(t, (await serve(t)).url, { serviceWorkers: "block" });
  const [width, height, bytes] = await page.evaluate(async () => {
    const file = await (await fetch("preview.jpg")).blob();
    const { width, height } = await createImageBitmap(file);
    return [width, height, file.size];
  });
  assert.deepEqual([width, height], [tag("image:width"), tag("image:height")].map(Number));
  assert.ok(bytes < 100_000);

  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const [bar, background] = await page.evaluate(() => {
      const tags = [...document.querySelectorAll("[name=theme-color]")];
      document.head.style.color = tags.find(({ media }) => matchMedia(media).matches).content;
      return [document.head.style.color, getComputedStyle(document.body).backgroundColor];
    });
    assert.equal(bar, background);
  }
});
