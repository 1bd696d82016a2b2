import type { Catalog } from "../../statement";

export const bundle: Catalog["bundle"] = {
  best_value: "最划算套餐",
  cheapest: "最便宜套餐",
  most_convenient: "最方便套餐",
  offered: "也可以组合成 {count} 个套餐，{total} 起。",
  chose: "您选择了{name}：{parts}，共 {total}。",
  is: "{name}包含{parts}，共 {total}。",
  saves: "比分开预订便宜 {saving}。",
  sameForLess: "同样的选择按{name}预订，可以便宜 {saving}。",
  left: "这已不是原来的套餐，各项按各自的价格计算。",
  savingIncluded: "已扣除套餐优惠 {saving}。",
  savingShrank: "之前显示的套餐优惠 {was} 已无法全额提供。",
  none: "目前的行程没有合适的套餐，您可以逐项选择。",
  needsBoth: "套餐需要同时包含机票和酒店。告诉我还缺的那一项，我来为您组合。",
  organiserInBrief:
    "根据欧盟法律，这些服务一并购买即构成包价旅游，{agency} 是组织者；您的权利见确认页。",
  organiser:
    "这一旅行服务组合属于欧盟第 2015/2302 号指令所指的包价旅游，您享有欧盟适用于包价旅游的全部权利。{agency} 是组织者，对整个行程的妥善履行负全部责任。",
  protectedBy: "如 {agency} 破产，您的付款和返程由以下机构保障：{protector}",
  protectionOwed:
    "法律要求 {agency} 为您的付款和返程提供破产保障。请在确认前向客服询问由谁提供该保障。",
  echo: "我选{name}。",
};
