// Model-translated from English.

import type { SiteWording } from "../tables";

export const coach: SiteWording["coach"] = {
  "review.title": "Revisão",
  "review.back": "Voltar",
  "review.empty": "Não há jogadas para rever.",
  "review.working": "Revendo o jogo…",
  "review.cancel": "Cancelar",
  "review.stopped": "A revisão foi interrompida.",
  "review.again": "Rever de novo",
  "review.graph": "Chances estimadas de vitória, jogada a jogada",
  "review.ahead": "{side} à frente",
  "review.findings": "Momentos decisivos",
  "review.no-findings": "Não foi encontrada nenhuma vitória perdida ou cedida.",
  "review.chance": "Estimativa: o {side} tem {percent}% de chance.",
  "review.even": "Estimativa: as chances são iguais.",
  "review.forced": "O {side} tem vitória forçada.",
  "review.lost": "A jogada {number} perdeu o jogo.",
  "review.allowed": "A jogada {number} foi um erro.",
  "review.missed": "A jogada {number} deixou a vitória escapar.",
  "review.allowed.detail": {
    one: "Agora o {side} pode vencer em {count} jogada. {point} parece melhor.",
    other: "Agora o {side} força a vitória em até {count} jogadas. {point} parece melhor.",
  },
  "review.missed.detail": {
    one: "O {side} podia vencer em {count} jogada, em {point}.",
    other: "O {side} podia forçar a vitória em até {count} jogadas, a partir de {point}.",
  },
  "review.chip.lost": "Erro fatal",
  "review.chip.allowed": "Erro",
  "review.chip.missed": "Podia vencer",
  "review.proof": "Ver a prova",
  "review.proof.step": "Prova: jogada {number} de {total}.",
  "review.proof.detail": "O {side} vence contra qualquer defesa, incluindo esta.",
  "review.proof.end": "Voltar ao jogo",
  "review.retry": "Tentar de novo daqui",
  "review.puzzles": { one: "{count} desafio criado", other: "{count} desafios criados" },
  "analysis.start": "Analisar",
  "analysis.name": "Melhores variantes",
  "analysis.about": "Chances estimadas do {side}, na profundidade {depth}",
  "analysis.percent": "{percent}%",
};
