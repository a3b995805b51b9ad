// Words what the readers and writers of games report.

import { messageOf } from "../common/errors";
import type { Message } from "../common/types";
import type { RuleName } from "../element/public";
import { reading } from "../wording/en/reading";
import { speaker } from "./language";
import { say as saySite } from "./wording";

const say = speaker("reading", reading);
type Key = keyof typeof reading;

/** In Rust's own English where the table has no phrase for the message. */
function word(kind: "error" | "notice", { code, message, fields = {} }: Message): string {
  const key = `${kind}.${code}`;
  if (!(key in reading)) return message;
  const slots = { ...fields };
  if (fields.cause) slots.cause = say(`cause.${fields.cause}` as Key);
  if (fields.rule) slots.rule = saySite(`rule.${fields.rule as RuleName}`);
  if (kind === "notice" && fields.error)
    slots.error = word("error", { code: fields.error, message: fields.detail, fields });
  return say(key as Key, slots);
}

/** Why a game was refused, as a clause to follow a colon. */
export const causeOf = (thrown: unknown): string => word("error", messageOf(thrown));

/** A remark on a file that opened, as a sentence. */
export const noticeText = (remark: Message): string => word("notice", remark);

/** One sentence that names all that a format leaves out, or "" if it holds the whole game. */
export function lossesText(losses: readonly string[]): string {
  const names = losses.map((kind) => say(`loss.${kind}` as Key));
  if (names.length === 0) return "";
  return say("losses", { list: new Intl.ListFormat(document.documentElement.lang).format(names) });
}
