// Model-translated from English.

import type { SiteWording } from "../tables";

export const settings: SiteWording["settings"] = {
  "settings.sound": "Âm thanh",
  "settings.numbers": "Số thứ tự trên quân cờ",
  "settings.coordinates": "Tọa độ",
  "settings.forbidden": "Đánh dấu ô bị cấm",
  "settings.confirmTouch": "Trên bàn lớn, chạm hai lần để đặt quân",
  "settings.starter": "Ai đi trước ở ván sau",
  "settings.think": "Cao thủ nghĩ trong",
  "settings.seconds": "{seconds} giây",
  "settings.theme": "Màu sắc",
  "settings.language": "Ngôn ngữ",
  "language.automatic": "Theo trình duyệt",
  "language.about": "Do mô hình AI dịch.",
  "starter.usual": "Như thường lệ",
  "starter.winner": "Bên thắng đi trước",
  "starter.alternate": "Luân phiên",
  "starter.keep": "Giữ nguyên bên",
  "about.usual": "Ở tic-tac-toe, máy thắng thì máy đi trước. Cờ ca-rô giữ nguyên bên.",
  "theme.system": "Theo thiết bị",
  "theme.light": "Sáng",
  "theme.dark": "Tối",
};
