// Why a file was refused, what to know about one that opened, and what a format leaves out.

export const reading = {
  losses: "This format leaves out {list}. SGF keeps everything.",
  "loss.rule": "the rule",
  "loss.size": "the board size",
  "loss.variations": "variations",
  "loss.comments": "comments",
  "loss.labels": "labels",
  "loss.marks": "marks on the board",
  "loss.lines": "lines and arrows",
  "loss.move-marks": "move marks such as ! and ?",
  "loss.title": "the title",
  "loss.players": "the players' names",
  "loss.ranks": "the ranks",
  "loss.event": "the event",
  "loss.date": "the date",
  "loss.result": "the result",
  "loss.properties": "other programs' SGF properties",

  "error.no-game": "no game was found in it. Moves look like h8 i9 j10",
  "error.too-many-bytes": "it is over the limit of {limit} MB",
  "error.too-many-moves": "it is over the limit of {limit} moves",
  "error.too-many-games": "it is over the limit of {limit} games",
  "error.too-many-notes": "it is over the limit of {limit} labels, marks and properties",
  "error.cut-short": "it ends in the middle of a game",
  "error.syntax": "line {line} is not valid SGF",
  "error.bad-size": "{size} is not a board size from 3x3 to 22x22",
  "error.bad-set-up": "the stone at {point} cannot be set up",
  "error.bad-move": "move {number} ({move}) {cause}",
  "error.damaged-link": "the link is damaged or cut short",
  "error.newer-link": "the link was made by a newer version of inarow",
  "error.cannot-hold-set-up": "that format cannot hold set-up stones or a first move by O. Use SGF",
  "error.cannot-hold-pass": "that format cannot hold a pass. Use SGF",
  "error.no-moves-in-address":
    "that address holds no moves. Save the game from its page, and open the file",
  "error.not-text": "no game was found in it. If it is text, choose its encoding",
  "error.bad-rules": "its rule does not suit its board",
  "cause.not-a-move": "is not a point",
  "cause.off-board": "is off the board",
  "cause.occupied": "is on a point that is taken",
  "cause.game-over": "comes after the end of the game",
  "cause.after-foul": "comes after a forbidden move, which ended the game",
  "cause.wrong-turn": "is out of turn",
  "cause.late-set-up": "sets up stones in the middle of the game",
  "cause.foreign-letter": "has a letter of another alphabet. Use Latin letters",
  "cause.number-pair":
    "is two numbers, which programs count from different corners. Write it like h8",
  "cause.skips-i": "is off the board. The list may skip the letter i, which is a column here",
  "notice.assumed-rule": "The file names no rule, so {rule} is assumed. You can change it.",
  "notice.rule-read-as":
    "The file gives the rule as “{text}”. It is opened as {rule}, which you can change.",
  "notice.notes-left-out":
    "Some labels, marks or details could not be kept ({count} in all). The first is {text}.",
  "notice.set-ups-left-out":
    "Variations that start from other set-up stones were left out ({count} in all).",
  "notice.variations-left-out": {
    one: "An illegal variation was left out: move {number} ({move}) {cause}.",
    other:
      "{count} illegal variations were left out. In the first, move {number} ({move}) {cause}.",
  },
  "notice.game-left-out": "Game {game} was left out: {error}.",
  "notice.game-per-line":
    "Each line was read as a game, because in one game move {number} ({move}) {cause}.",
  "notice.text-ignored": "Text beside the moves was ignored: {text}",
  "notice.guessed-encoding":
    "The text was read as {encoding}. If it looks wrong, choose another encoding.",
  "notice.damaged-text": "Some of the text is not valid {encoding}. Try another encoding.",
  "notice.misnumbered":
    "Move {number} is listed as number {text}. A move may be missing, or there may be one too many.",
};
