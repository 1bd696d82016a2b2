import type { Catalog } from "../../statement";

export const chat: Catalog["chat"] = {
  greeting: "您好！",
  thanks: "不客气。",
  help: "我可以查找航班、酒店和租车，逐一核对差旅政策并向供应商核实，在您点击“确认”后才预订。请告诉我目的地和日期，之后还可以说“便宜一点”“只要直飞”或“多住一晚”来调整。",
  offTopic: "这个我帮不上忙：我负责查找和预订航班、酒店和租车。",
  unclear: "我没明白您的意思。",
  okay: "好的。",
  startedOver: "我们重新开始。您想去哪里？",
  tellMeATrip: "请告诉我您想去哪里，哪天出发。",
  whatToChange: "请告诉我您想改什么。",
  choose: "请选择{things}。",
  whoTravels: "哪几位出行？每位的姓名须与证件一致。",
};
