import { z } from "zod";
import { type Money, subtract } from "@/lib/travel/money";
import type { TicketTerms } from "@/lib/travel/ticket-terms";
import type { Reader } from "../../http/gateway";
import { unsentFor } from "../../order-checks";
import type { OrderRef, Read } from "../../outcomes";
import { failed, instantOf, moneyOf, ok, UNREADABLE } from "../../parsing";
import type { TicketPort } from "../../refunds";
import { sameTerms, TERMS_CHANGED } from "../../ticket-terms";
import { codesIn, type Duffel, dataIn, pathTo, post, readOne, refusalIn } from "../connection";
import { cancellationSchema, refundsInFull } from "./order";

const CANCELLATIONS = "/air/order_cancellations";
const CREDIT = ["airline_credits", "voucher"];

const orderSchema = z.object({
  total_amount: z.string(),
  total_currency: z.string(),
  available_actions: z.array(z.string()).nullish(),
  void_window_ends_at: z.string().nullish(),
});

type Cancellation = z.infer<typeof cancellationSchema>;
type Quoted = { terms: TicketTerms; cancellationId?: string };

export function duffelTickets({ gateway, now }: Duffel): TicketPort {
  return {
    async terms(order) {
      const quoted = await quote(gateway, order, now());
      return quoted.kind === "ok" ? ok(quoted.value.terms) : quoted;
    },
    async refundTicket(order, agreed) {
      const attempt = gateway.beginWrite();
      const quoted = await quote(attempt, order, now());
      if (quoted.kind === "failed") return unsentFor(quoted);
      const { terms, cancellationId } = quoted.value;
      if (!cancellationId || !sameTerms(agreed, terms)) return TERMS_CHANGED;
      const sent = await attempt.write(post(pathTo(CANCELLATIONS, cancellationId, "confirm")));
      if (sent.kind !== "ok") return sent;
      const confirmed = cancellationSchema.safeParse(dataIn(sent.value)).data?.confirmed_at;
      const isDone = confirmed || codesIn(sent.value) === "already_cancelled";
      return isDone ? { kind: "accepted" } : refusalIn(sent.value);
    },
  };
}

/** Creating a cancellation only quotes it, so it is as safe to repeat as a read. */
async function quote(reader: Reader, { orderId }: OrderRef, now: Date): Promise<Read<Quoted>> {
  const path = pathTo("/air/orders", orderId);
  const found = await readOne(reader, path, (data) => orderSchema.safeParse(data).data ?? null);
  if (found.kind === "failed") return found;
  const order = found.value;
  const fare = order && moneyOf(order.total_amount, order.total_currency);
  if (!fare || !order.available_actions?.includes("cancel")) return ok({ terms: { way: "desk" } });

  const reply = await reader.read(post(CANCELLATIONS, { order_id: orderId }));
  if (reply.kind === "failed") return reply;
  const cancellation = cancellationSchema.safeParse(dataIn(reply.value)).data;
  if (!cancellation) return reply.value.status < 400 ? UNREADABLE : failed("supplier_error");
  const until = instantOf(order.void_window_ends_at ?? "", "UTC");
  const isVoid = until && now.getTime() <= Date.parse(until) && refundsInFull(cancellation, fare);
  const terms = isVoid ? { way: "void" as const, until } : termsOf(cancellation, fare);
  return ok({ terms, cancellationId: cancellation.id });
}

/** A null amount means that the airline has not said, which is not the same as nothing. */
export function termsOf(cancellation: Cancellation, fare: Money): TicketTerms {
  const { refund_amount: amount, refund_currency: currency, refund_to: to } = cancellation;
  const back = amount && currency === fare.currency ? moneyOf(amount, currency) : null;
  if (!back || back.minor > fare.minor) return { way: "desk" };
  if (back.minor === 0) return { way: "forfeit" };
  if (CREDIT.includes(to ?? "")) return { way: "credit", credit: back };
  const isCash = refundsInFull(cancellation, back);
  return isCash ? { way: "refund", penalty: subtract(fare, back) } : { way: "desk" };
}
