import type { Catalog } from "../../statement";

export const policy: Catalog["policy"] = {
  summary: "{policy, select, corporate {商務} other {個人}}旅行政策規定：{rules}。",
  noCaps: "不設價格上限，不限艙等和航空公司",
  cabins: "僅限{cabins}",
  fareFamilies: "僅限已確定為{families}類型的票價",
  maxPerSegment: "每人每個航段不超過{cap}",
  preferredCarriers: "只要{carriers}符合其他規定，就須選用",
  carsAllowed: "租車僅限{classes}",
  carsBarred: "不得租用{classes}",
  maxNightly: "飯店含稅費每晚不超過{cap}",
};

export const withheld: Catalog["withheld"] = {
  cabin: "艙等不符合規定（僅限{cabins}）",
  unknown_cabin: "艙等不明",
  fare_family: "票價類型不符合規定",
  unknown_fare_family: "票價類型不明",
  fare_cap: "超過每航段{fareCap}的上限",
  nightly_cap: "超過每晚{nightlyCap}的上限",
  car_class: "車型不符合規定",
  unknown_car_class: "車型不明",
  unknown_fees: "必付費用的金額不明",
  unknown_exchange_rate: "計價貨幣沒有可用匯率",
  preferred_carrier: "不是首選航空公司",
};
