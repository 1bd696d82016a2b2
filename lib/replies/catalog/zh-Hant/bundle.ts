import type { Catalog } from "../../statement";

export const bundle: Catalog["bundle"] = {
  best_value: "最划算套裝",
  cheapest: "最便宜套裝",
  most_convenient: "最方便套裝",
  offered: "也可以組合成 {count} 個套裝，{total} 起。",
  chose: "您選擇了{name}：{parts}，共 {total}。",
  is: "{name}包含{parts}，共 {total}。",
  saves: "比分開預訂便宜 {saving}。",
  sameForLess: "同樣的選擇按{name}預訂，可以便宜 {saving}。",
  left: "這已不是原來的套裝，各項按各自的價格計算。",
  savingIncluded: "已扣除套裝優惠 {saving}。",
  savingShrank: "之前顯示的套裝優惠 {was} 已無法全額提供。",
  none: "目前的行程沒有合適的套裝，您可以逐項選擇。",
  needsBoth: "套裝需要同時包含機票和飯店。告訴我還缺的那一項，我來為您組合。",
  organiserInBrief:
    "根據歐盟法律，這些服務一併購買即構成套裝旅遊，{agency} 是組織者；您的權利見確認頁。",
  organiser:
    "這一旅行服務組合屬於歐盟第 2015/2302 號指令所指的套裝旅遊，您享有歐盟適用於套裝旅遊的全部權利。{agency} 是組織者，對整個行程的妥善履行負全部責任。",
  protectedBy: "如 {agency} 破產，您的付款和返程由以下機構保障：{protector}",
  protectionOwed:
    "法律要求 {agency} 為您的付款和返程提供破產保障。請在確認前向客服詢問由誰提供該保障。",
  echo: "我選{name}。",
};
