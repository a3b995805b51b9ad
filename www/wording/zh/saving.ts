// Model-translated from English.

import type { SiteWording } from "../tables";

export const saving: SiteWording["saving"] = {
  "saving.in-memory":
    "此浏览器不允许 inarow 在这里保存资料库。关闭此标签页后研究就会丢失，请先保存备份。",
  "saving.full": "存储空间已满，最新的更改没有保存。请先保存到文件，再腾出一些空间。",
  "saving.failed": "最新的更改未能保存。请保存到文件，以免丢失。",
  "saving.newer": "你的资料库来自更新版本的 inarow，更改不会保存。请先保存到文件，再刷新页面。",
  "saving.other-version": "还有另一个版本，来自其他标签页或备份。",
  "saving.other-version.switch": "切换到该版本",
};
