import pageStyles from "../styles/page.css";

/** Adds a screen's own styles to the page, after those that all the later screens share. */
export function adoptStyles(text: string): void {
  if (document.adoptedStyleSheets.length === 0) adopt(pageStyles);
  adopt(text);
}

/** This is the one way that a strict security policy allows. */
function adopt(text: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
