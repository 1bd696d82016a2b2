import type { Catalog } from "../../statement";

export const progress: Catalog["progress"] = {
  searching: "正在{supplier}查詢{kind, select, flight {航班} hotel {飯店} other {租車}}…",
  found:
    "{count}個{kind, select, flight {票價} other {報價}}{cached, select, true {，來自最近一次查詢} other {}}",
  checkingPolicy: "正在核對差旅政策…",
  passed: "{counted}符合政策{dropped, plural, =0 {} other {，已排除#項}}",
  verifying: "正在查證{counted}…",
  verified: "已查證{count}項{dropped, plural, =0 {} other {，剔除#項}}",
  lookingUp: "正在搜尋「{name}」…",
  lookedUp: "{count, plural, =0 {未收錄} other {已收錄}}",
  pricing: "正在取得最終價格…",
  priced: "{count, plural, =0 {沒有報價} other {已核價}}",
  skipped: "查詢次數已用完",
  noAnswer: "沒有回應",
};
