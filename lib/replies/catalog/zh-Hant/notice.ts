import type { Catalog } from "../../statement";

export const notice: Catalog["notice"] = {
  disclosure:
    "我是 {name}，一個 AI 旅行助理。我顯示的每個選項都已向供應商查證；在您按下「確認」之前，不會購買任何東西。",
  cardRemoved:
    "您的訊息裡有一串像是卡號的數字，我已刪除，且沒有留存。請不要在這裡輸入卡號，付款在核對訂單時進行。",
  unknownLandmark: "我不知道「{said}」在哪裡，所以距離按市中心計算。",
  notUnderstood: "我沒明白「{said}」的意思，所以沒有採用。",
  cannotArrange: "我無法安排「{said}」，所以這次行程不含此項。",
  nameGiven: "選好之後，請在旅客資料表中填寫姓名。只提供姓名不會增加人數，人數有變請告訴我。",
  remark: "行程保持不變。如果需要因此調整，請告訴我怎麼改。",
  rideAllowed: "我預留了一小時從機場前往市中心。",
  otherWeek: "如果您指的是另一週，點一下下方的日期即可。",
  noExchangeRate: "這裡的價格以{currency}計，而我沒有匯率，所以無法採用您{limit}的上限。",
  limitConverted: "按我們匯率表的匯率，您{limit}的上限折合{converted}。",
  nearestAirport: "{place}沒有機場，航班將使用{km}公里外的{airport}（{code}）。",
  gateway: "去{area}的話，我先按{place}來查；想去別的城市，請告訴我。",
  assumedAges: "兒童的價格暫按{age}歲計算。告訴我實際年齡，我會重新查詢。",
  changed: "已更新：{changes}。",
  change: "{label} → {value}",
  changeRemoved: "已去掉「{label}」",
  policyNow: "已改為{policy, select, corporate {商務} other {個人}}旅行。",
  policyAlready: "目前已經是{policy, select, corporate {商務} other {個人}}旅行。",
  nothingOnFile: "關於這個問題，我沒有存檔資料，也不會憑空猜測。可以請真人客服為您查詢。",
  internalError: "我們這邊出了問題，剛才的操作沒能完成。請再傳送一次。",
};
