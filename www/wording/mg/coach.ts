// Model-translated from English.

import type { SiteWording } from "../tables";

export const coach: SiteWording["coach"] = {
  "review.title": "Famerenana",
  "review.back": "Hiverina",
  "review.empty": "Tsy misy dingana hojerena.",
  "review.working": "Mandinika ny lalao…",
  "review.cancel": "Aoka ihany",
  "review.stopped": "Najanona ny famerenana.",
  "review.again": "Jereo indray",
  "review.graph": "Tombana ny mety handresena, isaky ny dingana",
  "review.ahead": "Mitarika ny {side}",
  "review.findings": "Fihodinan'ny lalao",
  "review.no-findings": "Tsy nahitana fandresena very na natolotra.",
  "review.chance": "Tombana: {percent}% ny mety handresen'ny {side}.",
  "review.even": "Tombana: mitovy ny herin'ny roa tonta.",
  "review.forced": "Manana fandresena azo antoka ny {side}.",
  "review.lost": "Ny dingana {number} no nahatonga faharesena.",
  "review.allowed": "Diso ny dingana {number}.",
  "review.missed": "Nahavery fandresena ny dingana {number}.",
  "review.allowed.detail":
    "Afaka mandresy ao anatin'ny dingana {count} ny {side}. Toa tsara kokoa ny {point}.",
  "review.missed.detail":
    "Afaka nandresy tao anatin'ny dingana {count} ny {side}, miainga amin'ny {point}.",
  "review.chip.lost": "Diso be",
  "review.chip.allowed": "Diso",
  "review.chip.missed": "Fandresena very",
  "review.proof": "Asehoy ny porofo",
  "review.proof.step": "Porofo: dingana {number} amin'ny {total}.",
  "review.proof.detail": "Mandresy ny {side} na inona na inona fiarovana, na dia ity aza.",
  "review.proof.end": "Hiverina amin'ny lalao",
  "review.retry": "Andramo indray avy eto",
  "review.puzzles": { other: "+{count} fanamby" },
  "analysis.start": "Fakafakao",
  "analysis.name": "Lalana tsara indrindra",
  "analysis.about": "Tombana ho an'ny {side}, halalina {depth}",
  "analysis.percent": "{percent}%",
};
