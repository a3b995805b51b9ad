import type { View } from "../../common/types";
import { html } from "../../common/dom";
import type { Site } from "../context";
import { allOpponents } from "../play/later-choices";
import { button } from "../shell/controls";
import { selectField } from "../shell/fields";
import { say as saySite } from "../wording";
import { say } from "./wording";

/** Asks for an opponent and a side, and starts a game from the position on show. */
export async function openPlayOn(site: Site, view: View): Promise<void> {
  if (view.outcome) return void site.notices.show(say("play.over"));
  let { opponent } = site.settings.value[view.game];
  // From the fifth move on, nothing of a renju opening is left to practise.
  const opening = view.ply < 5 ? view.sheet?.openingRule : null;
  const starts = (["x", "o"] as const).map((side) =>
    button(
      site.services.say(`play-as.${view.game}.${side}`),
      () => site.playFrom({ game: view.game, position: view.position, opening, opponent, side }),
      { class: side === view.turn && "primary" },
    ),
  );
  await site.sheets.open(
    say("play.title"),
    selectField(
      saySite("menu.opponent"),
      allOpponents(view.game),
      opponent,
      (chosen) => (opponent = chosen),
    ),
    html("div", { class: "buttons" }, ...starts),
  );
}
