import type { Catalog } from "../../statement";

export const itinerary: Catalog["itinerary"] = {
  moment: "{day} {time}",
  flight: "{flight} 於{leaves} 從 {from} 起飛，{lands} 抵達 {to}（均為當地時間）。",
  stay: "{checkIn}入住，{checkOut}退房。",
  rental: "{pickUp} 在 {from} 取車，{dropOff} 在 {to} 還車。",
  locator: "訂位代號：{locator}",
  vendorLocator: "商家參考號：{locator}",
  tickets: "票號：{tickets}",

  flightEvent: "飛往{to}（{flight}）",
  groundEvent: "{kind, select, hotel {入住 {name}} other {租車：{name}}}",
  cancelledEvent: "已取消：{summary}",

  mailSubject:
    "{topic, select, confirmed {您的行程已確認} undone {您的預訂未能完成} changed {您的行程已更改} replaced {關於被替換的預訂} cancelled {您的取消申請} refund {您的退款} disrupted {您的航班有變動} retimed {航班時間已調整} other {您的行程需要處理}}：{title}",
  mailChat: "{topic, select, disrupted {請選擇如何處理} other {在對話中諮詢、更改或取消}}：{link}",
  mailReceipt: "您的收據：{link}",
  mailFooter:
    "{mode, select, sandbox {由 {name} 的沙盒寄出：此行程為模擬，沒有真實的預訂或扣款。} other {由 {name} 寄出。}}",

  status:
    "{title}：{status, select, confirmed {您的行程已確認} disrupted {有航班發生變動，等待您的決定} needs_agent {部分行程正由真人客服處理} cancelled {此行程已取消} other {我仍在處理此行程}}，已扣款 {charged}。",
  unchecked: "{title}：我剛才未能核實全部行程。已扣款 {charged}。",
  ticketNumbers: "票號 {tickets}。",
  readNow: "這是 {supplier} 此刻顯示的狀態。",
  unread:
    "{name}，訂位代號 {locator}：{supplier} 沒有回應。我上次看到其紀錄是在{at}，我會繼續核實。",
  unreadable: "{supplier} 無法再次查詢此訂單，以上是預訂時的答覆。詳情可向飯店瞭解。",
  noTroubleShown:
    "供應商的紀錄中沒有取消或長時間延誤。紀錄可能晚於機場的消息：如果您收到了不同的通知，請聯繫真人客服。",
  moreTrips: "「我的行程」中還有 {count} 個行程。",

  documents:
    "{count, plural, other {這是您的收據和行事曆檔案。}}行程如有變化，再次開啟檔案即可更新原有日程。",
  noDocuments: "目前還沒有預訂，所以沒有收據或行事曆檔案。",
  receiptLink: "收據",
  calendarLink: "加入行事曆",
  tripsLink: "我的行程",
  chatLink: "開啟對話",
  titledLink: "{label}：{title}",
};
