// The code that learners are handed. It is course material, and runs only in the sandbox.

export const LINES = `const LINES = [
  [0, 1, 2], [3, 4, 5], [6, 7, 8], // rows
  [0, 3, 6], [1, 4, 7], [2, 5, 8], // columns
  [0, 4, 8], [2, 4, 6],            // diagonals
];`;

export const WINNER = `function winner(board) {
  for (const [a, b, c] of LINES) {
    const mark = board[a];
    if (mark && mark === board[b] && mark === board[c]) {
      return mark;
    }
  }
  return null;
}`;

export const READ = `// The cells as a list of "x", "o" and "".
function read(cells) {
  return cells.map(({ classList }) =>
    classList.contains("x") ? "x" :
    classList.contains("o") ? "o" : "");
}`;

export const EMPTY_CELLS = `// The indexes of the free cells.
function emptyCells(board) {
  const free = [];
  for (let index = 0; index < board.length; index++) {
    if (board[index] === "") free.push(index);
  }
  return free;
}`;

export const PICK = `// Any one item of a list.
function pick(list) {
  return list[Math.floor(Math.random() * list.length)];
}`;

export const PLAY = `// A copy of the board, with one more mark.
function play(board, index, mark) {
  const copy = [...board];
  copy[index] = mark;
  return copy;
}

function other(mark) {
  return mark === "x" ? "o" : "x";
}`;

export const WINNING_CELL = `// A cell that wins at once for mark, or null.
function winningCell(board, mark) {
  for (const index of emptyCells(board)) {
    const after = play(board, index, mark);
    if (winner(after) === mark) return index;
  }
  return null;
}`;

export const BEST_CELL = `// The free cell that rate() likes most.
function bestCell(board, rate) {
  let best = null;
  let bestRating = -Infinity;
  for (const index of emptyCells(board)) {
    const rating = rate(index);
    if (rating > bestRating) {
      best = index;
      bestRating = rating;
    }
  }
  return best;
}`;

export const ROWS_THROUGH = `const SIZE = 11;
const DIRECTIONS = [[1, 0], [0, 1], [1, 1], [1, -1]];

// The four rows that a stone at index would be in:
// how long each is, and how many of its ends are free.
function rowsThrough(board, index, mark) {
  const at = (x, y) =>
    x >= 0 && x < SIZE ? board[y * SIZE + x] : undefined;
  return DIRECTIONS.map(([dx, dy]) => {
    const row = { length: 1, openEnds: 0 };
    for (const way of [1, -1]) {
      let x = index % SIZE + dx * way;
      let y = Math.floor(index / SIZE) + dy * way;
      while (at(x, y) === mark) {
        row.length++;
        x += dx * way;
        y += dy * way;
      }
      if (at(x, y) === "") row.openEnds++;
    }
    return row;
  });
}`;

export const WORTH = `// By length, then by open ends: none, one, two.
const WORTH = {
  1: [0, 1, 2],
  2: [0, 10, 50],
  3: [0, 60, 500],
  4: [0, 600, 10000],
};

function worth(board, index, mark) {
  let total = 0;
  for (const row of rowsThrough(board, index, mark)) {
    if (row.length >= 5) total += 1000000;
    else total += WORTH[row.length][row.openEnds];
  }
  return total;
}`;

export const SCORE = `function score(board, index, mark) {
  const attack = worth(board, index, mark);
  const defence = worth(board, index, other(mark));
  return attack + 0.8 * defence;
}`;

export const FIVE_POINT = `// A point where mark would make five, or null.
function fivePoint(board, mark) {
  return emptyCells(board).find((index) =>
    rowsThrough(board, index, mark)
      .some((row) => row.length >= 5)) ?? null;
}`;
