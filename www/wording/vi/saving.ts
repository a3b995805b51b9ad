// Model-translated from English.

import type { SiteWording } from "../tables";

export const saving: SiteWording["saving"] = {
  "saving.in-memory":
    "Trình duyệt này không cho inarow giữ thư viện ở đây. Các bài nghiên cứu sẽ mất khi đóng thẻ này, nên hãy lưu bản sao lưu trước.",
  "saving.full":
    "Bộ nhớ đã đầy nên các thay đổi mới nhất chưa được lưu. Hãy lưu ra tệp rồi giải phóng dung lượng.",
  "saving.failed": "Không lưu được các thay đổi mới nhất. Hãy lưu ra tệp để khỏi bị mất.",
  "saving.newer":
    "Thư viện của bạn thuộc phiên bản inarow mới hơn nên thay đổi không được lưu. Hãy lưu ra tệp rồi tải lại trang.",
  "saving.other-version": "Có một phiên bản khác, từ thẻ khác hoặc từ bản sao lưu.",
  "saving.other-version.switch": "Chuyển sang bản đó",
};
