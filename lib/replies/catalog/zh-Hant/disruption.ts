import type { Catalog } from "../../statement";

export const disruption: Catalog["disruption"] = {
  journey: "您{day}從{from}飛往{to}的航班（訂位代號 {locator}）",
  cancelled: "航空公司已取消{journey}。",
  missed_connection: "按航空公司的新時間，{journey}將趕不上在 {airport} 的轉機。",
  long_delay: "{journey}延誤 {duration}，現預計{lands} 抵達。",
  movedEarlier: "{journey}提前了 {duration}，現於{leaves} 起飛。",
  retimed: "航空公司調整了{journey}的時間。",
  stands: "您的預訂仍然有效，無需任何操作。行事曆檔案已更新為新時間。",

  held: "我已在 {name} 上為您免費保留{count, plural, other {座位}}，保留至{until}。",
  noneHeld: "我未能為您保留座位，以下航班仍可能售完。",
  noneFound: "我暫時沒能找到符合政策的替代航班，因此沒有保留座位。",
  noneSooner: "我沒有找到符合政策且更早抵達的航班，因此沒有保留座位。",
  noneThatDay: "我沒能找到{day}符合政策的替代航班。",
  ranked: "替代航班（按抵達時間排序）：",
  option:
    "{rank}. {name}{held, select, yes {（已保留）} other {}}：{leaves} 起飛，{lands} 抵達，{stops, plural, =0 {直飛} other {轉機 # 次}}。{total}，{difference}。",
  versusPaid: "{cost, select, same {與原機票價格相同} other {比原機票{difference}}}",
  knockOn: "飛往{to}的航班將改為 {name}，{leaves} 起飛。",
  partUsed: "未計入未使用航段的退款",
  wholeTicket: "每個價格都是整張新機票的價格，已包含您的其他航段。",
  refund: "無論您改乘其他航班還是只要退款，原機票都會全額退還 {paid}。",
  refundOfPart: "無論您是否改乘其他航班，真人客服都會核算未使用航段的退款。",
  consent: "在您按下確認按鈕之前，不會購買或取消任何項目。",
  window:
    "我可以安排原航班前後 {days} 天內的替代航班，即{first}至{last}，{day}不在此範圍內。如需那天出行，請先退款再預訂新行程。",

  groundMoves: "{name} 將隨新航班調整。",
  groundStays: "{name} 無法免費調整，因此保持不變。請告知對方您的抵達時間。",
  gone: "{name} 已無法預訂，我重新搜尋了一次。",
  nothingPending: "該航班變動已處理完畢，沒有需要您決定的事項。",
  kept: "您將按新時間乘坐原航班。",
  released: "我已釋放在 {name} 上保留的座位。",
  lapsed: "關於{journey}，我還沒有收到您的決定。",
  stillOpen: "您仍然可以讓我搜尋其他航班或辦理退款。",

  tapReview: "查看方案 {rank}：{name}",
  reviewBelow: "下方是方案 {rank} 的明細。",
  tapOthers: "重新搜尋航班",
  tapRefund: "改為機票退款",
  tapKeep: "保留原航班",
  echo: "{choice, select, rebook {查看替代航班} search {重新搜尋航班} refund {改為機票退款} other {保留原航班}}",
};
