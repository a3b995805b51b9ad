// The board, the rule and the opening of the next game, as fields.

import { html } from "../../common/dom";
import type { RuleName } from "../../element/public";
import type { Site } from "../context";
import { selectField } from "../shell/fields";
import type { Setup } from "../storage/settings";
import { say } from "../wording";
import { boards, openings } from "./choices";
import { rules } from "./later-choices";

/** `changed` is called once a change is in the settings. */
export function gameFields({ settings, services }: Site, changed?: () => void): HTMLElement[] {
  const { game } = settings.value;
  const setup = (): Setup => settings.value[game];
  const change = (changes: Partial<Setup>): void => {
    settings.changeSetup(changes);
    changed?.();
  };
  const openingField = (): HTMLElement =>
    selectField(say("more.opening"), openings(services, setup().rule), setup().opening, (opening) =>
      change({ opening }),
    );
  const openingSlot = html("div", {}, openingField());
  const changeRule = (rule: RuleName): void => {
    const { opening } = setup();
    const fits = openings(services, rule).some(({ value }) => value === opening);
    change({ rule, opening: fits ? opening : "free" });
    openingSlot.replaceChildren(openingField());
  };
  const board = selectField(
    say("more.board"),
    boards(game),
    `${setup().size} ${setup().run}`,
    (value) => {
      const [size, run] = value.split(" ");
      change({ size, run });
    },
  );
  const rule = selectField(say("more.rule"), rules(), setup().rule, (value) =>
    changeRule(value as RuleName),
  );
  return game === "gomoku" ? [board, rule, openingSlot] : [board];
}
