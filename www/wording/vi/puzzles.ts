// Model-translated from English.

import type { SiteWording } from "../tables";

export const puzzles: SiteWording["puzzles"] = {
  "puzzles.title": "Cờ thế",
  "puzzles.about": "Thế cờ từ các ván máy tự chơi. Mọi lời giải đều đã được chứng minh.",
  "puzzles.start": "Bắt đầu",
  "puzzles.continue": "Tiếp tục",
  "puzzles.progress": "Đã giải {solved} trên {total}",
  "puzzles.grade.1": "Một nước",
  "puzzles.grade.2": "Hai hoặc ba nước",
  "puzzles.grade.3": "Bốn hoặc năm nước",
  "puzzles.grade.4": "Sáu hoặc bảy nước",
  "puzzles.grade.5": "Đòn phối hợp dài",
  "puzzles.number": "Bài {number}",
  "puzzles.solved": "Bài {number}, đã giải",
  "puzzles.helped": "Bài {number}, đã giải nhờ trợ giúp",
  "puzzles.only-defence": "Hãy tìm cách đỡ duy nhất.",
  "puzzles.all": "Tất cả bài",
  "puzzles.skip": "Bỏ qua",
  "puzzles.next": "Bài tiếp",
};
