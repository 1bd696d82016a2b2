import type { Catalog } from "../../statement";

export const about: Catalog["about"] = {
  identity: "我是 {name}，一个 AI 旅行助手，不是真人。您随时可以要求转人工客服。",
  card: "{mode, select, sandbox {这里是沙盒环境，只使用测试卡，不涉及真实资金。} other {您会在核对订单时于 Stripe 的表单中输入卡号，卡号不会保存在这里。}}请不要在聊天中输入卡号。",
  waysToPay: "请在核对订单时用银行卡付款。我无法接受其他付款方式。",
  data: "您的个人资料、对话和行程保存在这里；预订时，供应商会收到旅客信息。您可以在账户页面下载或删除您的数据。我不会在聊天中删除任何数据。",
  protection:
    "根据欧盟法律，为私人旅行一并购买的两类服务构成包价旅游，{name} 是其组织者。如适用，核对订单时会在您确认前说明。",
  noProtector: "我这里没有可告知的破产保障机构。如需了解更多，请转人工客服。",
  dataLink: "您的数据",
};
