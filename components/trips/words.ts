import { defineWords } from "../i18n/words";

export const TRIP_WORDS = defineWords({
  en: {
    cancelling: "Cancelling",
    paid: "Paid by card",
    refund:
      "{status, select, succeeded {Refunded} failed {Refund failed, still owed} unknown {Refund being checked} other {Refund on its way}}",
  },
  es: {
    cancelling: "Cancelando",
    paid: "Pagado con tarjeta",
    refund:
      "{status, select, succeeded {Reembolsado} failed {Reembolso fallido, aún pendiente} unknown {Reembolso en comprobación} other {Reembolso en camino}}",
  },
  "zh-Hans": {
    cancelling: "正在取消",
    paid: "银行卡已付",
    refund:
      "{status, select, succeeded {已退款} failed {退款失败，仍应退还} unknown {退款核查中} other {退款处理中}}",
  },
  "zh-Hant": {
    cancelling: "正在取消",
    paid: "信用卡已付",
    refund:
      "{status, select, succeeded {已退款} failed {退款失敗，仍應退還} unknown {退款核查中} other {退款處理中}}",
  },
});
