import type { Handle } from "../../element/handle";
import type { Site } from "../context";
import { copyText } from "../shell/outputs";
import { openSettings } from "../shell/settings-sheet";
import { sayKeeping } from "../storage/wording";
import { say } from "../wording";
import type { Coaching } from "./coaching";
import { shareLink } from "./links";
import { resetScore } from "./score-reset";

/** Starts another round, asking first if this one is unfinished. */
export type NewRound = (how: "nextRound" | "swapSides") => Promise<void>;

export function openGameMenu(
  site: Site,
  handle: Handle,
  newRound: NewRound,
  coaching: Coaching,
): Promise<void> {
  const { sheets, settings, router, services } = site;
  const { game } = handle;
  const { view } = game;
  const isGomoku = view.game === "gomoku";
  const { numbers } = settings.value;
  const resignLabel = services.say("button.resign");

  const resign = async (): Promise<void> => {
    const isSure = await sheets.confirm(
      sayKeeping("ask.resign.title"),
      sayKeeping("ask.resign.text"),
      resignLabel,
      sayKeeping("ask.new.keep"),
    );
    if (isSure && !game.view.isOver) handle.game.act("resign");
  };
  const copyMoves = (): Promise<void> =>
    copyText(site, game.view.position.moves.join(" "), sayKeeping("copy.moves"));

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
      run: () => newRound("swapSides"),
    },
    handle.control("pass").isEnabled && view.rule === "renju" && handle.control("pass"),
    isGomoku && !view.isOver && { label: resignLabel, run: resign },
    { label: say("score.reset"), run: () => resetScore(site, game) },
    { label: say("nav.settings"), run: () => openSettings(site) },
  ]);
}
