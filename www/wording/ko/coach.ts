// Model-translated from English.

import type { SiteWording } from "../tables";

export const coach: SiteWording["coach"] = {
  "review.title": "복기",
  "review.back": "뒤로",
  "review.empty": "복기할 수가 하나도 없어요.",
  "review.working": "복기하는 중…",
  "review.cancel": "취소",
  "review.stopped": "복기를 멈췄어요.",
  "review.again": "다시 복기",
  "review.graph": "수마다 본 예상 승률",
  "review.ahead": "{side} 우세",
  "review.findings": "승부처",
  "review.no-findings": "승리를 놓치거나 내준 수는 찾지 못했어요.",
  "review.chance": "예상: {side}의 승률은 {percent}%예요.",
  "review.even": "예상: 승률이 비슷해요.",
  "review.forced": "{side}에게 반드시 이기는 길이 있어요.",
  "review.lost": "{number}번째 수가 패착이에요.",
  "review.allowed": "{number}번째 수는 실수예요.",
  "review.missed": "{number}수째에 승리를 놓쳤어요.",
  "review.allowed.detail":
    "이제 {side} 쪽이 {count}수 안에 필승이에요. {point} 자리가 나아 보여요.",
  "review.missed.detail": "{side} 쪽은 {point}부터 {count}수 안에 이길 수 있었어요.",
  "review.chip.lost": "패착",
  "review.chip.allowed": "실수",
  "review.chip.missed": "놓친 승리",
  "review.proof": "증명 보기",
  "review.proof.step": "증명: {total}수 중 {number}수째.",
  "review.proof.detail": "이렇게 막아도, 어떻게 막아도 {side} 쪽이 이겨요.",
  "review.proof.end": "대국으로",
  "review.retry": "여기서 다시 두기",
  "review.puzzles": { other: "퍼즐 {count}개 추가됨" },
  "analysis.start": "분석",
  "analysis.name": "최선의 수순",
  "analysis.about": "{side}의 예상 승률, 깊이 {depth}",
  "analysis.percent": "{percent}%",
};
