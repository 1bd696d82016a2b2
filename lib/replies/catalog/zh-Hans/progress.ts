import type { Catalog } from "../../statement";

export const progress: Catalog["progress"] = {
  searching: "正在{supplier}查询{kind, select, flight {航班} hotel {酒店} other {租车}}…",
  found:
    "{count}个{kind, select, flight {票价} other {报价}}{cached, select, true {，来自最近一次查询} other {}}",
  checkingPolicy: "正在核对差旅政策…",
  passed: "{counted}符合政策{dropped, plural, =0 {} other {，已排除#项}}",
  verifying: "正在核实{counted}…",
  verified: "已核实{count}项{dropped, plural, =0 {} other {，剔除#项}}",
  lookingUp: "正在查找“{name}”…",
  lookedUp: "{count, plural, =0 {未收录} other {已收录}}",
  pricing: "正在获取最终价格…",
  priced: "{count, plural, =0 {没有报价} other {已核价}}",
  skipped: "查询次数已用完",
  noAnswer: "没有回应",
};
