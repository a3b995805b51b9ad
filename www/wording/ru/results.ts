// Model-translated from English.

import type { SiteWording } from "../tables";

export const results: SiteWording["results"] = {
  title: "Ваши результаты",
  goal: "Следующая цель",
  "goal.none": "Вы одолели всех!",
  "goal.play": "Играть: {name}",
  ladder: "Лестница соперников",
  "ladder.progress": "Побеждено {beaten} из {all}",
  "ladder.about":
    "Чтобы получить звезду, выиграйте партию с начала на обычной доске, без отмен и подсказок.",
  "ladder.draw": "Он не проигрывает, поэтому звезду даёт и ничья.",
  "ladder.beaten": "Победа {date}",
  "ladder.held": "Ничья {date}",
  score: "Побед {wins} · Ничьих {draws} · Поражений {losses}",

  history: "По времени",
  "history.days": "14 дней",
  "history.weeks": "12 недель",
  "history.today": "Сегодня",
  "history.quiet": "За это время партий не было.",
  "history.none": "Всё начинается с первой партии",
  "history.none.about":
    "Доиграйте партию с компьютером, и она появится здесь. Результаты хранятся только на этом устройстве.",
  "total.win": "Победы",
  "total.draw": "Ничьи",
  "total.loss": "Поражения",
  latest: "Последние партии",
  "latest.win": "Победа",
  "latest.draw": "Ничья",
  "latest.loss": "Поражение",
  "latest.practice": "тренировка",
};
