// The site's language. Its wording is a module of its own, fetched before anything is said.

import { pickLanguage, type Language } from "../wording/languages";
import { fill, type Phrase, type Slots } from "../wording/phrase";
import type { SiteWording } from "../wording/tables";

type Translation = () => Promise<SiteWording>;

const TRANSLATIONS: Record<Exclude<Language, "en">, Translation> = {
  ja: () => import("../wording/ja/index"),
  ko: () => import("../wording/ko/index"),
  mg: () => import("../wording/mg/index"),
  pt: () => import("../wording/pt/index"),
  ru: () => import("../wording/ru/index"),
  vi: () => import("../wording/vi/index"),
  zh: () => import("../wording/zh/index"),
};

/** English needs none: each screen brings its own. */
let translation: SiteWording | undefined;

/** Follows `?lang=`, then the setting, then the browser. If the wording cannot be had, it is English. */
export async function adoptLanguage(setting: string): Promise<void> {
  const language = pickLanguage([new URLSearchParams(location.search).get("lang"), setting]);
  if (language !== "en") translation = await TRANSLATIONS[language]().catch(() => undefined);
  document.documentElement.lang = translation ? language : "en";
}

/** Starts the page again, now that the setting has changed. The address carries it in case it could not be stored. */
export function reloadIn(language: string): void {
  const address = new URL(location.href);
  if (language) address.searchParams.set("lang", language);
  else address.searchParams.delete("lang");
  history.replaceState(null, "", address);
  location.reload();
}

/** Words the phrases of one section of the table. */
export function speaker<Name extends keyof SiteWording>(
  name: Name,
  english: SiteWording[Name],
): (key: keyof SiteWording[Name], slots?: Slots) => string {
  return (key, slots = {}) => {
    const { lang } = document.documentElement;
    const table = translation?.[name] ?? english;
    return fill(table[key] as Phrase, slots, lang);
  };
}
