import type { Scope } from "@/lib/platform/scope";
import type { ExchangeRates } from "@/lib/platform/supplier-settings";
import { decimalsOf, type Money } from "@/lib/travel/money";

const RATE_FORMAT = new Intl.NumberFormat("en", {
  maximumSignificantDigits: 6,
  useGrouping: false,
});

/** An amount in the organization's currency. Null where the agency has no rate. */
export function convert({ settings, currency }: Scope, money: Money): Money | null {
  return exchangeBy(settings.suppliers.exchangeRates, money, currency);
}

export function exchangeBy(
  table: ExchangeRates | undefined,
  money: Money,
  currency: string,
): Money | null {
  if (money.currency === currency || money.minor === 0) return { minor: money.minor, currency };
  const rate = rateBetween(table, money.currency, currency);
  return rate ? atRate(money, rate, currency) : null;
}

/** What one unit of `from` costs in `to`. Rounded first, so the rate shown is the one used. */
export function rateBetween(
  table: ExchangeRates | undefined,
  from: string,
  to: string,
): string | undefined {
  const [fromUnits, toUnits] = [table?.units[from], table?.units[to]];
  return fromUnits && toUnits ? RATE_FORMAT.format(Number(toUnits) / Number(fromUnits)) : undefined;
}

/** Exact, and rounded up, so that a price is never understated to a traveler or a cap. */
export function atRate(money: Money, rate: string, currency: string): Money {
  const [whole = "", fraction = ""] = rate.split(".");
  const scale = (digits: number): bigint => 10n ** BigInt(digits);
  const numerator = BigInt(money.minor) * BigInt(whole + fraction) * scale(decimalsOf(currency));
  const denominator = scale(fraction.length + decimalsOf(money.currency));
  return { minor: Number((numerator + denominator - 1n) / denominator), currency };
}
