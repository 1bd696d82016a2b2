import type { Catalog } from "../../statement";

export const group: Catalog["group"] = {
  progress: "正在与 {name} 议价…",
  progressResult:
    "{count} 轮后：{ending, select, agreed {{total}} too_dear {降价不足} other {未报价}}",
  asked: "我向 {count} 家酒店询问了 {rooms} 间房的团体价。",
  best: "最优书面报价来自 {name}，共 {total}，比原价 {publicTotal} 低 {saving}，有效期至 {until}。",
  noDeal: "没有得到足够低的报价，仍以所示价格为准。",
  unverified: "有酒店报了更低的价格，但我无法核实它可以预订，仍以所示价格为准。",
  expired: "之前的团体报价已过期。",
  fromRooms: "酒店的团体价需要 {rooms} 间房起。",
  nobodyToAsk: "这些酒店中已没有可以询问团体价的，仍以所示价格为准。",
  offerToAsk: "{rooms} 间房可以通过邮件向这些酒店询问团体价，可能需要一两天。",
  askedByEmail:
    "客服会向 {count} 家酒店询价，我会在 {hours} 小时内在这里告诉您结果。期间不保留房间，您仍可按所示价格预订。",
  reference: "您的询价编号是 {reference}。",
  stillWaiting: "还有酒店没有回复，有结果我会在这里告诉您。",
  noLongerWanted: "您的团体询价 {reference} 已结束。行程此后已有变化，所以我没有做任何改动。",
  tapAsk: "询问团体价",
  tapChoose: "选择团体价",
};
