// Model-translated from English.

import type { SiteWording } from "../tables";

export const settings: SiteWording["settings"] = {
  "settings.sound": "Звук",
  "settings.numbers": "Номера ходов на камнях",
  "settings.coordinates": "Координаты",
  "settings.forbidden": "Отмечать запрещённые поля",
  "settings.confirmTouch": "На больших досках ходить в два нажатия",
  "settings.starter": "Кто начинает следующую партию",
  "settings.think": "Мастер думает",
  "settings.seconds": "{seconds} с",
  "settings.theme": "Тема",
  "settings.language": "Язык",
  "language.automatic": "Как в браузере",
  "language.about": "Переведено ИИ-моделью.",
  "starter.usual": "Как обычно",
  "starter.winner": "Победитель",
  "starter.alternate": "По очереди",
  "starter.keep": "Не менять стороны",
  "about.usual":
    "В крестиках-ноликах компьютер начинает, если победил. В гомоку стороны не меняются.",
  "theme.system": "Как на устройстве",
  "theme.light": "Светлая",
  "theme.dark": "Тёмная",
};
