import type { Catalog } from "../../statement";

export const about: Catalog["about"] = {
  identity: "我是 {name}，一個 AI 旅行助理，不是真人。您隨時可以要求轉接真人客服。",
  card: "{mode, select, sandbox {這裡是沙盒環境，只使用測試卡，不涉及真實款項。} other {您會在核對訂單時於 Stripe 的表單中輸入卡號，卡號不會儲存在這裡。}}請不要在對話中輸入卡號。",
  waysToPay: "請在核對訂單時刷卡付款。我無法接受其他付款方式。",
  data: "您的個人資料、對話和行程儲存在這裡；預訂時，供應商會收到旅客資料。您可以在帳戶頁面下載或刪除您的資料。我不會在對話中刪除任何資料。",
  protection:
    "根據歐盟法律，為私人旅行一併購買的兩類服務構成套裝旅遊，{name} 是其組織者。如適用，核對訂單時會在您確認前說明。",
  noProtector: "我這裡沒有可告知的破產保障機構。如需瞭解更多，請轉接真人客服。",
  dataLink: "您的資料",
};
