import type { Catalog } from "../../statement";

export const policy: Catalog["policy"] = {
  summary: "{policy, select, corporate {商务} other {个人}}出行政策规定：{rules}。",
  noCaps: "不设价格上限，不限舱位和航空公司",
  cabins: "仅限{cabins}",
  fareFamilies: "仅限已确定为{families}类型的票价",
  maxPerSegment: "每人每个航段不超过{cap}",
  preferredCarriers: "只要{carriers}符合其他规定，就须选用",
  carsAllowed: "租车仅限{classes}",
  carsBarred: "不得租用{classes}",
  maxNightly: "酒店含税费每晚不超过{cap}",
};

export const withheld: Catalog["withheld"] = {
  cabin: "舱位不符合规定（仅限{cabins}）",
  unknown_cabin: "舱位不明",
  fare_family: "票价类型不符合规定",
  unknown_fare_family: "票价类型不明",
  fare_cap: "超过每航段{fareCap}的上限",
  nightly_cap: "超过每晚{nightlyCap}的上限",
  car_class: "车型不符合规定",
  unknown_car_class: "车型不明",
  unknown_fees: "必付费用的金额不明",
  unknown_exchange_rate: "计价货币没有可用汇率",
  preferred_carrier: "不是首选航空公司",
};
