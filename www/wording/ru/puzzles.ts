// Model-translated from English.

import type { SiteWording } from "../tables";

export const puzzles: SiteWording["puzzles"] = {
  "puzzles.title": "Задачи",
  "puzzles.about": "Позиции из партий самого компьютера. Каждое решение доказано.",
  "puzzles.start": "Начать",
  "puzzles.continue": "Продолжить",
  "puzzles.progress": "Решено {solved} из {total}",
  "puzzles.grade.1": "Один ход",
  "puzzles.grade.2": "Два-три хода",
  "puzzles.grade.3": "Четыре-пять ходов",
  "puzzles.grade.4": "Шесть-семь ходов",
  "puzzles.grade.5": "Длинные комбинации",
  "puzzles.number": "Задача {number}",
  "puzzles.solved": "Задача {number}, решена",
  "puzzles.helped": "Задача {number}, решена с подсказкой",
  "puzzles.only-defence": "Найдите единственную защиту.",
  "puzzles.all": "Все задачи",
  "puzzles.skip": "Пропустить",
  "puzzles.next": "Следующая",
};
