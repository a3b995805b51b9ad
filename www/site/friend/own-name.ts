// The name that this device gives in its matches.

import { html } from "../../common/dom";
import type { Site } from "../context";
import { field } from "../shell/fields";
import { isText } from "../storage/store";
import { say } from "./wording";

const LONGEST_NAME = 24;

export const ownName = ({ store }: Site): string => store.read("name", isText) ?? "";

/** What is typed is stored at once. */
export function nameField(site: Site, onEnter: () => unknown): HTMLElement {
  const input = html("input", {
    type: "text",
    value: ownName(site),
    maxlength: LONGEST_NAME,
    placeholder: say("name.optional"),
    autocomplete: "nickname",
  });
  input.addEventListener("input", () => site.store.write("name", isText, input.value));
  input.addEventListener(
    "keydown",
    ({ key, isComposing }) => key === "Enter" && !isComposing && onEnter(),
  );
  return field(say("name.label"), input);
}
