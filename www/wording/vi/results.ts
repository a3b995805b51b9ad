// Model-translated from English.

import type { SiteWording } from "../tables";

export const results: SiteWording["results"] = {
  title: "Thành tích của bạn",
  goal: "Mục tiêu tiếp theo",
  "goal.none": "Bạn đã thắng tất cả!",
  "goal.play": "Đấu với {name}",
  ladder: "Bậc thang đối thủ",
  "ladder.progress": "Đã thắng {beaten}/{all}",
  "ladder.about":
    "Thắng từ đầu ván trên bàn cờ thường, không đi lại hay xem gợi ý, để nhận một ngôi sao.",
  "ladder.draw": "Đối thủ này không bao giờ thua, nên hòa là có sao.",
  "ladder.beaten": "Đã thắng {date}",
  "ladder.held": "Đã cầm hòa {date}",
  score: "Thắng {wins} · Hòa {draws} · Thua {losses}",

  history: "Theo thời gian",
  "history.days": "14 ngày",
  "history.weeks": "12 tuần",
  "history.today": "Hôm nay",
  "history.quiet": "Không có ván nào trong thời gian này.",
  "history.none": "Hành trình bắt đầu từ một ván cờ",
  "history.none.about":
    "Chơi xong một ván với máy, ván đó sẽ hiện ở đây. Kết quả chỉ lưu trên thiết bị này.",
  "total.win": "Thắng",
  "total.draw": "Hòa",
  "total.loss": "Thua",
  latest: "Các ván gần đây",
  "latest.win": "Thắng",
  "latest.draw": "Hòa",
  "latest.loss": "Thua",
  "latest.practice": "luyện tập",
};
