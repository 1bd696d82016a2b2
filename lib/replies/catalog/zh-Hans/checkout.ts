import type { Catalog } from "../../statement";

export const checkout: Catalog["checkout"] = {
  chose: "您选择了{name}，价格为{price}。",
  overBudget: "合计{total}，比您{budget}的预算多出{excess}。",
  travelersSaved: "旅客信息已收到。",
  quote: "刚刚重新核价，总价为{total}，已含全部税费。",
  quoteSplit: "现在扣款{dueNow}，现场支付{dueLater}。",
  quoteAllLater: "现在不扣款，到现场再付。",
  quoteIrreversible: "有不止一项购买后无法撤销：如果后一项失败，前一项仍然有效，届时将由人工接手。",
  requestsPassedOn: "我会把{requests}转告航空公司，但不保证能够满足。",
  requestsNotPassedOn: "{supplier}无法受理{requests}，请在拿到订位代码后联系航空公司。",
  pressConfirm: "请核对订单，然后点击“确认”预订。",
  wordsAreNotConsent: "输入文字不会购买任何东西，只有点击“确认”按钮才会。",
  notBooking: "您不点击“确认”，就不会购买任何东西。",
  quoteExpired: "该报价已过期，因此没有购买任何东西。",
  bookingStarted: "正在预订。即使您关闭页面，我也会在这里告知结果。",
  bookingUnderWay: "预订正在进行，暂时无法更改行程。在此期间请勿在别处重复预订。",
  offerToStop: "预订仍在进行。如需停止并撤销已完成的部分，请点击下方按钮。",
  stopping: "如果还来得及，我会停止这次预订，并告诉您结果。",
  checkingPayment: "谢谢。我正在向发卡银行查询结果。",
  nothingToKeep: "那次行程已经没有可保留的项目了。",
  nothingToCancel: "目前没有可取消的预订。",
  separateTrip: "您已订的行程保持不变，这将是另一笔预订。",
  overlaps: "请注意：您在相同日期已有{name}（订座编号{locator}）。点击确认会再订一份。",
  withPerson: "这次行程有一部分已经购买或可能已购买，正由人工处理，所以我不会再订一次。",
  alreadyBooked: "这个已经订好了。有别的行程，随时告诉我。",
  nothingBooked: "目前还没有任何预订。",
  tripStatus:
    "{status, select, confirmed {您的行程已确认} rolled_back {您上一次预订没有成功} cancelled {您的行程已取消} disrupted {您的行程有变动，正在等待您的决定} needs_agent {您的行程尚不完整，正在等待人工处理} other {您的行程还没有订好，我仍在处理}}，扣款金额为{charged}。",
  itemStatus:
    "{name}：{status, select, ticketed {已出票} confirmed {已确认} held {已留座，尚未出票} partly_ticketed {部分机票尚未出票} requested {已申请，尚无答复} checking {正在向供应商核实} voided {机票已作废} refunded {已退票} cancelled {已取消} other {未预订}}{locator, select, none {} other {，订位代码{locator}}}。",
};
