// A share link holds the whole game in its fragment. `docs/storage.md` has the format.

import type { HeldGame } from "../../element/handle";
import type { Site } from "../context";
import { copyText } from "../shell/outputs";
import { sayMenu } from "../shell/menu-wording";

export const fragmentOf = (game: HeldGame): string => new URLSearchParams(game.link()).toString();

export async function shareLink(
  site: Site,
  game: HeldGame,
  copied = sayMenu("copy.link"),
): Promise<void> {
  const url = `${location.href.split("#")[0]}#${fragmentOf(game)}`;
  const hasShareSheet =
    "share" in navigator &&
    matchMedia("(pointer: coarse)").matches &&
    location.protocol !== "file:";
  try {
    if (hasShareSheet) return await navigator.share({ url });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  await copyText(site, url, copied);
}
