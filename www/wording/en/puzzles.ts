// What the puzzles say.

export const puzzles = {
  "puzzles.title": "Puzzles",
  "puzzles.about": "Positions from the computer's own games. Every solution is proven.",
  "puzzles.start": "Start",
  "puzzles.continue": "Continue",
  "puzzles.progress": "{solved} of {total} solved",
  "puzzles.grade.1": "One move",
  "puzzles.grade.2": "Two or three moves",
  "puzzles.grade.3": "Four or five moves",
  "puzzles.grade.4": "Six or seven moves",
  "puzzles.grade.5": "Long combinations",
  "puzzles.number": "Puzzle {number}",
  "puzzles.solved": "Puzzle {number}, solved",
  "puzzles.helped": "Puzzle {number}, solved with help",
  "puzzles.only-defence": "Find the only defence.",
  "puzzles.all": "All puzzles",
  "puzzles.skip": "Skip",
  "puzzles.next": "Next puzzle",
};
