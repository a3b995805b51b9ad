// The text that an author pastes into a page.

import type { Proportions } from "./proportions";

export interface Embed extends Proportions {
  attributes: Record<string, string | true>;
  /** In pixels, where there is room. */
  width: number;
  /** Stands in for the board where it cannot be shown. */
  description: string;
}

/** Braces too, which Jekyll and its like would take for a template. */
function escaped(text: string): string {
  const named: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot" };
  return text.replace(/[&<>"{}]/g, (sign) => `&${named[sign] ?? `#${sign.charCodeAt(0)}`};`);
}

function tag(
  name: string,
  attributes: Record<string, string | number | true>,
  inside = "",
): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === true ? ` ${key}` : ` ${key}="${escaped(String(value))}"`,
  );
  return `<${name}${written.join("")}>${inside}</${name}>`;
}

/** The fallback content has the board's own shape, so nothing moves when the board replaces it. */
export function scriptSnippet(embed: Embed, script: string): string {
  const { attributes, width, aspect, below, description } = embed;
  const shape = `display:block;aspect-ratio:${aspect};margin-bottom:${below}px`;
  const fallback = tag("span", { style: shape }, escaped(description));
  const style = `display:flow-root;width:${width}px;max-width:100%`;
  return [
    tag("script", { src: script, defer: true }),
    tag("in-a-row", { ...attributes, style }, fallback),
  ].join("\n");
}

export function frameSnippet(embed: Embed, page: string): string {
  const { attributes, width, aspect, below, description } = embed;
  const address = new URL(page);
  for (const [name, value] of Object.entries(attributes)) {
    // A server would refuse a query as long as a record can be, but never sees the fragment.
    if (name === "record") address.hash = new URLSearchParams({ record: String(value) }).toString();
    else address.searchParams.set(name, value === true ? "" : value);
  }
  return tag("iframe", {
    src: address.href,
    title: description,
    width,
    height: Math.ceil(width / aspect) + below,
    style: "border:0;max-width:100%",
    loading: "lazy",
  });
}
