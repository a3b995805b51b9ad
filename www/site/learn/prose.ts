// The course's text: paragraphs, "## headings", "- lists", `code`, **bold** and [links](to).

import { html, type Child } from "../../common/dom";

const SPANS = /`([^`]+)`|\*\*([^*]+)\*\*|\[([^\]`]+)\]\(([^)]+)\)|[^`*[]+|./g;

export function inline(text: string): Child[] {
  return [...text.matchAll(SPANS)].map(([plain, code, bold, label, href]) => {
    if (code) return html("code", {}, code);
    if (bold) return html("strong", {}, bold);
    return label ? html("a", { href }, label) : plain;
  });
}

export function prose(...blocks: string[]): HTMLElement {
  return html("div", { class: "prose" }, ...blocks.map(block));
}

function block(text: string): HTMLElement {
  if (text.startsWith("## ")) return html("h2", {}, text.slice(3));
  if (!text.startsWith("- ")) return html("p", {}, ...inline(text));
  const items = text.split("\n").map((line) => html("li", {}, ...inline(line.slice(2))));
  return html("ul", {}, ...items);
}
