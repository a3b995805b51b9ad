// Folds the site into one page that plays from a double-click.

import { contentType } from "./static-files.mjs";

/** The embed builder hands out the first two, and finds them by their places. */
const SCRIPTS = ["inarow.js", "inarow-net.js", "site-classic.js"];

/**
 * index.html with its styles, icons and every script inside it. The root element gets the
 * attribute `data-one-file`, which tells the site that there is nothing to fetch.
 * @param {Map<string, string | Buffer>} site the site's files by name
 */
export function oneFile(site) {
  /** @param {string} name */
  const read = (name) => {
    const contents = site.get(name.replace(/^\.\//, ""));
    if (contents === undefined) throw new Error(`index.html needs ${name}, which was not built`);
    return Buffer.from(contents);
  };
  /** @param {string} name */
  const dataUrl = (name) => `data:${contentType(name)};base64,${read(name).toString("base64")}`;

  const scripts = SCRIPTS.map(
    (name) => `<script>${escapeScript(read(name).toString())}</script>\n`,
  );

  const page = read("index.html")
    .toString()
    .replace("<html", "<html data-one-file")
    .replace(/\s*<script\b[^>]*\bsrc="[^>]*><\/script>/g, "")
    .replace(/\s*<link\b[^>]*\brel="(manifest|preload|apple-touch-icon)"[^>]*>/g, "")
    .replace(/\b(href|src)="([\w./-]+\.(?:svg|png))"/g, (_, key, name) => {
      return `${key}="${dataUrl(name)}"`;
    })
    .replace(/<link\b[^>]*\bhref="([^"]+\.css)"[^>]*>/g, (_, name) => {
      return `<style>${read(name).toString()}</style>`;
    });
  return page.replace("</body>", () => `${scripts.join("")}</body>`);
}

/**
 * esbuild escapes `</script`, but `<!--` also changes where the HTML parser ends a script.
 * @param {string} code
 */
function escapeScript(code) {
  return code.replaceAll("<!--", "\\x3C!--");
}
