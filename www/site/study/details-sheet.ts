// The game's details and its rule. What is typed is kept, however the sheet is closed.

import { html } from "../../common/dom";
import type { Details } from "../../common/types";
import type { HeldGame } from "../../element/handle";
import type { RuleName } from "../../element/public";
import type { Site } from "../context";
import { rules } from "../play/later-choices";
import { button, select } from "../shell/controls";
import { field } from "../shell/fields";
import { say as saySite } from "../wording";
import type { Desk } from "./desk";
import { RESULTS, resultName } from "./names";
import type { Typing } from "./typing";
import { causeOf, say } from "./wording";

export async function openDetails(
  site: Site,
  game: HeldGame,
  desk: Desk,
  typing: Typing,
): Promise<void> {
  const { services, sheets } = site;
  const { view } = game;
  if (!view.sheet) return;
  const { details } = view.sheet;
  const change = (write: (details: Details) => void): void => {
    const changed = structuredClone(game.view.sheet?.details ?? details);
    write(changed);
    game.act({ edit: { details: changed } });
  };
  const text = (
    label: string,
    value: string,
    write: (details: Details, text: string) => void,
  ): HTMLElement => {
    const input = html("input", { type: "text", value, autocomplete: "off" });
    input.addEventListener("input", () =>
      typing.note(() => change((it) => write(it, input.value.trim()))),
    );
    input.addEventListener(
      "keydown",
      ({ key, isComposing }) => key === "Enter" && !isComposing && void sheets.close(),
    );
    return field(label, input);
  };
  const side = (mark: "x" | "o", at: number): HTMLElement => {
    const name = services.sideName(view, mark);
    return html(
      "div",
      { class: "pair", role: "group", "aria-label": name },
      text(name, details.players[at], (it, player) => (it.players[at] = player)),
      text(say("details.rank"), details.ranks[at], (it, rank) => (it.ranks[at] = rank)),
    );
  };
  const results = [...new Set(["", ...RESULTS, details.result])].map((value) => ({
    value,
    label: value ? resultName(services, view, value) : say("result.none"),
  }));
  const refusal = html("p", { class: "refusal", role: "alert" });
  const rule = select(rules(), view.rule, (chosen) => {
    try {
      refusal.textContent = "";
      game.act({ edit: { rule: chosen as RuleName } });
    } catch (thrown) {
      refusal.textContent = say("rule.refused", { cause: `${causeOf(thrown)}.` });
      rule.value = game.view.rule;
    }
  });
  const name = text(say("details.name"), desk.name || details.title, (it, to) => (it.title = to));
  // The name is not in the journal, and a closing page could not write it, so it waits for no pause.
  name.addEventListener("input", ({ target }) => {
    const typed = (target as HTMLInputElement).value.trim();
    if (typed) void desk.rename(typed);
  });
  await sheets.open(
    say("details.title"),
    html(
      "div",
      { class: "details" },
      name,
      side("x", 0),
      side("o", 1),
      html(
        "div",
        { class: "pair" },
        text(say("details.event"), details.event, (it, event) => (it.event = event)),
        text(say("details.date"), details.date, (it, date) => (it.date = date)),
      ),
      field(
        say("details.result"),
        select(results, details.result, (result) => change((it) => (it.result = result))),
      ),
      field(say("rule"), rule),
    ),
    refusal,
    html(
      "div",
      { class: "buttons" },
      button(saySite("done"), () => sheets.close(), { class: "primary" }),
    ),
  );
  typing.flush();
}
