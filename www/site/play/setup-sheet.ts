// "More": everything about a new game that the first screen leaves out.

import { html } from "../../common/dom";
import type { RuleName } from "../../element/public";
import type { Site } from "../context";
import { button, selectField } from "../shell/controls";
import { say } from "../wording";
import { allOpponents, boards, clocks, openings, rules } from "./choices";

export function openSetup({ sheets, settings, services }: Site): Promise<void> {
  const { game } = settings.value;
  const setup = settings.value[game];

  const openingChoices = (rule: RuleName) =>
    openings(rule === "renju" ? services.renjuOpenings() : []);
  const makeOpeningField = (): HTMLElement => {
    const { rule, opening } = settings.value[game];
    return selectField(say("more.opening"), openingChoices(rule), opening, (opening) =>
      settings.changeSetup({ opening }),
    );
  };
  const openingSlot = html("div", {}, makeOpeningField());
  const changeRule = (rule: RuleName): void => {
    const { opening } = settings.value[game];
    settings.changeSetup({
      rule,
      opening: openingChoices(rule).some(({ value }) => value === opening) ? opening : "free",
    });
    openingSlot.replaceChildren(makeOpeningField());
  };

  return sheets.open(
    say("more.title"),
    selectField(say("menu.opponent"), allOpponents(game), setup.opponent, (opponent) =>
      settings.changeSetup({ opponent }),
    ),
    selectField(say("more.board"), boards(game), `${setup.size} ${setup.run}`, (board) => {
      const [size, run] = board.split(" ");
      settings.changeSetup({ size, run });
    }),
    game === "gomoku" &&
      selectField(say("more.rule"), rules(), setup.rule, (rule) => changeRule(rule as RuleName)),
    game === "gomoku" && openingSlot,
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
