// An opening rule on show: whose choice it is, what it means, and the buttons that make it.

import type { Status } from "../../common/appearance";
import type { Command, Offer } from "../../common/button-row";
import type { Drawing } from "../../common/drawing";
import { otherMark } from "../../common/marks";
import type { View } from "../../common/types";
import type { Change } from "../game/change";
import { say, sideName, type Key } from "../wording";

export interface Chooser {
  /** The number of fifth moves that the buttons stand at. */
  declaring: number;
  choose(choice: string): void;
  render(): void;
}

/** As in renju's diagrams, the offers are 5a, 5b and so on. */
export const offerLabel = (at: number): string => `5${(10 + at).toString(36)}`;

export function openingDrawing({ zone, offers, outcome }: View): Drawing {
  return {
    tone: "accent",
    box: (!outcome && zone) || undefined,
    ghosts: new Map(offers.map((offer) => [offer, "x"])),
    labels: new Map(offers.map((offer, at) => [offer, offerLabel(at)])),
  };
}

/** What whoever acts is to do, in a phase other than `move`. */
export function openingTask(view: View): Status {
  const { phase, declared, zone } = view;
  const count = "remaining" in phase ? phase.remaining : (declared ?? 0);
  const words = (key: Key): string => say(view, key, { count, side: sideName(view, view.turn) });
  const told = (key: Key, detail = `${key}.detail` as Key): Status => ({
    headline: words(key),
    detail: words(detail),
  });
  if (phase.name === "choose" && declared) return told("opening.choose", "opening.declared");
  if (phase.name === "choose" && view.options.includes("10"))
    return told("opening.choose", "opening.ten");
  if (phase.name !== "openingStone") return told(`opening.${phase.name}` as Key);
  if (zone) return told("opening.zone", count > 1 ? "opening.three" : "opening.zone.detail");
  return told(view.opening === "soosyrv-8" ? "opening.fourth" : "opening.place");
}

/** What the computer has just chosen, unless the board or the status shows it, or else "". */
export function choiceNews(view: View, { before, played }: Change): string {
  const side = sideName(view, view.side);
  if (before?.phase.name === "keep")
    return say(view, "moved.kept", { side, point: played?.point ?? "" });
  if (before?.phase.name !== "choose") return "";
  if (!view.opening.startsWith("swap"))
    return say(view, before.side === view.side ? "moved.stayed" : "moved.swapped", { side });
  return view.phase.name === "openingStone"
    ? say(view, "moved.added")
    : say(view, "moved.took", { side: sideName(view, otherMark(view.side)) });
}

export function choiceCommands(view: View, chooser: Chooser): Offer[] {
  const { options } = view;
  const command = (name: string, label: string, choice: string, run?: () => void): Command => ({
    name,
    label,
    isEnabled: options.includes(choice),
    run: run ?? (() => chooser.choose(choice)),
  });
  if (view.phase.name === "declare") {
    const count = chooser.declaring;
    const step = (name: string, label: string, to: number): Command =>
      command(name, label, `${to}`, () => ((chooser.declaring = to), chooser.render()));
    return [
      step("fewer", "−", count - 1),
      step("more", "+", count + 1),
      {
        ...command("declare", say(view, "button.declare", { count }), `${count}`),
        isPrimary: true,
      },
    ];
  }
  return options.map((choice) => {
    if (choice === "x" || choice === "o")
      return command(
        `take-${choice}`,
        say(view, "button.take", { side: sideName(view, choice) }),
        choice,
      );
    const name = choice === "add-two" ? choice : "offer-ten";
    return command(name, say(view, `button.${name}`), choice);
  });
}
