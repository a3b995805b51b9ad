// Model-translated from English.

import type { SiteWording } from "../tables";

export const puzzles: SiteWording["puzzles"] = {
  "puzzles.title": "Fanamby",
  "puzzles.about": "Nalaina tamin'ny lalaon'ny solosaina. Voaporofo ny vahaolana rehetra.",
  "puzzles.start": "Atombohy",
  "puzzles.continue": "Tohizo",
  "puzzles.progress": "{solved} amin'ny {total} no voavaha",
  "puzzles.grade.1": "Dingana iray",
  "puzzles.grade.2": "Dingana roa na telo",
  "puzzles.grade.3": "Dingana efatra na dimy",
  "puzzles.grade.4": "Dingana enina na fito",
  "puzzles.grade.5": "Tetika lava",
  "puzzles.number": "Fanamby {number}",
  "puzzles.solved": "Fanamby {number}, voavaha",
  "puzzles.helped": "Fanamby {number}, voavaha tamin'ny fanampiana",
  "puzzles.only-defence": "Tadiavo ilay fiarovana tokana.",
  "puzzles.all": "Fanamby rehetra",
  "puzzles.skip": "Dingano",
  "puzzles.next": "Fanamby manaraka",
};
