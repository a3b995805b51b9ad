// Model-translated from English.

import type { SiteWording } from "../tables";

export const results: SiteWording["results"] = {
  title: "Ny vokatrao",
  goal: "Tanjona manaraka",
  "goal.none": "Resinao daholo izy rehetra!",
  "goal.play": "Hilalao amin'ny {name}",
  ladder: "Ny tohatra",
  "ladder.progress": "{beaten} amin'ny {all} no resy",
  "ladder.about":
    "Mandresè hatrany am-boalohany amin'ny fafana mahazatra, tsy misy famerenana na torohevitra, mba hahazo kintana.",
  "ladder.draw": "Tsy mety resy ity, ka ampy ny sahala hahazoana kintana.",
  "ladder.beaten": "Resy tamin'ny {date}",
  "ladder.held": "Sahala tamin'ny {date}",
  score: "Nandresy {wins} · Sahala {draws} · Resy {losses}",

  history: "Ny fivoarana",
  "history.days": "14 andro",
  "history.weeks": "12 herinandro",
  "history.today": "Androany",
  "history.quiet": "Tsy nisy lalao tamin'io fotoana io.",
  "history.none": "Lalao iray no anombohan'ny tantaranao",
  "history.none.about":
    "Vitao ny lalao iray amin'ny solosaina, dia hiseho eto izy. Mijanona amin'ity fitaovana ity ny vokatra.",
  "total.win": "Fandresena",
  "total.draw": "Sahala",
  "total.loss": "Faharesena",
  latest: "Lalao farany",
  "latest.win": "Nandresy",
  "latest.draw": "Sahala",
  "latest.loss": "Resy",
  "latest.practice": "fanazaran-tena",
};
