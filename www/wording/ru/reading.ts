// Model-translated from English.

import type { SiteWording } from "../tables";

export const reading: SiteWording["reading"] = {
  losses: "В этом формате не сохранятся {list}. В SGF сохраняется всё.",
  "loss.rule": "правила",
  "loss.size": "размер доски",
  "loss.variations": "варианты",
  "loss.comments": "комментарии",
  "loss.labels": "метки",
  "loss.marks": "значки на доске",
  "loss.lines": "линии и стрелки",
  "loss.move-marks": "оценки ходов вроде ! и ?",
  "loss.title": "название",
  "loss.players": "имена игроков",
  "loss.ranks": "разряды",
  "loss.event": "турнир",
  "loss.date": "дата",
  "loss.result": "результат",
  "loss.properties": "свойства SGF из других программ",

  "error.no-game": "партия не найдена. Ходы записывают так: h8 i9 j10",
  "error.too-many-bytes": "превышен предел в {limit} МБ",
  "error.too-many-moves": "слишком много ходов (предел: {limit})",
  "error.too-many-games": "слишком много партий (предел: {limit})",
  "error.too-many-notes": "слишком много меток, значков и свойств (предел: {limit})",
  "error.cut-short": "запись обрывается посреди партии",
  "error.syntax": "в строке {line} ошибка формата SGF",
  "error.bad-size": "размер доски должен быть от 3x3 до 22x22, а не {size}",
  "error.bad-set-up": "камень на {point} поставить нельзя",
  "error.bad-move": "ход {number} ({move}) {cause}",
  "error.damaged-link": "ссылка повреждена или обрезана",
  "error.newer-link": "ссылка создана в более новой версии inarow",
  "error.cannot-hold-set-up":
    "этот формат не хранит начальную расстановку и первый ход ноликов. Выберите SGF",
  "error.cannot-hold-pass": "этот формат не хранит пропуск хода. Выберите SGF",
  "error.no-moves-in-address":
    "в этом адресе нет ходов. Сохраните партию с её страницы и откройте файл",
  "error.not-text": "партия не найдена. Если это текст, выберите его кодировку",
  "error.bad-rules": "правила не подходят к доске",
  "cause.not-a-move": "не обозначает поле",
  "cause.off-board": "выходит за край доски",
  "cause.occupied": "сделан на занятое поле",
  "cause.game-over": "сделан после конца партии",
  "cause.after-foul": "сделан после фола, которым закончилась партия",
  "cause.wrong-turn": "сделан не в свою очередь",
  "cause.late-set-up": "расставляет камни посреди партии",
  "cause.foreign-letter": "записан не латинской буквой. Используйте латиницу",
  "cause.number-pair":
    "записан двумя числами, а программы считают их от разных углов. Пишите так: h8",
  "cause.skips-i": "вне доски. Возможно, в записи пропущена буква i, а здесь это вертикаль",
  "notice.assumed-rule": "В файле не указаны правила, поэтому выбрано: {rule}. Их можно изменить.",
  "notice.rule-read-as": "В файле указаны правила «{text}». Выбрано: {rule}. Их можно изменить.",
  "notice.notes-left-out":
    "Часть меток, значков или сведений сохранить не удалось (всего: {count}). Первое: {text}.",
  "notice.set-ups-left-out": "Варианты с другой начальной расстановкой пропущены (всего: {count}).",
  "notice.variations-left-out": {
    one: "Пропущен {count} недопустимый вариант. Первая ошибка: ход {number} ({move}) {cause}.",
    few: "Пропущены {count} недопустимых варианта. В первом ход {number} ({move}) {cause}.",
    many: "Пропущено {count} недопустимых вариантов. В первом ход {number} ({move}) {cause}.",
    other: "Пропущены {count} недопустимых варианта. В первом ход {number} ({move}) {cause}.",
  },
  "notice.game-left-out": "Партия {game} пропущена: {error}.",
  "notice.game-per-line":
    "Каждая строка прочитана как отдельная партия: если считать их одной, ход {number} ({move}) {cause}.",
  "notice.text-ignored": "Текст рядом с ходами пропущен: {text}",
  "notice.guessed-encoding":
    "Текст прочитан как {encoding}. Если он искажён, выберите другую кодировку.",
  "notice.damaged-text": "Часть текста не читается как {encoding}. Попробуйте другую кодировку.",
  "notice.misnumbered":
    "Ход {number} записан под номером {text}. Возможно, один ход пропущен или лишний.",
};
