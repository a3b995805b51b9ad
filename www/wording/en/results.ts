// What the results page says.

export const results = {
  title: "Your results",
  goal: "Next goal",
  "goal.none": "You have beaten them all!",
  "goal.play": "Play {name}",
  ladder: "The ladder",
  "ladder.progress": "{beaten} of {all} beaten",
  "ladder.about": "Win from the start on the usual board, without Undo or hints, to earn a star.",
  "ladder.draw": "This one never loses, so a draw earns the star.",
  "ladder.beaten": "Beaten {date}",
  "ladder.held": "Held to a draw {date}",
  score: "Won {wins} · Drawn {draws} · Lost {losses}",

  history: "Over time",
  "history.days": "14 days",
  "history.weeks": "12 weeks",
  "history.today": "Today",
  "history.quiet": "No games in this time.",
  "history.none": "Your story starts with one game",
  "history.none.about":
    "Finish a game against the computer, and it appears here. Results stay on this device.",
  "total.win": "Wins",
  "total.draw": "Draws",
  "total.loss": "Losses",
  latest: "Latest games",
  "latest.win": "Won",
  "latest.draw": "Draw",
  "latest.loss": "Lost",
  "latest.practice": "practice",
};
