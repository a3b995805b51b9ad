// Model-translated from English.

import type { SiteWording } from "../tables";

export const reading: SiteWording["reading"] = {
  losses: "Este formato deixa de fora {list}. O SGF guarda tudo.",
  "loss.rule": "a regra",
  "loss.size": "o tamanho do tabuleiro",
  "loss.variations": "as variantes",
  "loss.comments": "os comentários",
  "loss.labels": "os rótulos",
  "loss.marks": "as marcas no tabuleiro",
  "loss.lines": "as linhas e setas",
  "loss.move-marks": "os sinais como ! e ?",
  "loss.title": "o título",
  "loss.players": "os nomes dos jogadores",
  "loss.ranks": "as graduações",
  "loss.event": "o evento",
  "loss.date": "a data",
  "loss.result": "o resultado",
  "loss.properties": "as propriedades SGF de outros programas",

  "error.no-game": "nenhum jogo foi encontrado. As jogadas escrevem-se assim: h8 i9 j10",
  "error.too-many-bytes": "passa do limite de {limit} MB",
  "error.too-many-moves": "passa do limite de {limit} jogadas",
  "error.too-many-games": "passa do limite de {limit} jogos",
  "error.too-many-notes": "passa do limite de {limit} rótulos, marcas e propriedades",
  "error.cut-short": "termina no meio de um jogo",
  "error.syntax": "a linha {line} não é SGF válido",
  "error.bad-size": "{size} não é um tamanho de tabuleiro entre 3x3 e 22x22",
  "error.bad-set-up": "a pedra em {point} não pode ser colocada",
  "error.bad-move": "a jogada {number} ({move}) {cause}",
  "error.damaged-link": "o link está danificado ou incompleto",
  "error.newer-link": "o link foi criado por uma versão mais nova do inarow",
  "error.cannot-hold-set-up":
    "esse formato não guarda pedras iniciais nem uma primeira jogada do O. Use SGF",
  "error.cannot-hold-pass": "esse formato não guarda uma passagem de vez. Use SGF",
  "error.no-moves-in-address":
    "esse endereço não contém jogadas. Guarde o jogo a partir da página e abra o arquivo",
  "error.not-text": "não foi encontrado nenhum jogo. Se for texto, escolha a codificação",
  "error.bad-rules": "a regra não serve para o tabuleiro",
  "cause.not-a-move": "não é um ponto",
  "cause.off-board": "fica fora do tabuleiro",
  "cause.occupied": "cai num ponto já ocupado",
  "cause.game-over": "vem depois do fim do jogo",
  "cause.after-foul": "vem depois de uma jogada proibida, que terminou o jogo",
  "cause.wrong-turn": "está fora da vez",
  "cause.late-set-up": "coloca pedras iniciais no meio do jogo",
  "cause.foreign-letter": "tem uma letra de outro alfabeto. Use letras latinas",
  "cause.number-pair": "são dois números, que cada programa conta de um canto. Escreva como h8",
  "cause.skips-i": "fica fora do tabuleiro. A lista talvez salte a letra i, que aqui é uma coluna",
  "notice.assumed-rule":
    "O arquivo não indica a regra, por isso foi usada: {rule}. Você pode mudá-la.",
  "notice.rule-read-as":
    "O arquivo indica a regra “{text}”. Foi aberto com: {rule}. Você pode mudá-la.",
  "notice.notes-left-out":
    "Alguns rótulos, marcas ou detalhes não puderam ser mantidos ({count} no total). O primeiro é {text}.",
  "notice.set-ups-left-out":
    "As variantes que partem de outras pedras iniciais ficaram de fora ({count} no total).",
  "notice.variations-left-out": {
    one: "{count} variante inválida ficou de fora: a jogada {number} ({move}) {cause}.",
    other:
      "{count} variantes inválidas ficaram de fora. Na primeira, a jogada {number} ({move}) {cause}.",
  },
  "notice.game-left-out": "O jogo {game} ficou de fora: {error}.",
  "notice.game-per-line":
    "Cada linha foi lida como um jogo porque, num jogo só, a jogada {number} ({move}) {cause}.",
  "notice.text-ignored": "O texto junto das jogadas foi ignorado: {text}",
  "notice.guessed-encoding":
    "O texto foi lido como {encoding}. Se parecer errado, escolha outra codificação.",
  "notice.damaged-text": "Parte do texto não é {encoding} válido. Tente outra codificação.",
  "notice.misnumbered":
    "A jogada {number} aparece com o número {text}. Pode haver uma jogada a menos ou a mais.",
};
