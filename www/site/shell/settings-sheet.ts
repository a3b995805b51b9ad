import type { Site } from "../context";
import {
  STARTERS,
  THEMES,
  THINK_TIMES,
  showsCoordinates,
  type Settings,
} from "../storage/settings";
import { say } from "../wording";
import { selectField, switchField } from "./controls";

export function openSettings({ sheets, settings }: Site): Promise<void> {
  const now = settings.value;
  const toggle = (
    name: "sound" | "numbers" | "coordinates" | "forbidden" | "confirmTouch",
    isOn: boolean,
  ): HTMLElement =>
    switchField(say(`settings.${name}`), isOn, (value) => settings.change({ [name]: value }));
  const starters = STARTERS.map((value) => ({
    value,
    label: say(`starter.${value}`),
    about: value === "usual" ? say("about.usual") : "",
  }));
  const times = THINK_TIMES.map((ms) => ({
    value: String(ms),
    label: say("settings.seconds", { seconds: ms / 1000 }),
  }));
  const themes = THEMES.map((value) => ({ value, label: say(`theme.${value}`) }));
  return sheets.open(
    say("nav.settings"),
    toggle("sound", now.sound),
    toggle("numbers", now.numbers),
    toggle("coordinates", showsCoordinates(now)),
    toggle("forbidden", now.forbidden),
    toggle("confirmTouch", now.confirmTouch),
    selectField(say("settings.starter"), starters, now.starter, (starter) =>
      settings.change({ starter: starter as Settings["starter"] }),
    ),
    selectField(say("settings.think"), times, String(now.think), (think) =>
      settings.change({ think: Number(think) }),
    ),
    selectField(say("settings.theme"), themes, now.theme, (theme) =>
      settings.change({ theme: theme as Settings["theme"] }),
    ),
  );
}
