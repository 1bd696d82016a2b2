import { z } from "zod";
import { type Money, subtract, zero } from "@/lib/travel/money";
import type { Price, Terms } from "@/lib/travel/offer";
import type { AdapterContext } from "../../context";
import { instantOf, lenientList, moneyOf } from "../../parsing";
import { priceFrom } from "../../prices";
import { commissionOn } from "../../rate-terms";

const amount = z
  .string()
  .nullish()
  .transform((written) => written ?? undefined);

/** A rate and a quote state their price alike. Only a quote states the deposit. */
export const amountsSchema = z.object({
  total_amount: z.string(),
  total_currency: z.string().regex(/^[A-Z]{3}$/),
  tax_amount: amount,
  fee_amount: amount,
  deposit_amount: amount,
  due_at_accommodation_amount: amount,
  due_at_accommodation_currency: z.string().nullish(),
});
type Amounts = z.infer<typeof amountsSchema>;

const PAYMENTS = { pay_now: "prepay", deposit: "deposit", guarantee: "guarantee" } as const;

export const rateSchema = amountsSchema.extend({
  id: z.string().min(1),
  name: z.string().nullish(),
  estimated_commission_amount: amount,
  estimated_commission_currency: z.string().nullish(),
  negotiated_rate_id: z.string().nullish(),
  board_type: z.string().nullish(),
  conditions: lenientList(z.object({ title: z.string(), description: z.string() })).catch([]),
  payment_type: z.enum(["pay_now", "deposit", "guarantee"]),
  available_payment_methods: z.array(z.string()).optional(),
  loyalty_programme_required: z.boolean().nullish(),
  cancellation_timeline: z.array(
    z.object({ before: z.string(), refund_amount: z.string(), currency: z.string() }),
  ),
});
export type Rate = z.infer<typeof rateSchema>;

type Context = Pick<AdapterContext, "now" | "exchange">;

/** `total_amount` leaves out what the hotel collects, which may be in the hotel's own currency. */
export function priceOf(raw: Amounts, payment: Terms["payment"], context: Context): Price | null {
  const currency = raw.total_currency;
  const quoted = moneyOf(raw.total_amount, currency);
  const taxes = moneyOf(raw.tax_amount ?? 0, currency);
  const fees = moneyOf(raw.fee_amount ?? 0, currency);
  if (!quoted?.minor || !taxes || !fees) return null;
  const base = subtract(subtract(quoted, taxes), fees);
  const deposit = moneyOf(raw.deposit_amount, currency) ?? quoted;
  const dueNow = { prepay: quoted, deposit, guarantee: zero(currency) }[payment];
  if (base.minor < 0 || dueNow.minor > quoted.minor) return null;
  const due = moneyOf(
    raw.due_at_accommodation_amount,
    raw.due_at_accommodation_currency ?? currency,
  );
  const atHotel = due && context.exchange(due, currency);
  return priceFrom({ base, taxes, fees, property_fees: atHotel ?? undefined }, dueNow, !atHotel);
}

export function commissionOf(rate: Rate, price: Price): Money | undefined {
  const { estimated_commission_amount: amount, estimated_commission_currency: currency } = rate;
  return commissionOn(price, { amount, currency });
}

/** The timeline gives the refund until each time, not the penalty after it. */
export function termsOf(rate: Rate, { now }: Context): Terms {
  const payment = PAYMENTS[rate.payment_type];
  const whole = moneyOf(rate.total_amount, rate.total_currency) ?? zero(rate.total_currency);
  const open = rate.cancellation_timeline
    .map(({ before, refund_amount, currency }) => ({
      until: instantOf(before, "UTC"),
      refund: currency === whole.currency ? moneyOf(refund_amount, currency) : null,
    }))
    .filter(({ until }) => !until || Date.parse(until) > now().getTime());
  // The best refund still to be had, for as long as it lasts. After the last step there is none.
  const [first = { until: null, refund: zero(whole.currency) }] = open;
  const isWhole = (refund: Money | null): boolean => (refund?.minor ?? 0) >= whole.minor;
  const { until, refund } = open.findLast((step) => isWhole(step.refund)) ?? first;
  if (refund?.minor === 0) return { payment, cancellation: { kind: "nonrefundable" } };
  if (!until || !refund) return { payment, cancellation: { kind: "unknown" } };
  const cancellation: Terms["cancellation"] = isWhole(refund)
    ? { kind: "free", until }
    : { kind: "refundable", penalty: subtract(whole, refund), until };
  return { payment, cancellation };
}

/** We pay from the agency's balance, and hold neither a card token nor a hotel loyalty number. */
export function isBookable(rate: Rate): boolean {
  const takesBalance = rate.available_payment_methods?.includes("balance") ?? true;
  return takesBalance && !rate.loyalty_programme_required;
}
