import type { Catalog } from "../../statement";

export const group: Catalog["group"] = {
  progress: "正在與 {name} 議價…",
  progressResult:
    "{count} 輪後：{ending, select, agreed {{total}} too_dear {降價不足} other {未報價}}",
  asked: "我向 {count} 家飯店詢問了 {rooms} 間房的團體價。",
  best: "最優書面報價來自 {name}，共 {total}，比原價 {publicTotal} 低 {saving}，有效期至 {until}。",
  noDeal: "沒有得到足夠低的報價，仍以所示價格為準。",
  unverified: "有飯店報了更低的價格，但我無法核實它可以預訂，仍以所示價格為準。",
  expired: "之前的團體報價已過期。",
  fromRooms: "飯店的團體價需要 {rooms} 間房起。",
  nobodyToAsk: "這些飯店中已沒有可以詢問團體價的，仍以所示價格為準。",
  offerToAsk: "{rooms} 間房可以透過電子郵件向這些飯店詢問團體價，可能需要一兩天。",
  askedByEmail:
    "客服會向 {count} 家飯店詢價，我會在 {hours} 小時內在這裡告訴您結果。期間不保留房間，您仍可按所示價格預訂。",
  reference: "您的詢價編號是 {reference}。",
  stillWaiting: "還有飯店沒有回覆，有結果我會在這裡告訴您。",
  noLongerWanted: "您的團體詢價 {reference} 已結束。行程此後已有變化，所以我沒有做任何更動。",
  tapAsk: "詢問團體價",
  tapChoose: "選擇團體價",
};
