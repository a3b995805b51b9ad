import { html } from "../../common/dom";
import type { Site } from "../context";
import { ICONS, button, iconButton } from "../shell/controls";
import { download } from "../shell/outputs";
import type { PastGame } from "../storage/past-games";
import { gameName, opponentName, say as saySite } from "../wording";
import { writeGamesFile } from "./games-file";
import { fileButton } from "./opening";
import { pagedList } from "./paged-list";
import { say } from "./wording";

export function openPastGames(
  site: Site,
  reopen: (game: PastGame) => void,
  openFile: (file: Blob) => unknown,
): Promise<void> {
  const { sheets, pastGames } = site;
  const games = pastGames.list();
  const entry = (game: PastGame): HTMLElement => {
    const title = saySite("play.title", {
      game: gameName(game),
      opponent: opponentName(game.opponent),
    });
    const when = new Date(game.time).toLocaleString(document.documentElement.lang, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const opener = button(title, () => sheets.close().then(() => reopen(game)));
    opener.append(
      html(
        "small",
        {},
        [resultOf(site, game), say("games.moves", { count: game.moves }), when].join(" · "),
      ),
    );
    // A deleted game's row stays, with a way to take it back, until the sheet closes.
    const swap = (isKept: boolean) => (): void => {
      if (isKept) pastGames.put(game);
      else pastGames.remove(game.id);
      row.replaceChildren(...(isKept ? kept : deleted));
      row.querySelector("button")?.focus();
    };
    const kept = [opener, iconButton(ICONS.bin, say("games.delete"), swap(false))];
    const deleted = [html("p", {}, say("games.deleted")), button(say("games.restore"), swap(true))];
    const row = html("div", { class: "row" }, ...kept);
    return row;
  };
  const exportAll = (): void =>
    download("inarow-games.json", writeGamesFile(pastGames.list()), "application/json");
  return sheets.open(
    say("tool.games"),
    html(
      "div",
      { class: "buttons" },
      games.length > 0 && button(say("games.export"), exportAll),
      fileButton(say("games.import"), openFile),
    ),
    games.length > 0 ? pagedList(games, entry) : html("p", { class: "about" }, say("games.none")),
  );
}

function resultOf({ services }: Site, game: PastGame): string {
  const { result, opponent, side } = game;
  if (result === "unfinished") return say("games.unfinished");
  if (result === "draw") return say("games.drawn");
  if (opponent === "human") return say("games.side-won", { side: services.sideName(game, result) });
  return say(result === side ? "games.won" : "games.lost");
}
