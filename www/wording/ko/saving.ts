// Model-translated from English.

import type { SiteWording } from "../tables";

export const saving: SiteWording["saving"] = {
  "saving.in-memory":
    "이 브라우저에서는 보관함을 저장할 수 없습니다. 연구는 탭을 닫으면 사라지니 그 전에 백업을 저장하세요.",
  "saving.full":
    "저장 공간이 가득 차서 최근 변경 내용이 저장되지 않았습니다. 파일로 저장한 뒤 공간을 비워 주세요.",
  "saving.failed": "최근 변경 내용을 저장하지 못했습니다. 잃지 않도록 파일로 저장하세요.",
  "saving.newer":
    "보관함이 더 새로운 버전의 inarow 것이어서 변경 내용이 저장되지 않습니다. 파일로 저장한 뒤 페이지를 새로 고치세요.",
  "saving.other-version": "다른 탭이나 백업에서 온 다른 버전이 있습니다.",
  "saving.other-version.switch": "그 버전으로 바꾸기",
};
