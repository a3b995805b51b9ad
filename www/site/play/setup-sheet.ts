// "More": everything about a new game that the first screen leaves out.

import { html } from "../../common/dom";
import type { Site } from "../context";
import { button } from "../shell/controls";
import { selectField } from "../shell/fields";
import { say } from "../wording";
import { clocks } from "./choices";
import { allOpponents } from "./later-choices";
import { gameFields } from "./game-fields";

export function openSetup(site: Site): Promise<void> {
  const { sheets, settings } = site;
  const { game } = settings.value;
  const setup = settings.value[game];

  return sheets.open(
    say("more.title"),
    selectField(say("menu.opponent"), allOpponents(game), setup.opponent, (opponent) =>
      settings.changeSetup({ opponent }),
    ),
    ...gameFields(site),
    selectField(say("more.clock"), clocks(), setup.clock, (clock) =>
      settings.changeSetup({ clock }),
    ),
    html(
      "div",
      { class: "buttons" },
      button(say("done"), () => sheets.close(), { class: "primary" }),
    ),
  );
}
