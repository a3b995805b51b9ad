// Model-translated from English.

import type { SiteWording } from "../tables";

export const keeping: SiteWording["keeping"] = {
  "ask.new.title": "새 대국을 시작할까요?",
  "ask.new.text": "아직 끝나지 않은 대국이에요. ‘연구’의 ‘지난 대국’에 보관돼요.",
  "ask.new.keep": "계속 두기",
  "ask.swap.title": "선후를 바꿔 새로 시작할까요?",
  "score.was-reset": "점수를 초기화했어요.",
  "score.practice": "이어 두는 판은 연습이라 점수에 들어가지 않아요.",
  "link.damaged": "링크가 손상됐거나 잘려서 열지 못했어요.",
  "link.newer": "더 새로운 버전의 inarow에서 만든 링크예요. 새로 고친 뒤 다시 해 보세요.",
  "storage.blocked": "브라우저가 저장을 막고 있어요. 둘 수는 있지만 저장되지 않아요.",
  "storage.full": "저장 공간이 가득 차서 새 수는 저장되지 않아요. 계속 둘 수는 있어요.",
  "storage.damaged": "저장된 데이터 일부가 손상됐어요. 데이터는 그대로 남고, 계속 둘 수 있어요.",
  "storage.newer":
    "저장된 데이터 일부는 더 새로운 버전의 inarow에서 만든 거예요. 데이터는 그대로 남고, 계속 둘 수 있어요.",
  "storage.export": "파일로 저장",
  "storage.set-aside": "사본을 남기고 다시 저장",
};
