// The element's attributes. Rust reads those that set up the game; the rest are read here.

import type { Appearance } from "../common/appearance";
import { CONTROLS, GAME_ATTRIBUTES, type ControlName } from "../common/attribute-names";
import { refusal } from "../common/errors";
import type { Area } from "../common/geometry";
import { indexOf, nameOf, placeOf } from "../common/points";
import type { GameSetup, Size } from "../common/types";

const MODES = ["play", "diagram", "replay", "task"] as const;
export type Mode = (typeof MODES)[number];

export function propertyOf(attribute: string): string {
  return attribute.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

function invalid(name: string, value: string, choices: string): Error {
  return refusal("bad-attribute", `${name} "${value.slice(0, 60)}" is not valid; use ${choices}`);
}

function words(element: Element, name: string, separators = /[\s,]+/): string[] {
  return (element.getAttribute(name) ?? "").split(separators).filter(Boolean);
}

function oneOf<T extends string>(
  name: string,
  value: string,
  choices: readonly T[],
  otherwise = "",
): T {
  const choice = choices.find((choice) => choice === value.toLowerCase());
  if (!choice) throw invalid(name, value, choices.join(", ") + otherwise);
  return choice;
}

export function readMode(element: Element): Mode {
  const given = (name: string): string => element.getAttribute(name)?.trim() ?? "";
  const isReplay = given("record") && !given("opponent") && !given("side");
  return oneOf("mode", given("mode") || (isReplay ? "replay" : "play"), MODES);
}

export function readSetup(element: Element): GameSetup {
  const attributes = GAME_ATTRIBUTES.map(
    (name) => [name, element.getAttribute(name) ?? ""] as const,
  );
  const mode = readMode(element);
  const purpose = mode === "diagram" || mode === "replay" ? "study" : mode;
  return { ...Object.fromEntries(attributes), purpose };
}

export function readAppearance(element: Element, size: Size): Appearance {
  const corner = nameOf(size.width - 1, size);
  const point = (name: string, text: string, word = text, example = "points"): string => {
    if (indexOf(text, size) === null) throw invalid(name, word, `${example} from a1 to ${corner}`);
    return text.toLowerCase();
  };
  const span = (name: string, word: string): string[] => {
    const [from, to = "", ...more] = word.split("-");
    return [from, more.length > 0 ? "" : to].map((end) =>
      point(name, end, word, `two points, as in a1-${corner},`),
    );
  };
  const label = (word: string): [string, string] => {
    const [, where = "", text = ""] = /^(.*?):(.+)$/.exec(word) ?? [];
    return [point("labels", where, word, "a point and a text, as in a1:A, with points"), text];
  };
  const crop = element.getAttribute("crop")?.trim();
  return {
    isStill: readMode(element) === "diagram",
    isReadOnly: false,
    marksForbidden: true,
    confirmsTouch: true,
    stepsInPlay: false,
    crop: crop ? areaBetween(span("crop", crop), size) : null,
    coordinates: element.hasAttribute("coordinates"),
    numbers: element.hasAttribute("numbers"),
    controls: readControls(words(element, "controls")),
    annotations: {
      tone: "accent",
      labels: new Map(words(element, "labels", /\s+/).map(label)),
      rings: words(element, "marks").map((word) => point("marks", word)),
      lines: words(element, "lines").map((word) => span("lines", word)),
    },
  };
}

function readControls(names: string[]): ControlName[] | null {
  if (names.length === 0) return null;
  if (names.join() === "none") return [];
  return [...new Set(names.map((name) => oneOf("controls", name, CONTROLS, ", or none alone")))];
}

function areaBetween(corners: string[], size: Size): Area {
  const [[x1, y1], [x2, y2]] = corners.map((corner) => placeOf(indexOf(corner, size) ?? 0, size));
  return {
    left: Math.min(x1, x2),
    top: Math.min(y1, y2),
    width: Math.abs(x1 - x2) + 1,
    height: Math.abs(y1 - y2) + 1,
  };
}
