import type { Catalog } from "../../statement";

export const about: Catalog["about"] = {
  identity: "我是 {name}，一個 AI 旅行助理，不是真人。您隨時可以要求轉接真人客服。",
  card: "{mode, select, sandbox {這裡是沙盒環境，只使用測試卡，不涉及真實款項。} other {您會在核對訂單時於 Stripe 的表單中輸入卡號，卡號不會儲存在這裡。}}請不要在對話中輸入卡號。",
  data: "您的個人資料、對話和行程儲存在這裡；預訂時，供應商會收到旅客資料。您可以在帳戶頁面下載或刪除您的資料。我不會在對話中刪除任何資料。",
  dataLink: "您的資料",
};
