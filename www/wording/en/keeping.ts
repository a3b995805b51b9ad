// What the site asks and says when a game is replaced, opened or stored.

export const keeping = {
  "ask.new.title": "Start a new game?",
  "ask.new.text": "This game is not finished. It will be kept under Study, in your past games.",
  "ask.new.keep": "Keep playing",
  "ask.swap.title": "Swap sides in a new game?",
  "score.was-reset": "The score is reset.",
  "score.practice": "Playing on is practice, and does not count in the score.",
  "link.damaged": "That link is damaged or cut short, so it was not opened.",
  "link.newer": "That link was made by a newer version of inarow. Reload the page and try again.",

  "storage.blocked": "This browser blocks storage here. You can play, but nothing is saved.",
  "storage.full": "Storage is full, so new moves are not saved. You can play on.",
  "storage.damaged": "Some saved data is damaged. It is left as it is, and you can play on.",
  "storage.newer":
    "Some saved data is from a newer version of inarow. It is left as it is, and you can play on.",
  "storage.export": "Save to a file",
  "storage.set-aside": "Keep a copy and save again",
};
