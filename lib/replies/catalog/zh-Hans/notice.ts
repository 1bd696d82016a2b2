import type { Catalog } from "../../statement";

export const notice: Catalog["notice"] = {
  disclosure:
    "我是 {name}，一个 AI 旅行助手。我显示的每个选项都已向供应商核实；在您点击“确认”之前，不会购买任何东西。",
  cardRemoved:
    "您的消息里有一串像是卡号的数字，我已删除，且没有留存。请不要在这里输入卡号，付款在核对订单时进行。",
  unknownLandmark: "我不知道“{said}”在哪里，所以距离按市中心计算。",
  notUnderstood: "我没明白“{said}”的意思，所以没有采用。",
  cannotArrange: "我无法安排“{said}”，所以这次行程不含此项。",
  nameGiven: "选好之后，请在旅客信息表中填写姓名。只提供姓名不会增加人数，人数有变请告诉我。",
  remark: "行程保持不变。如果需要因此调整，请告诉我怎么改。",
  rideAllowed: "我预留了一小时从机场前往市中心。",
  otherWeek: "如果您指的是另一周，点一下下方的日期即可。",
  noExchangeRate: "这里的价格以{currency}计，而我没有汇率，所以无法采用您{limit}的上限。",
  limitConverted: "按我们汇率表的汇率，您{limit}的上限折合{converted}。",
  nearestAirport: "{place}没有机场，航班将使用{km}公里外的{airport}（{code}）。",
  gateway: "去{area}的话，我先按{place}来查；想去别的城市，请告诉我。",
  assumedAges: "儿童的价格暂按{age}岁计算。告诉我实际年龄，我会重新查询。",
  changed: "已更新：{changes}。",
  change: "{label} → {value}",
  changeRemoved: "已去掉“{label}”",
  policyNow: "已改为{policy, select, corporate {商务} other {个人}}出行。",
  policyAlready: "目前已经是{policy, select, corporate {商务} other {个人}}出行。",
  nothingOnFile: "关于这个问题，我没有存档资料，也不会凭空猜测。可以请人工客服为您查询。",
  internalError: "我们这边出了问题，刚才的操作没能完成。请再发送一次。",
};
