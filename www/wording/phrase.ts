// Wording is data: a table of phrases with `{name}` slots, so a translation needs no code.

/** A phrase, or one for each plural category of its `count` slot. */
export type Phrase = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

export type Slots = Readonly<Record<string, string | number>>;

/** Making one is slow, and a list may word thousands of counts. */
const plurals: Partial<Record<string, Intl.PluralRules>> = {};

export function fill(phrase: Phrase, slots: Slots, language: string): string {
  const category = (): Intl.LDMLPluralRule =>
    (plurals[language] ??= new Intl.PluralRules(language)).select(Number(slots.count));
  const text = typeof phrase === "string" ? phrase : (phrase[category()] ?? phrase.other);
  return text.replace(/\{(\w+)\}/g, (slot, name: string) => String(slots[name] ?? slot));
}
