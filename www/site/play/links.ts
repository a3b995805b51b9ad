// A share link holds the whole game in its fragment. `docs/storage.md` has the format.

import type { Snapshot } from "../../element/core/types";
import type { Game } from "../../element/game/game";
import type { Site } from "../context";
import { copyText } from "../shell/outputs";
import { stateValue, withState } from "../storage/snapshots";
import { say } from "../wording";

export const isLink = (route: string): boolean => route.startsWith("g=");

function linkTo(game: Game): string {
  const { view, snapshot } = game;
  const fields = new URLSearchParams({ g: game.linkCode() });
  const played = stateValue(snapshot, "tip").split(" ").filter(Boolean).length;
  if (view.study) fields.set("study", "1");
  else if (!view.isOver && (view.canRedo || view.isAway)) fields.set("at", String(played));
  if (view.opening !== "free") {
    fields.set("opening", view.opening);
    fields.set("choices", stateValue(snapshot, "choices"));
  }
  return `${location.href.split("#")[0]}#${fields.toString()}`;
}

/** Whether `later` has the same board and set-up as `earlier`, and all its moves. */
export function continues(later: Snapshot, earlier: Snapshot): boolean {
  const root = ({ sgf }: Snapshot): string => sgf.split(/[;(]/)[2].replace(/RE\[.*?\]/, "");
  const moves = (snapshot: Snapshot): string => `${stateValue(snapshot, "tip")} `;
  return root(later) === root(earlier) && moves(later).startsWith(moves(earlier));
}

export async function shareLink(site: Site, game: Game): Promise<void> {
  const url = linkTo(game);
  const hasShareSheet =
    "share" in navigator &&
    matchMedia("(pointer: coarse)").matches &&
    location.protocol !== "file:";
  try {
    if (hasShareSheet) return await navigator.share({ url });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  await copyText(site, url, say("copy.link"));
}

/** Puts a link's game on the board, for two players. Returns whether it is one to study rather than play on. */
export function openLink(game: Game, route: string): boolean {
  const fields = new URLSearchParams(route);
  game.start({ opponent: "human" });
  game.load(`#g=${fields.get("g") ?? ""}`);
  if (fields.has("at")) {
    game.act(`show ${Number(fields.get("at"))}`);
    game.act("resume-here");
  }
  game.restore(
    withState(game.snapshot, {
      opening: fields.get("opening") ?? "free",
      choices: fields.get("choices") ?? "",
      assisted: "",
    }),
  );
  return fields.has("study") || game.view.isOver;
}
