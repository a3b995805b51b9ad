// Model-translated from English.

import type { SiteWording } from "../tables";

export const settings: SiteWording["settings"] = {
  "settings.sound": "Som",
  "settings.numbers": "Números das jogadas nas pedras",
  "settings.coordinates": "Coordenadas",
  "settings.forbidden": "Marcar pontos proibidos",
  "settings.confirmTouch": "Em tabuleiros grandes, tocar duas vezes para jogar",
  "settings.starter": "Quem começa o próximo jogo",
  "settings.think": "O Mestre pensa por",
  "settings.seconds": "{seconds} s",
  "settings.theme": "Cores",
  "settings.language": "Idioma",
  "language.automatic": "Igual ao navegador",
  "language.about": "Traduzido por um modelo de IA.",
  "starter.usual": "Como de costume",
  "starter.winner": "Quem venceu",
  "starter.alternate": "Alternar",
  "starter.keep": "Manter os lados",
  "about.usual": "No jogo da velha, o computador começa se venceu. No gomoku, os lados não mudam.",
  "theme.system": "Igual ao aparelho",
  "theme.light": "Claro",
  "theme.dark": "Escuro",
};
