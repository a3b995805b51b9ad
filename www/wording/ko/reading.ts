// Model-translated from English.

import type { SiteWording } from "../tables";

export const reading: SiteWording["reading"] = {
  losses: "이 형식에 담기지 않는 것: {list}. SGF에는 모두 담겨요.",
  "loss.rule": "규칙",
  "loss.size": "판 크기",
  "loss.variations": "변화도",
  "loss.comments": "설명",
  "loss.labels": "라벨",
  "loss.marks": "판 위의 표시",
  "loss.lines": "선과 화살표",
  "loss.move-marks": "수 평가(!, ? 등)",
  "loss.title": "제목",
  "loss.players": "대국자 이름",
  "loss.ranks": "단급",
  "loss.event": "대회",
  "loss.date": "날짜",
  "loss.result": "결과",
  "loss.properties": "다른 프로그램의 SGF 속성",

  "error.no-game": "기보를 찾지 못했어요. 수는 h8 i9 j10처럼 적어요",
  "error.too-many-bytes": "한도({limit} MB)를 넘어요",
  "error.too-many-moves": "한도인 {limit}수를 넘어요",
  "error.too-many-games": "한도인 대국 {limit}개를 넘어요",
  "error.too-many-notes": "라벨, 표시, 속성이 한도인 {limit}개를 넘어요",
  "error.cut-short": "내용이 대국 중간에서 끊겼어요",
  "error.syntax": "{line}번째 줄이 올바른 SGF가 아니에요",
  "error.bad-size": "판 크기({size})가 3x3부터 22x22 사이가 아니에요",
  "error.bad-set-up": "{point}에 돌을 배치할 수 없어요",
  "error.bad-move": "{number}번째 수({move})는 {cause}",
  "error.damaged-link": "링크가 손상됐거나 잘렸어요",
  "error.newer-link": "더 새로운 버전의 inarow에서 만든 링크예요",
  "error.cannot-hold-set-up":
    "이 형식에는 미리 놓은 돌이나 O의 첫 수를 담을 수 없어요. SGF를 쓰세요",
  "error.cannot-hold-pass": "이 형식에는 패스를 담을 수 없어요. SGF를 쓰세요",
  "error.no-moves-in-address":
    "그 주소에는 수순이 없어요. 그 페이지에서 기보를 저장한 뒤 파일을 여세요",
  "error.not-text": "기보를 찾지 못했어요. 텍스트라면 인코딩을 골라 주세요",
  "error.bad-rules": "규칙이 판에 맞지 않아요",
  "cause.not-a-move": "좌표가 아니에요",
  "cause.off-board": "판 밖에 있어요",
  "cause.occupied": "이미 돌이 있는 자리예요",
  "cause.game-over": "대국이 끝난 뒤의 수예요",
  "cause.after-foul": "금수로 대국이 끝난 뒤의 수예요",
  "cause.wrong-turn": "차례에 맞지 않아요",
  "cause.late-set-up": "대국 중간에 돌을 배치해요",
  "cause.foreign-letter": "다른 문자로 쓰였어요. 로마자로 써 주세요",
  "cause.number-pair": "숫자 두 개인데, 프로그램마다 세는 기준이 달라요. h8처럼 써 주세요",
  "cause.skips-i": "판 밖이에요. 이 기보는 i를 건너뛰는 것 같은데, 여기서는 i도 세로줄이에요",
  "notice.assumed-rule": "파일에 규칙이 없어서 ‘{rule}’ 규칙으로 열었어요. 바꿀 수 있어요.",
  "notice.rule-read-as":
    "파일에 적힌 규칙은 ‘{text}’예요. ‘{rule}’ 규칙으로 열었어요. 바꿀 수 있어요.",
  "notice.notes-left-out": "라벨, 표시, 대국 정보 중 {count}개를 담지 못했어요. 첫 번째: {text}",
  "notice.set-ups-left-out": "다른 돌 배치에서 시작하는 변화도 {count}개를 뺐어요.",
  "notice.variations-left-out":
    "규칙에 어긋난 변화도 {count}개를 뺐어요. 첫 변화도의 {number}번째 수({move})는 {cause}.",
  "notice.game-left-out": "{game}번째 대국을 뺐어요: {error}.",
  "notice.game-per-line":
    "줄마다 한 대국으로 읽었어요. 전체를 한 대국으로 보면 {number}번째 수({move})는 {cause}.",
  "notice.text-ignored": "수순 옆의 글은 무시했어요: {text}",
  "notice.guessed-encoding":
    "글자를 {encoding} 인코딩으로 읽었어요. 깨져 보이면 다른 것을 골라 주세요.",
  "notice.damaged-text": "일부 글자는 {encoding} 인코딩으로 읽을 수 없어요. 다른 것을 골라 보세요.",
  "notice.misnumbered":
    "{number}번째 수의 번호가 {text}(으)로 적혀 있어요. 수가 빠졌거나 하나 더 있을 수 있어요.",
};
