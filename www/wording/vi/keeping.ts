// Model-translated from English.

import type { SiteWording } from "../tables";

export const keeping: SiteWording["keeping"] = {
  "ask.new.title": "Bắt đầu ván mới?",
  "ask.new.text": "Ván này chưa xong. Nó sẽ được giữ trong mục Nghiên cứu, phần Ván đã chơi.",
  "ask.new.keep": "Chơi tiếp",
  "ask.swap.title": "Đổi bên và chơi ván mới?",
  "score.was-reset": "Đã đặt lại tỉ số.",
  "score.practice": "Chơi tiếp từ đây là luyện tập, không tính vào tỉ số.",
  "link.damaged": "Liên kết bị hỏng hoặc bị cắt bớt nên không mở được.",
  "link.newer": "Liên kết được tạo bằng bản inarow mới hơn. Hãy tải lại trang rồi thử lại.",
  "storage.blocked": "Trình duyệt chặn lưu trữ ở đây. Bạn vẫn chơi được, nhưng sẽ không lưu gì cả.",
  "storage.full": "Bộ nhớ đã đầy nên các nước mới không được lưu. Bạn vẫn chơi tiếp được.",
  "storage.damaged":
    "Một số dữ liệu đã lưu bị hỏng. Chúng được giữ nguyên, và bạn vẫn chơi tiếp được.",
  "storage.newer":
    "Một số dữ liệu đã lưu là của bản inarow mới hơn. Chúng được giữ nguyên, và bạn vẫn chơi tiếp được.",
  "storage.export": "Lưu ra tệp",
  "storage.set-aside": "Giữ bản sao và lưu tiếp",
};
