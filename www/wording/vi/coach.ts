// Model-translated from English.

import type { SiteWording } from "../tables";

export const coach: SiteWording["coach"] = {
  "review.title": "Xem lại",
  "review.back": "Quay lại",
  "review.empty": "Chưa có nước nào để xem lại.",
  "review.working": "Đang xem lại ván cờ…",
  "review.cancel": "Hủy",
  "review.stopped": "Đã dừng xem lại.",
  "review.again": "Xem lại lần nữa",
  "review.graph": "Ước tính cơ hội thắng qua từng nước",
  "review.ahead": "{side} ưu thế",
  "review.findings": "Các bước ngoặt",
  "review.no-findings": "Không thấy nước nào bỏ lỡ hay để đối thủ có thế thắng.",
  "review.chance": "Ước tính: {side} có {percent}% cơ hội thắng.",
  "review.even": "Ước tính: cơ hội ngang nhau.",
  "review.forced": "{side} có thế chắc thắng.",
  "review.lost": "Thua vì nước {number}.",
  "review.allowed": "Nước {number} là sai lầm.",
  "review.missed": "Nước {number} bỏ lỡ thế thắng.",
  "review.allowed.detail":
    "Giờ {side} có thể ép thắng trong vòng {count} nước. {point} có vẻ tốt hơn.",
  "review.missed.detail": "{side} đã có thể ép thắng trong vòng {count} nước, bắt đầu từ {point}.",
  "review.chip.lost": "Nước thua",
  "review.chip.allowed": "Sai lầm",
  "review.chip.missed": "Lỡ thắng",
  "review.proof": "Xem chứng minh",
  "review.proof.step": "Chứng minh: nước {number} trên {total}.",
  "review.proof.detail": "{side} thắng trước mọi cách đỡ, kể cả cách này.",
  "review.proof.end": "Về ván cờ",
  "review.retry": "Thử lại từ đây",
  "review.puzzles": { other: "Đã thêm {count} bài" },
  "analysis.start": "Phân tích",
  "analysis.name": "Các biến hay nhất",
  "analysis.about": "Cơ hội ước tính của {side}, ở độ sâu {depth}",
  "analysis.percent": "{percent}%",
};
