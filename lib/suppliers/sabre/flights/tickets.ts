import { z } from "zod";
import { type Money, sum } from "@/lib/travel/money";
import type { TicketTerms } from "@/lib/travel/ticket-terms";
import type { Reader } from "../../http/gateway";
import { unsentFor } from "../../order-checks";
import type { OrderRef, Read } from "../../outcomes";
import { amountSchema, failed, isComplete, moneyOf, ok } from "../../parsing";
import type { TicketPort } from "../../refunds";
import { sameTerms, TERMS_CHANGED } from "../../ticket-terms";
import { gatewayFailureIn, type Sabre } from "../connection";
import { change, orderCall } from "../orders/order-port";
import { describe, errorsAmong, problemsIn } from "../problems";

const ticketSchema = z.object({
  isVoidable: z.boolean().optional(),
  isRefundable: z.boolean().optional(),
  isAutomatedRefundsEligible: z.boolean().optional(),
  refundPenalties: z
    .array(
      z.object({
        penalty: z.object({ amount: amountSchema, currencyCode: z.string() }),
        source: z.string().optional(),
      }),
    )
    .default([]),
});
type Ticket = z.infer<typeof ticketSchema>;

const checkedSchema = z.object({ tickets: z.array(ticketSchema).min(1) });
const cancelledSchema = z.object({ timestamp: z.string() });

export function sabreTickets(sabre: Sabre): TicketPort {
  return {
    terms: (order) => checkTickets(sabre.gateway, order),
    async refundTicket(order, agreed) {
      const attempt = sabre.gateway.beginWrite();
      const terms = await checkTickets(attempt, order);
      if (terms.kind === "failed") return unsentFor(terms);
      if (!sameTerms(agreed, terms.value)) return TERMS_CHANGED;
      // With no ticket operation the seats go, and the ticket stays for whatever the airline allows.
      const operation = agreed.way === "refund" && { flightTicketOperation: "REFUND" };
      const request = { confirmationId: order.locator, cancelAll: true, ...operation };
      return change(attempt, orderCall("cancelBooking", request), cancelledSchema);
    },
  };
}

async function checkTickets(reader: Reader, { locator }: OrderRef): Promise<Read<TicketTerms>> {
  const reply = await reader.read(orderCall("checkFlightTickets", { confirmationId: locator }));
  if (reply.kind === "failed") return reply;
  const errors = errorsAmong(problemsIn(reply.value));
  if (errors.length > 0) return failed("supplier_error", describe(errors));
  const tickets = checkedSchema.safeParse(reply.value.body).data?.tickets;
  return tickets ? ok(termsOf(tickets)) : gatewayFailureIn(reply.value);
}

/** One call acts on every ticket of a booking, so tickets whose terms differ need a person. */
export function termsOf(tickets: Ticket[]): TicketTerms {
  if (tickets.every(({ isVoidable }) => isVoidable)) return { way: "void" };
  if (tickets.every(({ isVoidable, isRefundable }) => !isVoidable && isRefundable === false)) {
    return { way: "forfeit" };
  }
  if (!tickets.every(isSureToRefund)) return { way: "desk" };
  const penalties = tickets.filter((one) => one.refundPenalties.length > 0).map(highestPenaltyOf);
  if (!isComplete(penalties)) return { way: "desk" };
  const [first] = penalties;
  if (!first) return { way: "refund" };
  const isOneCurrency = penalties.every(({ currency }) => currency === first.currency);
  return isOneCurrency
    ? { way: "refund", penalty: sum(penalties, first.currency) }
    : { way: "desk" };
}

/** Sabre does not guarantee a refund whose rules it has read from free text, category 16. */
function isSureToRefund(ticket: Ticket): boolean {
  const isFreeText = ticket.refundPenalties.some(({ source }) => source?.includes("16"));
  return ticket.isRefundable === true && ticket.isAutomatedRefundsEligible !== false && !isFreeText;
}

function highestPenaltyOf({ refundPenalties }: Ticket): Money | undefined {
  const all = refundPenalties.map(({ penalty }) => moneyOf(penalty.amount, penalty.currencyCode));
  return isComplete(all) ? all.toSorted((a, b) => b.minor - a.minor)[0] : undefined;
}
