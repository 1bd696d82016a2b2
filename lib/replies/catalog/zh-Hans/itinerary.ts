import type { Catalog } from "../../statement";

export const itinerary: Catalog["itinerary"] = {
  moment: "{day} {time}",
  flight: "{flight} 于{leaves} 从 {from} 起飞，{lands} 抵达 {to}（均为当地时间）。",
  stay: "{checkIn}入住，{checkOut}退房。",
  rental: "{pickUp} 在 {from} 取车，{dropOff} 在 {to} 还车。",
  locator: "订位代码：{locator}",
  vendorLocator: "商家参考号：{locator}",
  tickets: "票号：{tickets}",

  flightEvent: "飞往{to}（{flight}）",
  groundEvent: "{kind, select, hotel {入住 {name}} other {租车：{name}}}",
  cancelledEvent: "已取消：{summary}",

  mailSubject:
    "{topic, select, confirmed {您的行程已确认} undone {您的预订未能完成} changed {您的行程已更改} replaced {关于被替换的预订} cancelled {您的取消申请} refund {您的退款} disrupted {您的航班有变动} retimed {航班时间已调整} other {您的行程需要处理}}：{title}",
  mailChat: "{topic, select, disrupted {请选择如何处理} other {在对话中咨询、更改或取消}}：{link}",
  mailReceipt: "您的收据：{link}",
  mailFooter:
    "{mode, select, sandbox {由 {name} 的沙盒发送：此行程为模拟，没有真实的预订或扣款。} other {由 {name} 发送。}}",

  status:
    "{title}：{status, select, confirmed {您的行程已确认} disrupted {有航班发生变动，等待您的决定} needs_agent {部分行程正由人工客服处理} cancelled {此行程已取消} other {我仍在处理此行程}}，已扣款 {charged}。",
  unchecked: "{title}：我刚才未能核实全部行程。已扣款 {charged}。",
  ticketNumbers: "票号 {tickets}。",
  readNow: "这是 {supplier} 此刻显示的状态。",
  unread:
    "{name}，订位代码 {locator}：{supplier} 没有回应。我上次看到其记录是在{at}，我会继续核实。",
  unreadable: "{supplier} 无法再次查询此订单，以上是预订时的答复。详情可向酒店了解。",
  noTroubleShown:
    "供应商的记录中没有取消或长时间延误。记录可能晚于机场的消息：如果您收到了不同的通知，请联系人工客服。",
  moreTrips: "“我的行程”中还有 {count} 个行程。",

  documents:
    "{count, plural, other {这是您的收据和日历文件。}}行程如有变化，再次打开文件即可更新原有日程。",
  noDocuments: "目前还没有预订，所以没有收据或日历文件。",
  receiptLink: "收据",
  calendarLink: "加入日历",
  tripsLink: "我的行程",
  chatLink: "打开对话",
  titledLink: "{label}：{title}",
};
