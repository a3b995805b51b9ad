// Confetti that bursts from behind a board. The compositor moves it, so the page stays free.

import { html } from "../../common/dom";

const PIECES = 48;
/** The burst comes as the winning line is drawn, and leaves the frames before that to the last stone. */
const DELAY_MS = 280;
const LONGEST_MS = 1900;
const COLOURS = ["#f5b82e", "#ffd95e", "#e8643c", "#2fb5a8", "#4f8fe8", "#e85d9b"];

const between = (least: number, most: number): number => least + Math.random() * (most - least);

export function celebrate(board: Element): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  setTimeout(() => board.isConnected && burst(board), DELAY_MS);
}

function burst(board: Element): void {
  const { left, top, width, height } = board.getBoundingClientRect();
  const layer = html("div", { class: "confetti" });
  document.body.append(layer);
  for (let count = 0; count < PIECES; count++) {
    const angle = (2 * Math.PI * count) / PIECES;
    const [across, down] = [Math.cos(angle), Math.sin(angle)];
    const toEdge = 0.47 / Math.max(Math.abs(across), Math.abs(down));
    const [reach, spin] = [between(50, 210), between(-900, 900)];
    const at = (flown: number, fallen: number, turned: number): string => {
      const x = left + width / 2 + across * (width * toEdge + reach * flown);
      const y = top + height / 2 + down * (height * toEdge + reach * flown) + fallen;
      return `translate(${x}px, ${y}px) rotate(${spin * turned}deg) scaleY(${1 - turned / 2})`;
    };
    const piece = layer.appendChild(html("i"));
    piece.style.background = COLOURS[count % COLOURS.length];
    piece.animate(
      [
        { transform: at(0, 0, 0), opacity: 1, easing: "cubic-bezier(0.1, 0.8, 0.4, 1)" },
        { transform: at(1, -20, 0.5), opacity: 1, offset: 0.5, easing: "ease-in" },
        { transform: at(1.1, 90, 1), opacity: 0 },
      ],
      between(0.7, 1) * LONGEST_MS,
    );
  }
  setTimeout(() => layer.remove(), LONGEST_MS);
}
