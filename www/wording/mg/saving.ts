// Model-translated from English.

import type { SiteWording } from "../tables";

export const saving: SiteWording["saving"] = {
  "saving.in-memory":
    "Tsy avelan'ity navigateur ity hitahiry eto ny inarow. Very ny fandalinanao rehefa mikatona ity takelaka ity, koa mitehiriza dika mitovy aloha.",
  "saving.full":
    "Feno ny fitehirizana, ka tsy voatahiry ny fanovana farany. Tehirizo anaty rakitra, dia manomeza toerana.",
  "saving.failed": "Tsy voatahiry ny fanovana farany. Tehirizo anaty rakitra mba tsy ho very.",
  "saving.newer":
    "An'ny inarow vaovao kokoa ny tahirinao, ka tsy voatahiry ny fanovana. Tehirizo anaty rakitra, dia havaozy ny pejy.",
  "saving.other-version": "Misy dikany hafa ity, avy amin'ny takelaka hafa na dika voatahiry.",
  "saving.other-version.switch": "Ampiasao iny",
};
