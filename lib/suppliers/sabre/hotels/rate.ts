import { add, type Money, subtract, zero } from "@/lib/travel/money";
import type { Price, Terms } from "@/lib/travel/offer";
import { addDays, type Day, daysBetween, HOUR_MS, type Instant } from "@/lib/travel/time";
import { inZone } from "@/lib/travel/zones";
import { instantOf, moneyOf } from "../../parsing";
import { cancellationUnder, priceFrom, shareOf } from "../../prices";
import type { Deadline, Rate, Share } from "./replies";

export type Stay = { checkIn: Day; checkOut: Day; timeZone: string };

const DAYS_IN = new Map([
  ["day", 1],
  ["week", 7],
  ["month", 31],
]);

/** One room's all-in price and its terms. Null if an amount cannot be read. */
export function readRate(
  rate: Rate,
  isPrepaid: boolean,
  stay: Stay,
  now: Date,
): { price: Price; terms: Terms } | null {
  const currency = rate.CurrencyCode;
  const quoted = moneyOf(rate.AmountAfterTax, currency);
  const base = moneyOf(rate.AmountBeforeTax ?? rate.AmountAfterTax, currency);
  if (!quoted?.minor || !base || base.minor > quoted.minor) return null;
  const { taxes, fees, hasUnknownFees } = extrasOf(rate, quoted);
  const payment = paymentOf(rate, isPrepaid);
  const deposit = rate.Guarantee?.DepositPolicies?.DepositPolicy[0]?.AmountPercent;
  const dueNow = {
    prepay: quoted,
    deposit: amountOf(deposit, quoted, stay) ?? quoted,
    guarantee: zero(currency),
  }[payment];
  const parts = { base, taxes: add(subtract(quoted, base), taxes), property_fees: fees };
  return {
    price: priceFrom(parts, dueNow, hasUnknownFees),
    terms: { payment, cancellation: cancellationOf(rate, quoted, stay, now) },
  };
}

function paymentOf(rate: Rate, isPrepaid: boolean): Terms["payment"] {
  if (isPrepaid) return "prepay";
  return rate.Guarantee?.GuaranteeType?.startsWith("DEP") ? "deposit" : "guarantee";
}

/** What the property collects on top of `AmountAfterTax`, whatever that name suggests. */
function extrasOf(
  rate: Rate,
  quoted: Money,
): { taxes: Money; fees: Money; hasUnknownFees: boolean } {
  const { currency } = quoted;
  const none = zero(currency);
  const stated = (charge: Rate["Fees"]): Money | null =>
    (charge?.CurrencyCode ?? currency) === currency ? moneyOf(charge?.Amount, currency) : null;
  const areFeesApart = rate.AdditionalFeesInclusive === false || rate.LocalFeesInclusive === false;
  const taxes = rate.TaxInclusive === false ? stated(rate.Taxes) : none;
  const fees = areFeesApart ? stated(rate.Fees) : none;
  // Where the supplier's own all-in total is higher, it covers every charge that it knows of.
  const above = subtract(moneyOf(rate.ApproxTotalPrice, currency) ?? quoted, quoted);
  if (above.minor <= 0) {
    return { taxes: taxes ?? none, fees: fees ?? none, hasUnknownFees: !taxes || !fees };
  }
  const taxesApart = { currency, minor: Math.min(taxes?.minor ?? 0, above.minor) };
  return { taxes: taxesApart, fees: subtract(above, taxesApart), hasUnknownFees: false };
}

function amountOf(share: Share | undefined, whole: Money, stay: Stay): Money | null {
  const { Amount, CurrencyCode = whole.currency, Percent, NmbrOfNights } = share ?? {};
  const amount = CurrencyCode === whole.currency ? moneyOf(Amount, CurrencyCode) : null;
  const nights = daysBetween(stay.checkIn, stay.checkOut);
  return shareOf(whole, { amount, percent: Percent, nights: NmbrOfNights }, nights);
}

function cancellationOf(rate: Rate, quoted: Money, stay: Stay, now: Date): Terms["cancellation"] {
  const stated = rate.CancelPenalties?.CancelPenalty ?? [];
  if (stated.length > 0 && stated.every(({ Refundable }) => !Refundable)) {
    return { kind: "nonrefundable" };
  }
  const penalties = stated.map(({ Deadline, AmountPercent }) => ({
    from: deadlineOf(Deadline, stay),
    amount: amountOf(AmountPercent, quoted, stay),
  }));
  return cancellationUnder(penalties, quoted, now);
}

/** The hour of arrival is not stated, so an offset is counted from the start of that day. */
function deadlineOf(deadline: Deadline | undefined, { checkIn, timeZone }: Stay): Instant | null {
  if (deadline?.AbsoluteDeadline) return instantOf(deadline.AbsoluteDeadline, timeZone);
  const count = deadline?.OffsetUnitMultiplier;
  if (deadline?.OffsetDropTime !== "BeforeArrival" || count === undefined) return null;
  const unit = deadline.OffsetTimeUnit?.toLowerCase().replace(/s$/, "") ?? "";
  if (unit === "hour") {
    return new Date(Date.parse(inZone(checkIn, timeZone)) - count * HOUR_MS).toISOString();
  }
  const days = DAYS_IN.get(unit);
  return days ? inZone(addDays(checkIn, -Math.ceil(count * days)), timeZone) : null;
}
