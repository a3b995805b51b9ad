// What the settings say.

export const settings = {
  "settings.sound": "Sound",
  "settings.numbers": "Move numbers on the stones",
  "settings.coordinates": "Coordinates",
  "settings.forbidden": "Mark forbidden points",
  "settings.confirmTouch": "On big boards, tap twice to place",
  "settings.starter": "Who starts the next round",
  "settings.think": "Best thinks for",
  "settings.seconds": "{seconds} s",
  "settings.theme": "Colours",
  "settings.language": "Language",
  "language.automatic": "Like the browser",
  "language.about": "Model-translated.",
  "starter.usual": "As usual",
  "starter.winner": "Winner starts",
  "starter.alternate": "Alternate",
  "starter.keep": "Keep sides",
  "about.usual": "In tic-tac-toe, a computer that won starts. Gomoku keeps sides.",
  "theme.system": "Like the device",
  "theme.light": "Light",
  "theme.dark": "Dark",
};
