import type { Catalog } from "../../statement";

export const chat: Catalog["chat"] = {
  greeting: "您好！",
  thanks: "不客氣。",
  help: "我可以搜尋航班、飯店和租車，逐一核對差旅政策並向供應商查證，在您按下「確認」後才預訂。請告訴我目的地和日期，之後還可以說「便宜一點」「只要直飛」或「多住一晚」來調整。",
  offTopic: "這個我幫不上忙：我負責搜尋和預訂航班、飯店和租車。",
  unclear: "我沒明白您的意思。",
  okay: "好的。",
  startedOver: "我們重新開始。您想去哪裡？",
  tellMeATrip: "請告訴我您想去哪裡，哪天出發。",
  whatToChange: "請告訴我您想改什麼。",
  choose: "請選擇{things}。",
  whoTravels: "哪幾位同行？每位的姓名須與證件一致。",
};
