// Model-translated from English.

import type { SiteWording } from "../tables";

export const keeping: SiteWording["keeping"] = {
  "ask.new.title": "Começar um novo jogo?",
  "ask.new.text": "Este jogo não terminou. Ele ficará guardado em Estudo, nos jogos anteriores.",
  "ask.new.keep": "Continuar jogando",
  "ask.swap.title": "Trocar de lado em um novo jogo?",
  "score.was-reset": "O placar foi zerado.",
  "score.practice": "Continuar daqui é treino, e não conta no placar.",
  "link.damaged": "Esse link está danificado ou incompleto, por isso não foi aberto.",
  "link.newer":
    "Esse link foi criado por uma versão mais nova do inarow. Recarregue a página e tente de novo.",
  "storage.blocked":
    "Este navegador bloqueia o armazenamento aqui. Você pode jogar, mas nada fica guardado.",
  "storage.full":
    "O armazenamento está cheio, e as novas jogadas não são guardadas. Você pode continuar jogando.",
  "storage.damaged":
    "Alguns dados guardados estão danificados. Ficam como estão, e você pode continuar jogando.",
  "storage.newer":
    "Alguns dados guardados são de uma versão mais nova do inarow. Ficam como estão, e você pode continuar jogando.",
  "storage.export": "Salvar em arquivo",
  "storage.set-aside": "Manter uma cópia e voltar a guardar",
};
