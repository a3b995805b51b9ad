// Model-translated from English.

import type { SiteWording } from "../tables";

export const keeping: SiteWording["keeping"] = {
  "ask.new.title": "要开始新对局吗？",
  "ask.new.text": "这局还没下完，会保存在“研究”的“历史对局”里。",
  "ask.new.keep": "继续下",
  "ask.swap.title": "要交换先后手，重新开始吗？",
  "score.was-reset": "比分已清零。",
  "score.practice": "接着下属于练习，不计入比分。",
  "link.damaged": "链接已损坏或不完整，没能打开。",
  "link.newer": "这个链接来自更新版本的 inarow。请刷新页面后再试。",
  "storage.blocked": "浏览器禁止在这里存储数据。你可以下棋，但不会保存。",
  "storage.full": "存储空间已满，新的棋步不会保存。你可以继续下。",
  "storage.damaged": "部分存档已损坏。它们会原样保留，你可以继续下。",
  "storage.newer": "部分存档来自更新版本的 inarow。它们会原样保留，你可以继续下。",
  "storage.export": "保存到文件",
  "storage.set-aside": "留个副本，恢复保存",
};
