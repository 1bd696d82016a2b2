import type { TicketTerms } from "@/lib/travel/ticket-terms";
import type { OrderWrite } from "./outcomes";

export const TERMS_CHANGED: OrderWrite = {
  kind: "rejected",
  reason: "too_late",
  detail: "The terms of cancelling have changed",
};

/** Whether cancelling now would bring what the traveler was told that it would. */
export function sameTerms(agreed: TicketTerms, now: TicketTerms): boolean {
  return agreed.way === now.way && amountOf(agreed) === amountOf(now);
}

function amountOf(terms: TicketTerms): number {
  if (terms.way === "credit") return terms.credit.minor;
  return terms.way === "refund" ? (terms.penalty?.minor ?? 0) : 0;
}
