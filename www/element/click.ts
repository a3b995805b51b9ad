// What a click on a cell does: the person's move, then the computer's.

import type { Game } from "./game/game";

export function onCellClick(game: Game, index: number): void {
  if (game.awaitsPerson && game.view.cells[index] === ".") {
    game.play(index); // Rust checks the move, and the cell gets the class x or o.
  }
  game.respond(); // If it is the computer's turn, this calls makeMove.
}
