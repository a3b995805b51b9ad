// Model-translated from English.

import type { SiteWording } from "../tables";

export const library: SiteWording["library"] = {
  title: "Biblioteca",
  shelves: "O que listar",
  "shelf.studies": "Estudos",
  "shelf.games": "Jogos",
  "shelf.bin": "Lixeira",
  "count.studies": { one: "{count} estudo", other: "{count} estudos" },
  "count.games": { one: "{count} jogo", other: "{count} jogos" },
  "empty.studies":
    "Ainda não há estudos. Faça uma jogada no tabuleiro ou abra um arquivo, e ele fica guardado aqui.",
  "empty.games": "Os seus jogos ficam guardados aqui.",
  "empty.bin": "A lixeira está vazia. O que você apaga fica aqui até ser apagado de vez.",
  search: "Buscar",
  "search.none": "Nada aqui corresponde à busca.",
  more: "Mostrar mais",
  new: "Novo estudo",
  moves: {
    one: "{count} jogada",
    other: "{count} jogadas",
  },
  "on-board": "No tabuleiro",
  "games.unfinished": "Por terminar",
  "games.won": "Você venceu",
  "games.lost": "Você perdeu",
  "games.side-won": "O {side} venceu",
  "games.drawn": "Empate",

  select: "Selecionar",
  "select.all": "Selecionar tudo",
  "select.count": "{chosen} de {all}",
  rename: "Renomear",
  "rename.name": "Nome",
  "rename.save": "Salvar",
  remove: "Apagar",
  "remove.done": "Na lixeira: {what}.",
  putBack: "Recuperar",
  "putBack.done": "De volta: {what}.",
  erase: "Apagar de vez",
  "erase.done": "Apagado de vez: {what}.",
  undo: "Desfazer",
  "undo.done": "Desfeito.",
  unsaved: "Isso não foi salvo, porque o armazenamento está cheio ou bloqueado.",

  backup: "Backup",
  "backup.about":
    "Um só arquivo guarda os seus estudos, jogos, placares, desafios, código e ajustes. Restaurá-lo, aqui ou em outro aparelho, acrescenta o que falta e não substitui nada.",
  "backup.save": "Salvar um backup",
  "backup.restore": "Restaurar de um arquivo",
  "backup.written": "O backup está nos seus downloads. Contém {what}.",
  "backup.failed": "O backup não foi feito, porque não foi possível ler os dados salvos.",
  "kept.yes": "Este navegador prometeu guardar os seus dados até que você mesmo os apague.",
  "kept.no":
    "Este navegador não prometeu guardar os seus dados. Pode apagá-los se faltar espaço, e o Safari faz isso após sete dias sem visita.",
  "kept.ask": "Pedir que guarde os dados",
  "kept.refused": "Ele recusou. Instalar o site como aplicativo costuma ajudar.",

  "games.export": "Exportar os jogos anteriores",
  "games.import": "Importar",
  "games.imported": {
    one: "{count} jogo adicionado.",
    other: "{count} jogos adicionados.",
  },
  "import.working": "Lendo e conferindo o arquivo…",
  "import.added": "Acrescentado do backup: {what}.",
  "import.nothing": "Nada foi acrescentado.",
  "import.known": "Já estava aqui: {what}.",
  "import.differs":
    "Alguns placares, progressos ou definições são diferentes aqui, e ficaram como estão.",
  "import.unsaved": "Não acrescentado, porque o armazenamento está cheio ou bloqueado: {what}.",
  "import.refused": "{name} foi recusado: {cause}.",
  "import.more-refused": "Outros recusados: {count}.",
  "import.game": "Jogo {number}",
  "import.study": "Estudo {number}",
  "import.failed": "Nada foi acrescentado: {cause}.",
  "fault.entry": "o registro está danificado",
  "fault.damaged": "o arquivo está danificado ou incompleto",
  "fault.foreign":
    "o arquivo não é um backup nem uma lista de jogos do inarow. Registros de jogos abrem com Abrir, em Estudo",
  "fault.newer":
    "o arquivo foi feito por uma versão mais nova do inarow. Recarregue a página e tente de novo",
  "fault.too-large": "o arquivo passa do limite de {limit} MB",

  "kind.others": "o progresso com as definições",
  "import.beside": "{name} (do backup)",
};
