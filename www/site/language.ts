// The site's language. Its wording is a script of its own, fetched before anything is said.

import { pickLanguage } from "../wording/languages";
import { fill, type Phrase, type Slots } from "../wording/phrase";
import type { SiteWording } from "../wording/tables";
import { loadScript, sharedMap } from "./scripts";

export const translations = (): Map<string, SiteWording> => sharedMap("wording");

/** Follows `?lang=`, then the setting, then the browser. If the wording cannot be had, it is English. */
export async function adoptLanguage(setting: string): Promise<void> {
  const language = pickLanguage([new URLSearchParams(location.search).get("lang"), setting]);
  if (language !== "en" && !translations().has(language))
    await loadScript(`wording-${language}`).catch(() => undefined);
  document.documentElement.lang = translations().has(language) ? language : "en";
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
    const table = translations().get(lang)?.[name] ?? english;
    return fill(table[key] as Phrase, slots, lang);
  };
}
