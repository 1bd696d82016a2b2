import type { Catalog } from "../../statement";

export const disruption: Catalog["disruption"] = {
  journey: "您{day}从{from}飞往{to}的航班（订位代码 {locator}）",
  cancelled: "航空公司已取消{journey}。",
  missed_connection: "按航空公司的新时间，{journey}将赶不上在 {airport} 的转机。",
  long_delay: "{journey}延误 {duration}，现预计{lands} 抵达。",
  movedEarlier: "{journey}提前了 {duration}，现于{leaves} 起飞。",
  retimed: "航空公司调整了{journey}的时间。",
  stands: "您的预订仍然有效，无需任何操作。日历文件已更新为新时间。",

  held: "我已在 {name} 上为您免费保留{count, plural, other {座位}}，保留至{until}。",
  noneHeld: "我未能为您保留座位，以下航班仍可能售完。",
  noneFound: "我暂时没能找到符合政策的替代航班，因此没有保留座位。",
  noneSooner: "我没有找到符合政策且更早抵达的航班，因此没有保留座位。",
  noneThatDay: "我没能找到{day}符合政策的替代航班。",
  ranked: "替代航班（按抵达时间排序）：",
  option:
    "{rank}. {name}{held, select, yes {（已保留）} other {}}：{leaves} 起飞，{lands} 抵达，{stops, plural, =0 {直飞} other {中转 # 次}}。{total}，{difference}。",
  versusPaid: "{cost, select, same {与原机票价格相同} other {比原机票{difference}}}",
  knockOn: "飞往{to}的航班将改为 {name}，{leaves} 起飞。",
  partUsed: "未计入未使用航段的退款",
  wholeTicket: "每个价格都是整张新机票的价格，已包含您的其他航段。",
  refund: "无论您改乘其他航班还是只要退款，原机票都会全额退还 {paid}。",
  refundOfPart: "无论您是否改乘其他航班，人工客服都会核算未使用航段的退款。",
  consent: "在您按下确认按钮之前，不会购买或取消任何项目。",
  window:
    "我可以安排原航班前后 {days} 天内的替代航班，即{first}至{last}，{day}不在此范围内。如需那天出行，请先退款再预订新行程。",

  groundMoves: "{name} 将随新航班调整。",
  groundStays: "{name} 无法免费调整，因此保持不变。请告知对方您的抵达时间。",
  gone: "{name} 已无法预订，我重新查找了一次。",
  nothingPending: "该航班变动已处理完毕，没有需要您决定的事项。",
  kept: "您将按新时间乘坐原航班。",
  released: "我已释放在 {name} 上保留的座位。",
  lapsed: "关于{journey}，我还没有收到您的决定。",
  stillOpen: "您仍然可以让我查找其他航班或办理退款。",

  tapReview: "查看方案 {rank}：{name}",
  reviewBelow: "下方是方案 {rank} 的明细。",
  tapOthers: "重新查找航班",
  tapRefund: "改为机票退款",
  tapKeep: "保留原航班",
  echo: "{choice, select, rebook {查看替代航班} search {重新查找航班} refund {改为机票退款} other {保留原航班}}",
};
