import { z } from "zod";
import { add, type Money, subtract, sum, times, zero } from "@/lib/travel/money";
import type { Price, Terms } from "@/lib/travel/offer";
import type { AdapterContext } from "../../context";
import { instantOf, moneyOf } from "../../parsing";
import { cancellationUnder, type Penalty, priceFrom, shareOf } from "../../prices";

const text = z.string().optional();
const currencySchema = z.string().regex(/^[A-Z]{3}$/);

const taxSchema = z.object({
  amount: text,
  currency: currencySchema.optional(),
  percentage: z.coerce.number().optional(),
  code: text,
  included: z.boolean().default(false),
  pricingFrequency: text,
  pricingMode: text,
});
type Tax = z.infer<typeof taxSchema>;

const cancellationSchema = z.object({
  type: text,
  deadline: text,
  amount: text,
  percentage: z.coerce.number().optional(),
  numberOfNights: z.number().optional(),
  description: z.object({ text }).optional(),
});

const paymentSchema = z
  .object({
    amount: text,
    acceptedPayments: z
      .object({
        methods: z.array(z.string()).optional(),
        creditCards: z.array(z.string()).optional(),
      })
      .optional(),
  })
  .optional();

export const rateSchema = z.object({
  price: z.object({
    currency: currencySchema,
    base: text,
    total: z.string(),
    sellingTotal: text,
    taxes: z.array(taxSchema).default([]),
  }),
  policies: z
    .object({
      paymentType: text,
      guarantee: paymentSchema,
      deposit: paymentSchema,
      prepay: paymentSchema,
      cancellations: z.array(cancellationSchema).optional(),
      // The schema has the list above, and its own examples have this.
      cancellation: cancellationSchema.optional(),
    })
    .default({}),
});
type Rate = z.infer<typeof rateSchema>;

export type Stay = { nights: number; rooms: number; occupants: number; timeZone: string };
type Context = Pick<AdapterContext, "now" | "exchange">;

/** The all-in price of every room, and the terms. Null if an amount cannot be read. */
export function readRate(
  rate: Rate,
  stay: Stay,
  context: Context,
): { price: Price; terms: Terms } | null {
  const { currency } = rate.price;
  const total = moneyOf(rate.price.total, currency);
  const base = moneyOf(rate.price.base ?? rate.price.total, currency);
  const selling = moneyOf(rate.price.sellingTotal ?? rate.price.total, currency);
  if (!total?.minor || !base || !selling || base.minor > total.minor) return null;
  // `total` leaves out the office's fees and markup. A discount in `sellingTotal` is not relied on.
  const quoted = selling.minor > total.minor ? selling : total;
  const costOf = (tax: Tax): Money | null => taxCost(tax, base, stay, context);
  const totalOf = (taxes: Tax[]): Money =>
    sum(
      taxes.flatMap((tax) => costOf(tax) ?? []),
      currency,
    );
  const excluded = rate.price.taxes.filter((tax) => !tax.included);
  // Some hotels mean "not in the base". The total then exceeds the base by exactly those taxes.
  const gap = subtract(total, base);
  const fillsGap = (taxes: Tax[]): boolean => totalOf(taxes).minor === gap.minor;
  const included = rate.price.taxes.filter((tax) => tax.included);
  const isInTotal = !fillsGap(included) && (fillsGap(excluded) || fillsGap(rate.price.taxes));
  const extra = isInTotal ? [] : excluded;
  const fees = totalOf(extra.filter(({ code }) => /FEE|CHARGE/.test(code ?? "")));
  const taxes = add(gap, subtract(totalOf(extra), fees));
  const payment = paymentOf(rate);
  const deposit = { amount: moneyOf(rate.policies.deposit?.amount, currency) };
  const dueNow = {
    prepay: quoted,
    deposit: shareOf(quoted, deposit, stay.nights) ?? quoted,
    guarantee: zero(currency),
  }[payment];
  const hasUnknownFees = excluded.some((tax) => !costOf(tax));
  return {
    price: priceFrom(
      { base, taxes, fees: subtract(quoted, total), property_fees: fees },
      dueNow,
      hasUnknownFees,
    ),
    terms: {
      payment,
      cancellation: cancellationUnder(penaltiesOf(rate, quoted, stay), quoted, context.now()),
    },
  };
}

/** The agency pays or guarantees by card, and a rate may take no cards, or only other brands. */
export function takesCard(rate: Rate, vendorCode: string): boolean {
  const { methods, creditCards } = rate.policies[paymentOf(rate)]?.acceptedPayments ?? {};
  return (methods?.includes("CREDIT_CARD") ?? true) && (creditCards?.includes(vendorCode) ?? true);
}

function paymentOf({ policies }: Rate): Terms["payment"] {
  const type = policies.paymentType?.toLowerCase();
  if (type) return type === "prepay" || type === "deposit" ? type : "guarantee";
  if (policies.prepay) return "prepay";
  return policies.deposit ? "deposit" : "guarantee";
}

function taxCost(tax: Tax, base: Money, stay: Stay, { exchange }: Context): Money | null {
  const each = moneyOf(tax.amount, tax.currency ?? base.currency);
  if (!each) return shareOf(base, { percent: tax.percentage }, stay.nights);
  const nights = tax.pricingFrequency === "PER_NIGHT" ? stay.nights : 1;
  const units = tax.pricingMode === "PER_OCCUPANT" ? stay.occupants : stay.rooms;
  return exchange(times(each, nights * units), base.currency);
}

function penaltiesOf({ policies }: Rate, quoted: Money, stay: Stay): Penalty[] {
  const stated = policies.cancellations ?? (policies.cancellation ? [policies.cancellation] : []);
  return stated.map(({ type, deadline, amount, percentage, numberOfNights, description }) => {
    const isWhole = type === "FULL_STAY" || /non-?refundable/i.test(description?.text ?? "");
    const share = {
      amount: moneyOf(amount, quoted.currency),
      percent: percentage,
      nights: numberOfNights,
    };
    return {
      from: deadline ? instantOf(deadline, stay.timeZone) : null,
      amount: shareOf(quoted, share, stay.nights) ?? (isWhole ? quoted : null),
    };
  });
}
