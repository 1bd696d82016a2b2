import type { Lexicon } from "./tags";

// What is said of a trip that is already booked.

export const ENGLISH_SERVICING: Lexicon = {
  booking: "booking, bookings, reservation, reservations, everything",
  rebook: `change, changing, switch, swap, move, rebook, reschedule, modify, amend, exchange,
    postpone, replace, extend, shorten, instead`,
  giveBack: "refund, cancellation, cancelling, canceling, money back",
  putOff: "postpone, push, push back, push it back, delay, defer",
  bringForward: "forward, bring it forward, move it up",
  keep: "keep, keeping",
  additional: "also, second, separate, additional, as well",
};

export const SPANISH_SERVICING: Lexicon = {
  booking: "reserva, reservación, mi reserva, todo",
  rebook: `cambia, cambiar, cambio, cámbialo, cámbiame, mueve, mover, muévelo, modifica, modificar,
    reprograma, reprogramar, aplaza, aplazar, posponer, pospón, adelanta, adelantar, en vez de,
    en lugar de`,
  giveBack: "cancelo, cancelamos, cancelara, cancele, canceles, anulo, reembolso, cancelación",
  putOff: "aplaza, aplazar, pospón, posponer, retrasa, retrasar",
  bringForward: "adelanta, adelantar",
  keep: "mantén, mantener, mantengo, conserva, conservar, deja, déjalo, dejar",
  additional: "también, además, aparte, adicional",
};

export const CHINESE_SERVICING: Lexicon = {
  booking: "订单, 预订, 全部, 整个",
  rebook: `改, 改成, 改为, 改到, 改去, 改签, 改期, 更改, 修改, 变更, 更换, 换, 换成, 换到, 换一个, 换一家,
    推迟, 延后, 推后, 提前`,
  giveBack: "退款, 退掉, 退",
  keep: "保留, 留着, 不变",
  additional: "另外, 再订, 另订",
};
