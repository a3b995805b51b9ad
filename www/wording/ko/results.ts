// Model-translated from English.

import type { SiteWording } from "../tables";

export const results: SiteWording["results"] = {
  title: "내 전적",
  goal: "다음 목표",
  "goal.none": "모두 이겼어요!",
  "goal.play": "{name}에게 도전",
  ladder: "도전 상대",
  "ladder.progress": "{beaten} / {all} 격파",
  "ladder.about": "기본 판에서 무르기나 힌트 없이 처음부터 두어 이기면 별을 받아요.",
  "ladder.draw": "이 상대는 지지 않으니, 비기기만 해도 별을 받아요.",
  "ladder.beaten": "{date} 격파",
  "ladder.held": "{date} 무승부 달성",
  score: "{wins}승 {draws}무 {losses}패",

  history: "기간별 기록",
  "history.days": "14일",
  "history.weeks": "12주",
  "history.today": "오늘",
  "history.quiet": "이 기간에는 대국이 없어요.",
  "history.none": "기록은 첫 판에서 시작돼요",
  "history.none.about": "컴퓨터와 한 판을 마치면 여기에 나와요. 전적은 이 기기에만 저장돼요.",
  "total.win": "승리",
  "total.draw": "무승부",
  "total.loss": "패배",
  latest: "최근 대국",
  "latest.win": "승리",
  "latest.draw": "무승부",
  "latest.loss": "패배",
  "latest.practice": "연습",
};
