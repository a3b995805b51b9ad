// Model-translated from English.

import type { SiteWording } from "../tables";

export const results: SiteWording["results"] = {
  title: "Seus resultados",
  goal: "Próxima meta",
  "goal.none": "Você venceu todos!",
  "goal.play": "Desafiar: {name}",
  ladder: "A escada",
  "ladder.progress": "Vencidos: {beaten} de {all}",
  "ladder.about":
    "Vença desde o início no tabuleiro padrão, sem desfazer nem pedir dicas, para ganhar uma estrela.",
  "ladder.draw": "Este nunca perde, então um empate vale a estrela.",
  "ladder.beaten": "Vencido em {date}",
  "ladder.held": "Empate em {date}",
  score: "Vitórias {wins} · Empates {draws} · Derrotas {losses}",

  history: "Ao longo do tempo",
  "history.days": "14 dias",
  "history.weeks": "12 semanas",
  "history.today": "Hoje",
  "history.quiet": "Nenhuma partida neste período.",
  "history.none": "Sua história começa com uma partida",
  "history.none.about":
    "Termine uma partida contra o computador e ela aparece aqui. Os resultados ficam neste aparelho.",
  "total.win": "Vitórias",
  "total.draw": "Empates",
  "total.loss": "Derrotas",
  latest: "Últimas partidas",
  "latest.win": "Vitória",
  "latest.draw": "Empate",
  "latest.loss": "Derrota",
  "latest.practice": "treino",
};
