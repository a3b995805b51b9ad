// Ways for text to leave the page.

import { html } from "../../common/dom";
import type { Site } from "../context";
import { sayMenu } from "./menu-wording";

/** Where the clipboard is out of reach, shows the text to be copied by hand. */
export async function copyText(
  { notices, sheets }: Site,
  text: string,
  confirmation: string,
): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notices.show(confirmation);
  } catch {
    const box = html(
      "textarea",
      { readonly: true, autofocus: true, rows: 4, "aria-label": sayMenu("copy.by-hand") },
      text,
    );
    box.addEventListener("focus", () => box.select());
    await sheets.open(sayMenu("copy.by-hand"), box);
  }
}

export function download(name: string, contents: BlobPart, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
