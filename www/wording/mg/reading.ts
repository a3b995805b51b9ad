// Model-translated from English.

import type { SiteWording } from "../tables";

export const reading: SiteWording["reading"] = {
  losses: "Tsy voatahiry amin'ity endrika ity {list}. Mitahiry ny zava-drehetra ny SGF.",
  "loss.rule": "ny fitsipika",
  "loss.size": "ny haben'ny fafana",
  "loss.variations": "ny lalana hafa",
  "loss.comments": "ny fanamarihana",
  "loss.labels": "ny soratra eo amin'ny fafana",
  "loss.marks": "ny marika eo amin'ny fafana",
  "loss.lines": "ny tsipika sy zana-tsipìka",
  "loss.move-marks": "ny mari-dingana toy ny ! sy ?",
  "loss.title": "ny lohateny",
  "loss.players": "ny anaran'ny mpilalao",
  "loss.ranks": "ny laharana",
  "loss.event": "ny fifaninanana",
  "loss.date": "ny daty",
  "loss.result": "ny vokatra",
  "loss.properties": "ny toetra SGF avy amin'ny rindranasa hafa",

  "error.no-game": "tsy nahitana lalao tao. Toy izao ny dingana: h8 i9 j10",
  "error.too-many-bytes": "mihoatra ny fetra {limit} MB",
  "error.too-many-moves": "mihoatra ny fetra, izay dingana {limit}",
  "error.too-many-games": "mihoatra ny fetra, izay lalao {limit}",
  "error.too-many-notes": "mihoatra ny fetra, izay soratra, marika ary toetra {limit}",
  "error.cut-short": "tapaka eo afovoan'ny lalao",
  "error.syntax": "tsy SGF manara-dalàna ny andalana {line}",
  "error.bad-size": "tsy haben'ny fafana eo anelanelan'ny 3x3 sy 22x22 ny {size}",
  "error.bad-set-up": "tsy azo apetraka ny vato eo amin'ny {point}",
  "error.bad-move": "ny dingana {number} ({move}) dia {cause}",
  "error.damaged-link": "simba na tapaka ny rohy",
  "error.newer-link": "nataon'ny inarow vaovao kokoa ny rohy",
  "error.cannot-hold-set-up":
    "tsy mahatahiry vato napetraka mialoha na dingana voalohany ataon'ny O io endrika io. Ampiasao ny SGF",
  "error.cannot-hold-pass": "tsy mahatahiry fandalovana io endrika io. Ampiasao ny SGF",
  "error.no-moves-in-address":
    "tsy misy dingana io adiresy io. Tehirizo avy amin'ny pejiny ny lalao, dia sokafy ny rakitra",
  "error.not-text": "tsy nahitana lalao. Raha soratra izy, fidio ny kaodiny",
  "error.bad-rules": "tsy mifanaraka amin'ny fafana ny fitsipika",
  "cause.not-a-move": "tsy anaran-toerana",
  "cause.off-board": "ivelan'ny fafana",
  "cause.occupied": "eo amin'ny toerana efa misy vato",
  "cause.game-over": "tonga aorian'ny fiafaran'ny lalao",
  "cause.after-foul": "tonga aorian'ny dingana voarara izay namarana ny lalao",
  "cause.wrong-turn": "tsy amin'ny anjarany",
  "cause.late-set-up": "mandahatra vato eo afovoan'ny lalao",
  "cause.foreign-letter": "misy litera amin'ny abidy hafa. Litera latina no ampiasao",
  "cause.number-pair":
    "isa roa, nefa samy manana ny zoro anisany ny rindrambaiko. Soraty toy ny h8",
  "cause.skips-i":
    "ivelan'ny fafana. Mety mandingana ny litera i ny lisitra, nefa tsanganana izy eto",
  "notice.assumed-rule":
    "Tsy milaza fitsipika ny rakitra, ka {rule} no nampiasaina. Azonao ovana izany.",
  "notice.rule-read-as":
    "“{text}” no fitsipika voalazan'ny rakitra. {rule} no nanokafana azy. Azonao ovana izany.",
  "notice.notes-left-out":
    "Nisy soratra, marika na antsipiriany {count} tsy voatahiry. Ny voalohany dia {text}.",
  "notice.set-ups-left-out":
    "Lalana {count} manomboka amin'ny vato napetraka hafa no tsy nampidirina.",
  "notice.variations-left-out":
    "Lalana {count} tsy ara-dalàna no navela. Ny diso voalohany: ny dingana {number} ({move}) dia {cause}.",
  "notice.game-left-out": "Tsy nampidirina ny lalao {game}: {error}.",
  "notice.game-per-line":
    "Novakina ho lalao iray ny andalana tsirairay, satria raha lalao tokana, ny dingana {number} ({move}) dia {cause}.",
  "notice.text-ignored": "Tsy noraharahaina ny soratra eo akaikin'ny dingana: {text}",
  "notice.guessed-encoding":
    "Novakiana ho {encoding} ny soratra. Raha diso izy, mifidiana kaody hafa.",
  "notice.damaged-text": "Misy soratra tsy voavaky amin'ny {encoding}. Andramo ny kaody hafa.",
  "notice.misnumbered":
    "Voasoratra ho laharana {text} ny dingana {number}. Mety misy dingana tsy ampy na mihoatra.",
};
