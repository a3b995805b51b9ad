import { html, setAttributes } from "../../common/dom";
import type { Site } from "../context";
import { say } from "../wording";
import { ICONS, iconButton } from "./controls";
import { openSettings } from "./settings-sheet";

/** The sections besides Play, each with its route. */
export const SECTIONS = ["puzzles", "learn", "study"] as const;

export function sectionLinks(): HTMLAnchorElement[] {
  return SECTIONS.map((section) => html("a", { href: `#${section}` }, say(`nav.${section}`)));
}

export function makeHeader(site: Site): HTMLElement {
  const links = [html("a", { href: "#play" }, say("nav.play")), ...sectionLinks()];
  site.router.follow((route) => {
    const current = links.find(({ hash }) => hash === `#${route.split("/")[0] || "play"}`);
    for (const link of links) setAttributes(link, { "aria-current": link === current && "page" });
  });
  return html(
    "header",
    {},
    html("a", { class: "brand", href: "#" }, html("span", { "aria-hidden": "true" }), "inarow"),
    html("nav", { "aria-label": say("nav.name") }, ...links),
    iconButton(ICONS.settings, say("nav.settings"), () => openSettings(site)),
  );
}
