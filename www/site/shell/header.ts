import { html, icon, setAttributes } from "../../common/dom";
import type { Site } from "../context";
import { say } from "../wording";
import { ICONS, iconButton } from "./controls";
import { fetchSheet } from "./later-sheet";

/** Each section's icon, by its route. */
const SECTIONS = {
  play: "M9 4v16M15 4v16M4 9h16M4 15h16",
  puzzles: "M4 8h4.2a2.5 2.5 0 1 1 3.6 0H16v4.2a2.5 2.5 0 1 1 0 3.6V20H4z",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5",
  study: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21",
};
type Section = keyof typeof SECTIONS;

/** Where the screens that have no link of their own belong. Any other belongs to Play. */
const HOMES: Record<string, string> = { embed: "learn", tournament: "learn" };

export function makeHeader(site: Site): HTMLElement {
  const sections = Object.keys(SECTIONS) as Section[];
  const links = sections.map((section) =>
    html(
      "a",
      { href: section === "play" ? "#" : `#${section}` },
      icon(SECTIONS[section]),
      say(`nav.${section}`),
    ),
  );
  site.router.follow((route) => {
    const [word] = route.split("/");
    const current = sections.findIndex((section) => section === word || section === HOMES[word]);
    links.forEach((link, at) =>
      setAttributes(link, { "aria-current": at === Math.max(0, current) && "page" }),
    );
  });
  return html(
    "header",
    {},
    html("a", { class: "brand", href: "#" }, html("span", { "aria-hidden": "true" }), "inarow"),
    html("nav", { "aria-label": say("nav.name") }, ...links),
    iconButton(ICONS.settings, say("nav.settings"), () => openSettings(site)),
  );
}

async function openSettings(site: Site): Promise<void> {
  const sheet = await fetchSheet(site, () => import("./settings-sheet"));
  await sheet?.openSettings(site);
}
