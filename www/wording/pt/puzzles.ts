// Model-translated from English.

import type { SiteWording } from "../tables";

export const puzzles: SiteWording["puzzles"] = {
  "puzzles.title": "Desafios",
  "puzzles.about": "Posições de jogos do próprio computador. Todas as soluções são comprovadas.",
  "puzzles.start": "Começar",
  "puzzles.continue": "Continuar",
  "puzzles.progress": "Resolvidos: {solved} de {total}",
  "puzzles.grade.1": "Uma jogada",
  "puzzles.grade.2": "Duas ou três jogadas",
  "puzzles.grade.3": "Quatro ou cinco jogadas",
  "puzzles.grade.4": "Seis ou sete jogadas",
  "puzzles.grade.5": "Combinações longas",
  "puzzles.number": "Desafio {number}",
  "puzzles.solved": "Desafio {number}, resolvido",
  "puzzles.helped": "Desafio {number}, resolvido com ajuda",
  "puzzles.only-defence": "Encontre a única defesa.",
  "puzzles.all": "Todos os desafios",
  "puzzles.skip": "Pular",
  "puzzles.next": "Próximo desafio",
};
