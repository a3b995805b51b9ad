// Model-translated from English.

import type { SiteWording } from "../tables";

export const keeping: SiteWording["keeping"] = {
  "ask.new.title": "Hanomboka lalao vaovao?",
  "ask.new.text":
    "Mbola tsy vita ity lalao ity. Hotehirizina ao amin'ny Mandinika izy, miaraka amin'ny lalao taloha.",
  "ask.new.keep": "Hanohy hilalao",
  "ask.swap.title": "Hifanakalo toerana amin'ny lalao vaovao?",
  "score.was-reset": "Naverina ho aotra ny isa.",
  "score.practice": "Fanazaran-tena ny fanohizana, ka tsy isaina.",
  "link.damaged": "Simba na tapaka io rohy io, ka tsy nosokafana.",
  "link.newer": "Nataon'ny inarow vaovao kokoa io rohy io. Havaozy ny pejy, dia andramo indray.",
  "storage.blocked":
    "Tsy mamela hitahiry eto ity mpitety ity. Afaka milalao ianao, fa tsy misy voatahiry.",
  "storage.full":
    "Feno ny fitehirizana, ka tsy voatahiry ny dingana vaovao. Afaka manohy milalao ianao.",
  "storage.damaged":
    "Simba ny sasany amin'ny voatahiry. Avela amin'izao izy, ary afaka manohy milalao ianao.",
  "storage.newer":
    "Avy amin'ny inarow vaovao kokoa ny sasany amin'ny voatahiry. Avela amin'izao izy, ary afaka manohy milalao ianao.",
  "storage.export": "Tehirizo anaty rakitra",
  "storage.set-aside": "Tazomy ny kopia, dia tehirizo indray",
};
