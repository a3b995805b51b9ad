import type { Widget } from "../../element/widget";
import type { Site } from "../context";
import { copyText } from "../shell/outputs";
import { openSettings } from "../shell/settings-sheet";
import { say } from "../wording";
import type { Coaching } from "./coaching";
import { shareLink } from "./links";

/** Starts another round, asking first if this one is unfinished. */
export type NewRound = (how: "next-round" | "swap-sides") => Promise<void>;

export function openGameMenu(
  site: Site,
  widget: Widget,
  newRound: NewRound,
  coaching: Coaching,
): Promise<void> {
  const { sheets, settings, router, services } = site;
  const { game } = widget;
  const { view } = game;
  const isGomoku = view.game === "gomoku";
  const { numbers } = settings.value;
  const resignLabel = services.say("button.resign");

  const resign = async (): Promise<void> => {
    const isSure = await sheets.confirm(
      say("ask.resign.title"),
      say("ask.resign.text"),
      resignLabel,
      say("ask.new.keep"),
    );
    if (isSure && !game.view.isOver) widget.act("resign");
  };
  const copyMoves = (): Promise<void> =>
    copyText(
      site,
      game.view.line
        .slice(0, game.view.ply)
        .map(({ move }) => move)
        .join(" "),
      say("copy.moves"),
    );

  return sheets.menu(say("play.menu"), [
    { label: say("play.share"), run: () => shareLink(site, game) },
    isGomoku && { label: say("play.copy-moves"), run: copyMoves },
    isGomoku && {
      label: say(numbers ? "play.hide-numbers" : "play.show-numbers"),
      run: () => settings.change({ numbers: !numbers }),
    },
    ...coaching.menuItems(view),
    { label: say("play.study"), run: () => router.go("study", { game: game.snapshot }) },
    { label: say("play.embed"), run: () => router.go("embed", { game: game.snapshot }) },
    view.opponent !== "human" && {
      label: say("play.swap-sides"),
      run: () => newRound("swap-sides"),
    },
    isGomoku && !view.isOver && { label: resignLabel, run: resign },
    { label: say("nav.settings"), run: () => openSettings(site) },
  ]);
}
