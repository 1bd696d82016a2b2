import type { Catalog } from "../../statement";

export const checkout: Catalog["checkout"] = {
  chose: "您選擇了{name}，價格為{price}。",
  overBudget: "合計{total}，比您{budget}的預算多出{excess}。",
  travelersSaved: "旅客資料已收到。",
  quote: "剛剛重新核價，總價為{total}，已含全部稅費。",
  quoteSplit: "現在扣款{dueNow}，現場支付{dueLater}。",
  quoteAllLater: "現在不扣款，到現場再付。",
  quoteIrreversible: "有不止一項購買後無法撤回：如果後一項失敗，前一項仍然有效，屆時將由專人接手。",
  requestsPassedOn: "我會把{requests}轉告航空公司，但不保證能夠滿足。",
  requestsNotPassedOn: "{supplier}無法受理{requests}，請在拿到訂位代號後聯絡航空公司。",
  pressConfirm: "請核對訂單，然後按下「確認」預訂。",
  wordsAreNotConsent: "輸入文字不會購買任何東西，只有按下「確認」按鈕才會。",
  notBooking: "您不按下「確認」，就不會購買任何東西。",
  quoteExpired: "該報價已過期，因此沒有購買任何東西。",
  bookingStarted: "正在預訂。即使您關閉頁面，我也會在這裡告知結果。",
  bookingUnderWay: "預訂正在進行，暫時無法更改行程。在此期間請勿在別處重複預訂。",
  offerToStop: "預訂仍在進行。如需停止並撤回已完成的部分，請按下方按鈕。",
  stopping: "如果還來得及，我會停止這次預訂，並告訴您結果。",
  checkingPayment: "謝謝。我正在向發卡銀行查詢結果。",
  nothingToKeep: "那次行程已經沒有可保留的項目了。",
  nothingToCancel: "目前沒有可取消的預訂。",
  separateTrip: "您已訂的行程保持不變，這將是另一筆預訂。",
  overlaps: "請注意：您在相同日期已有{name}（訂位代號{locator}）。按下確認會再訂一份。",
  withPerson: "這次行程有一部分已經購買或可能已購買，正由專人處理，所以我不會再訂一次。",
  alreadyBooked: "這個已經訂好了。有別的行程，隨時告訴我。",
  nothingBooked: "目前還沒有任何預訂。",
  tripStatus:
    "{status, select, confirmed {您的行程已確認} rolled_back {您上一次預訂沒有成功} cancelled {您的行程已取消} disrupted {您的行程有異動，正在等待您的決定} needs_agent {您的行程尚不完整，正在等待專人處理} other {您的行程還沒有訂好，我仍在處理}}，扣款金額為{charged}。",
  itemStatus:
    "{name}：{status, select, ticketed {已開票} confirmed {已確認} held {已保留機位，尚未開票} partly_ticketed {部分機票尚未開票} requested {已申請，尚無回覆} checking {正在向供應商查證} voided {機票已作廢} refunded {已退票} cancelled {已取消} other {未預訂}}{locator, select, none {} other {，訂位代號{locator}}}。",
};
