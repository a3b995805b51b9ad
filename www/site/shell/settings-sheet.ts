import { LANGUAGES } from "../../wording/languages";
import type { Site } from "../context";
import { reloadIn } from "../language";
import { offlineNote } from "../offline";
import {
  STARTERS,
  THEMES,
  THINK_TIMES,
  showsCoordinates,
  type Settings,
} from "../storage/settings";
import { say as saySite } from "../wording";
import { selectField, switchField } from "./fields";
import { say } from "./settings-wording";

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
  const languages = [
    { value: "", label: say("language.automatic") },
    ...Object.entries(LANGUAGES).map(([value, label]) => ({ value, label })),
  ].map((choice) => ({
    ...choice,
    about: document.documentElement.lang === "en" ? "" : say("language.about"),
  }));
  const changeLanguage = async (language: string): Promise<void> => {
    settings.change({ language });
    await sheets.close();
    reloadIn(language);
  };
  return sheets.open(
    saySite("nav.settings"),
    selectField(
      say("settings.language"),
      languages,
      now.language,
      (language) => void changeLanguage(language),
    ),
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
    offlineNote(),
  );
}
