// Model-translated from English.

import type { SiteWording } from "../tables";

export const settings: SiteWording["settings"] = {
  "settings.sound": "声音",
  "settings.numbers": "在棋子上显示手数",
  "settings.coordinates": "坐标",
  "settings.forbidden": "标出禁手点",
  "settings.confirmTouch": "大棋盘上点两次才落子",
  "settings.starter": "下一局谁先下",
  "settings.think": "“最强”的思考时间",
  "settings.seconds": "{seconds}秒",
  "settings.theme": "配色",
  "settings.language": "语言",
  "language.automatic": "跟随浏览器",
  "language.about": "由 AI 模型翻译。",
  "starter.usual": "默认",
  "starter.winner": "赢家先下",
  "starter.alternate": "轮流",
  "starter.keep": "保持不变",
  "about.usual": "井字棋中，电脑赢了就由它先下。五子棋不换先后手。",
  "theme.system": "跟随设备",
  "theme.light": "浅色",
  "theme.dark": "深色",
};
