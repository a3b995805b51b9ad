// A position as a picture that stands alone: SVG, and PNG made from that.

import { drawShapes } from "../../common/drawing";
import {
  areaHas,
  dividingLines,
  intersectionLines,
  starPoints,
  wholeBoard,
  type Area,
} from "../../common/geometry";
import { columnLetter, indexOf, placeOf } from "../../common/points";
import type { View } from "../../common/types";
import { setAttributes, svg, type Attributes } from "../../common/dom";
import type { Appearance } from "../../common/appearance";

/** The light theme's colours: a picture goes on paper and slides. */
const INK = {
  paper: "#fff",
  wood: "#f1c380",
  grid: "#674519",
  text: "#22201c",
  black: "#141518",
  white: "#fbfaf6",
  x: "#1f5fbf",
  o: "#b8431a",
  accent: "#04474f",
};
const WIDTH_PX = 480;
const PNG_SCALE = 3;
/** In cell widths. */
const MARGIN = { plain: 0.1, withCoordinates: 0.6 };

const hasStones = (view: View): boolean => view.game === "gomoku";

export function drawPicture(view: View, look: Appearance, description: string): SVGSVGElement {
  const area = look.crop ?? wholeBoard(view);
  const margin = look.coordinates ? MARGIN.withCoordinates : MARGIN.plain;
  const [x, y] = [area.left - margin, area.top - margin];
  const [width, height] = [area.width + 2 * margin, area.height + 2 * margin];
  const scale = WIDTH_PX / Math.max(width, height);

  const drawing = drawShapes(look.annotations, view, hasStones(view) ? 0 : 0.32);
  setAttributes(drawing, { class: false, ...stroke(INK.accent, hasStones(view) ? 0.08 : 0.05) });
  const field = svg(
    "svg",
    {
      ...{ x: area.left, y: area.top, width: area.width, height: area.height },
      viewBox: `${area.left} ${area.top} ${area.width} ${area.height}`,
    },
    ...grid(view),
    ...pieces(view, area),
    drawing,
    ...captions(view, look),
  );
  return svg(
    "svg",
    {
      width: Math.round(width * scale),
      height: Math.round(height * scale),
      viewBox: [x, y, width, height].map((value) => value.toFixed(1)).join(" "),
      preserveAspectRatio: "none",
      role: "img",
      "font-family": "system-ui, sans-serif",
      "text-anchor": "middle",
    },
    svg("title", {}, description),
    svg("rect", { x, y, width, height, fill: hasStones(view) ? INK.wood : INK.paper }),
    field,
    ...(look.coordinates ? coordinates(view, area) : []),
  );
}

export function svgText(picture: SVGSVGElement): string {
  // XML has no way to write control characters, and a label may hold any.
  return new XMLSerializer().serializeToString(picture).replace(/[\p{Cc}\ufffe\uffff]/gu, " ");
}

export async function pngOf(picture: SVGSVGElement): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svgText(picture))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

function stroke(colour: string, width: number): Attributes {
  return { fill: "none", stroke: colour, "stroke-width": width, "stroke-linecap": "round" };
}

/** Drawn large and scaled down, because renderers round very small font sizes. */
function text(words: string, x: number, y: number, size: number, fill: string): SVGElement {
  const transform = `translate(${x} ${y}) scale(${size / 100})`;
  return svg("text", { transform, y: 35, "font-size": 100, "font-weight": 600, fill }, words);
}

function grid(view: View): SVGElement[] {
  if (!hasStones(view)) return [svg("path", { d: dividingLines(view), ...stroke("#888", 0.035) })];
  const edge = { x: 0.5, y: 0.5, width: view.width - 1, height: view.height - 1 };
  return [
    svg("path", { d: intersectionLines(view), ...stroke(INK.grid, 0.03) }),
    svg("rect", { ...edge, ...stroke(INK.grid, 0.06) }),
    ...starPoints(view).map(([cx, cy]) => svg("circle", { cx, cy, r: 0.11, fill: INK.grid })),
  ];
}

function pieces(view: View, area: Area): SVGElement[] {
  return [...view.cells].flatMap((mark, index) => {
    const place = placeOf(index, view);
    if (mark === "." || !areaHas(area, place)) return [];
    const centre = { class: mark, cx: place[0] + 0.5, cy: place[1] + 0.5 };
    if (hasStones(view)) {
      const [fill, rim] = mark === "x" ? [INK.black, INK.black] : [INK.white, INK.grid];
      return svg("circle", { ...centre, r: 0.45, ...stroke(rim, 0.03), fill });
    }
    if (mark === "o") return svg("circle", { ...centre, r: 0.26, ...stroke(INK.o, 0.12) });
    const d = `M${centre.cx} ${centre.cy}m-.22-.22l.44.44m0-.44l-.44.44`;
    return svg("path", { class: mark, d, ...stroke(INK.x, 0.12) });
  });
}

/** Move numbers, and the labels that take their place. */
function captions(view: View, { numbers, annotations }: Appearance): SVGElement[] {
  const played = numbers ? view.line.slice(0, view.ply) : [];
  const numbered = played.map(({ move }, ply): [string, string] => [move, String(ply + 1)]);
  return [...new Map([...numbered, ...(annotations.labels ?? [])])].flatMap(([point, words]) => {
    const index = indexOf(point, view);
    if (index === null) return [];
    const [cx, cy] = placeOf(index, view).map((at) => at + 0.5);
    const mark = view.cells[index];
    if (!hasStones(view)) {
      const [offset, size] = mark === "." ? [0, 0.3] : [0.36, 0.16];
      return text(words, cx + offset, cy + offset, size, INK.text);
    }
    const colour = mark === "x" ? INK.white : INK.text;
    const caption = text(words, cx, cy, words.length > 2 ? 0.36 : 0.46, colour);
    return mark === "." ? [svg("circle", { cx, cy, r: 0.34, fill: INK.wood }), caption] : caption;
  });
}

function coordinates(view: View, { left, top, width, height }: Area): SVGElement[] {
  const size = hasStones(view) ? 0.34 : 0.2;
  const column = (_: unknown, at: number): SVGElement =>
    text(columnLetter(left + at), left + at + 0.5, top + height + 0.24, size, INK.grid);
  const row = (_: unknown, at: number): SVGElement =>
    text(String(view.height - top - at), left - 0.26, top + at + 0.5, size, INK.grid);
  return [...Array.from({ length: width }, column), ...Array.from({ length: height }, row)];
}
