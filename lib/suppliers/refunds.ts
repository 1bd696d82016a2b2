import type { Money } from "@/lib/travel/money";
import type { TicketTerms } from "@/lib/travel/ticket-terms";
import type { OrderRef, OrderWrite, PaymentWrite, Read } from "./outcomes";

// What the engine may ask of a supplier once something has been bought and paid for.

export type TicketPort = {
  /** Only asks: nothing is cancelled. */
  terms(order: OrderRef): Promise<Read<TicketTerms>>;
  /** Gives up the seats and the tickets, unless the terms are no longer those agreed. */
  refundTicket(order: OrderRef, agreed: TicketTerms): Promise<OrderWrite>;
};

export type RefundState = {
  refundId: string;
  /** The key under which we asked for it, if we did. */
  key?: string;
  status: "pending" | "succeeded" | "failed";
  amount: Money;
  madeAt: number;
  /** The trip's items that it is for, where we named any. */
  positions: number[];
};

export type RefundWrite =
  { kind: "accepted"; refund: RefundState } | Exclude<PaymentWrite, { kind: "accepted" }>;

export type RefundPort = {
  send(
    refund: { intentId: string; key: string } & Pick<RefundState, "amount" | "positions">,
  ): Promise<RefundWrite>;
  /** Every refund of the payment, whoever made it. */
  list(intentId: string): Promise<Read<RefundState[]>>;
};
