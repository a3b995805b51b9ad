// The tags from which a chat or a search engine previews the site. The build adds them, so that
// www/index.html stays short enough to read as a lesson.

export const PREVIEW = { file: "preview.jpg", width: 1200, height: 630 };

/**
 * There is no `og:url`, since a preview would lead there and lose the game in a shared address.
 * @param {string} page index.html, whose title and description are repeated
 * @param {string} [address] where the site is published; most previews need it to find the picture
 */
export function withLinkPreview(page, address) {
  const title = /<title>(.+)<\/title>/.exec(page)?.[1];
  const description = /name="description"\s+content="(.+)"/.exec(page)?.[1];
  if (!title || !description) throw new Error("index.html needs a title and a description");
  const properties = {
    type: "website",
    title,
    description,
    image: address ? pictureAt(address) : PREVIEW.file,
    "image:width": PREVIEW.width,
    "image:height": PREVIEW.height,
    "image:alt": "Five black stones in a row win a game of gomoku.",
  };
  const tags = [
    ...Object.entries(properties).map(
      ([name, content]) => `<meta property="og:${name}" content="${content}" />`,
    ),
    '<meta name="twitter:card" content="summary_large_image" />',
  ];
  return page.replace("</head>", () => `  ${tags.join("\n    ")}\n  </head>`);
}

/** @param {string} address */
function pictureAt(address) {
  if (!/^https?:\/\//.test(address) || !URL.canParse(address))
    throw new Error(
      `INAROW_ADDRESS is "${address}", not an address such as https://example.org/games/`,
    );
  const site = new URL(address);
  if (!/(\/|\.html)$/.test(site.pathname)) site.pathname += "/";
  return new URL(PREVIEW.file, site).href;
}
