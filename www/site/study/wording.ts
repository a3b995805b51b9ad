import { messageOf } from "../../common/errors";
import type { Message } from "../../common/types";
import type { RuleName } from "../../element/public";
import { study } from "../../wording/en/study";
import { speaker } from "../language";
import { say as saySite } from "../wording";

export const say = speaker("study", study);
type Key = keyof typeof study;

/** A message from the reader or writer, in Rust's own English where the table has no phrase for it. */
function word(kind: "error" | "notice", { code, message, fields = {} }: Message): string {
  const key = `${kind}.${code}`;
  if (!(key in study)) return message;
  const slots = { ...fields };
  if (fields.cause) slots.cause = say(`cause.${fields.cause}` as Key);
  if (fields.rule) slots.rule = saySite(`rule.${fields.rule as RuleName}`);
  if (kind === "notice" && fields.error)
    slots.error = word("error", { code: fields.error, message: fields.detail, fields });
  return say(key as Key, slots);
}

export const causeOf = (thrown: unknown): string => word("error", messageOf(thrown));
export const noticeText = (remark: Message): string => word("notice", remark);
