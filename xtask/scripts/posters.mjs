// The pages that frame the screenshots of pictures.mjs.

const BACKDROP = `
  html { height: 100%; overflow: hidden }
  body { height: 100%; margin: 0; color: #fffdf9; font-family: system-ui, sans-serif;
    background: radial-gradient(120% 130% at 12% 0, #1c8a8c, #0b5e66 45%, #083c46) }
  img { display: block; box-shadow: 0 30px 60px -16px #001a20b0, 0 4px 12px #001a2050 }`;

/** @param {Record<"win" | "ladder" | "puzzle", string>} sources */
export const readmePoster = ({ win, ladder, puzzle }) => `<!doctype html>
  <style>${BACKDROP}
    body { display: flex; align-items: center; justify-content: center; gap: 32px }
    .laptop { height: 716px; border: 10px solid #101216; border-radius: 26px; background: #101216 }
    .phone { height: 716px; border: 10px solid #000; border-radius: 38px; background: #000; outline: 2px solid #ffffff26 }
  </style>
  <img class="phone" src="${ladder}"><img class="laptop" src="${win}"><img class="phone" src="${puzzle}">`;

/** @param {{ board: string, faces: string[] }} parts */
export const previewPoster = ({ board, faces }) => `<!doctype html>
  <style>${BACKDROP}
    body { display: flex; align-items: center; justify-content: space-between; padding: 0 50px 0 64px }
    h1 { margin: 0; font-size: 112px; line-height: 1; letter-spacing: -4px }
    p { margin: 18px 0 44px; color: #d3f3ef; font-size: 40px; line-height: 1.25 }
    .faces { display: grid; grid-template-columns: repeat(10, 41px); gap: 6px 10px }
    svg { grid-column: span 2; filter: drop-shadow(0 4px 6px #001a2060) }
    svg:nth-child(6) { grid-column: 2 / span 2 }
    img { width: 530px; border-radius: 18px }
  </style>
  <div>
    <h1>inarow</h1>
    <p>Tic-tac-toe, gomoku<br>and renju</p>
    <div class="faces">${faces.join("")}</div>
  </div>
  <img src="${board}">`;
