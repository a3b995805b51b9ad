import { html, icon } from "../../common/dom";
import { ICONS } from "./controls";

/** The way up from a scrolling page, which stands first in its `.page-head`. */
export function backLink(href: string, label: string): HTMLAnchorElement {
  return html("a", { class: "button quiet back", href }, icon(ICONS.back), label);
}
