import type { View } from "../../element/core/types";
import { html } from "../../element/dom";
import type { Site } from "../context";
import { allOpponents } from "../play/choices";
import { button, selectField } from "../shell/controls";
import { positionOptions } from "../shell/position";
import { say as saySite } from "../wording";
import { say } from "./wording";

/** Asks for an opponent and a side, and starts a game from the position on show. */
export async function openPlayOn(site: Site, view: View): Promise<void> {
  if (view.outcome) return site.notices.show(say("play.over"));
  let { opponent } = site.settings.value[view.game];
  const starts = (["x", "o"] as const).map((side) =>
    button(
      saySite("menu.play-as", { side: site.services.sideName(view, side) }),
      () => site.playFrom({ ...positionOptions(view), opponent, side }),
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
