// Model-translated from English.

import type { SiteWording } from "../tables";

export const settings: SiteWording["settings"] = {
  "settings.sound": "Feo",
  "settings.numbers": "Laharan'ny dingana eo amin'ny vato",
  "settings.coordinates": "Litera sy isa amin'ny sisiny",
  "settings.forbidden": "Mariho ny toerana voarara",
  "settings.confirmTouch": "Amin'ny fafana lehibe, tsindrio indroa vao mipetraka",
  "settings.starter": "Iza no manomboka ny lalao manaraka",
  "settings.think": "Fotoana ieritreretan'ny Kalaza",
  "settings.seconds": "{seconds} s",
  "settings.theme": "Loko",
  "settings.language": "Fiteny",
  "language.automatic": "Araka ny mpitety",
  "language.about": "Nadikan'ny modely IA.",
  "starter.usual": "Toy ny mahazatra",
  "starter.winner": "Izay nandresy",
  "starter.alternate": "Mifandimby",
  "starter.keep": "Tsy miova",
  "about.usual": "Amin'ny tic-tac-toe, manomboka ny solosaina raha nandresy. Tsy miova ny gomoku.",
  "theme.system": "Araka ny fitaovana",
  "theme.light": "Mazava",
  "theme.dark": "Maizina",
};
