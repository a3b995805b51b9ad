// Model-translated from English.

import type { SiteWording } from "../tables";

export const saving: SiteWording["saving"] = {
  "saving.in-memory":
    "Este navegador não deixa o inarow manter uma biblioteca aqui. Seus estudos duram só até esta aba fechar, então salve um backup antes de sair.",
  "saving.full":
    "O armazenamento está cheio, e suas últimas alterações não foram salvas. Salve uma cópia em arquivo e libere espaço.",
  "saving.failed":
    "Não foi possível salvar suas últimas alterações. Salve uma cópia em arquivo para não perdê-las.",
  "saving.newer":
    "Sua biblioteca é de uma versão mais nova do inarow, e as alterações não são salvas. Salve uma cópia em arquivo e recarregue a página.",
  "saving.other-version": "Há outra versão disto, de outra aba ou de um backup.",
  "saving.other-version.switch": "Trocar para ela",
};
