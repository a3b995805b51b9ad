// Model-translated from English.

import type { SiteWording } from "../tables";

export const reading: SiteWording["reading"] = {
  losses: "Định dạng này không lưu {list}. SGF lưu được tất cả.",
  "loss.rule": "luật",
  "loss.size": "cỡ bàn cờ",
  "loss.variations": "các biến",
  "loss.comments": "lời bình",
  "loss.labels": "nhãn",
  "loss.marks": "dấu trên bàn cờ",
  "loss.lines": "đường kẻ và mũi tên",
  "loss.move-marks": "dấu đánh giá như ! và ?",
  "loss.title": "tiêu đề",
  "loss.players": "tên người chơi",
  "loss.ranks": "đẳng cấp",
  "loss.event": "giải đấu",
  "loss.date": "ngày",
  "loss.result": "kết quả",
  "loss.properties": "thuộc tính SGF của chương trình khác",

  "error.no-game": "không tìm thấy ván cờ nào. Nước đi có dạng h8 i9 j10",
  "error.too-many-bytes": "vượt quá giới hạn {limit} MB",
  "error.too-many-moves": "vượt quá giới hạn {limit} nước",
  "error.too-many-games": "vượt quá giới hạn {limit} ván",
  "error.too-many-notes": "vượt quá giới hạn {limit} nhãn, dấu và thuộc tính",
  "error.cut-short": "nội dung bị cắt giữa ván",
  "error.syntax": "dòng {line} không đúng định dạng SGF",
  "error.bad-size": "{size} không phải cỡ bàn cờ từ 3x3 đến 22x22",
  "error.bad-set-up": "không xếp được quân ở {point}",
  "error.bad-move": "nước {number} ({move}) {cause}",
  "error.damaged-link": "liên kết bị hỏng hoặc bị cắt bớt",
  "error.newer-link": "liên kết được tạo bằng bản inarow mới hơn",
  "error.cannot-hold-set-up":
    "định dạng đó không lưu được quân xếp sẵn hoặc ván O đi trước. Hãy dùng SGF",
  "error.cannot-hold-pass": "định dạng đó không lưu được nước bỏ lượt. Hãy dùng SGF",
  "error.no-moves-in-address":
    "địa chỉ đó không chứa nước đi. Hãy lưu ván cờ từ trang đó rồi mở tệp",
  "error.not-text": "không tìm thấy ván cờ nào. Nếu là văn bản, hãy chọn bảng mã",
  "error.bad-rules": "luật không hợp với bàn cờ",
  "cause.not-a-move": "không phải là một ô",
  "cause.off-board": "nằm ngoài bàn cờ",
  "cause.occupied": "đi vào ô đã có quân",
  "cause.game-over": "đi sau khi ván đã kết thúc",
  "cause.after-foul": "đi sau một nước bị cấm đã kết thúc ván",
  "cause.wrong-turn": "đi sai lượt",
  "cause.late-set-up": "xếp thêm quân giữa ván",
  "cause.foreign-letter": "dùng chữ của bảng chữ cái khác. Hãy dùng chữ Latinh",
  "cause.number-pair": "là hai số, mà mỗi chương trình đếm từ một góc khác. Hãy viết như h8",
  "cause.skips-i": "nằm ngoài bàn cờ. Có thể danh sách bỏ qua chữ i, mà ở đây i là một cột",
  "notice.assumed-rule": "Tệp không ghi luật nên tạm dùng luật {rule}. Bạn có thể đổi.",
  "notice.rule-read-as": "Tệp ghi luật là “{text}”. Ván được mở theo luật {rule}. Bạn có thể đổi.",
  "notice.notes-left-out":
    "Không giữ được {count} nhãn, dấu hoặc thông tin ván. Mục đầu tiên là {text}.",
  "notice.set-ups-left-out": "Đã bỏ {count} biến bắt đầu từ thế xếp quân khác.",
  "notice.variations-left-out":
    "Đã bỏ {count} biến sai luật. Lỗi đầu tiên: nước {number} ({move}) {cause}.",
  "notice.game-left-out": "Đã bỏ qua ván {game}: {error}.",
  "notice.game-per-line":
    "Mỗi dòng được đọc thành một ván, vì nếu gộp làm một thì nước {number} ({move}) {cause}.",
  "notice.text-ignored": "Đã bỏ qua phần chữ bên cạnh các nước đi: {text}",
  "notice.guessed-encoding":
    "Văn bản được đọc theo {encoding}. Nếu chữ bị lỗi, hãy chọn bảng mã khác.",
  "notice.damaged-text": "Một phần văn bản không hợp lệ theo {encoding}. Hãy thử bảng mã khác.",
  "notice.misnumbered": "Nước {number} được ghi là số {text}. Có thể thiếu hoặc thừa một nước.",
};
