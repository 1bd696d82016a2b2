import type { Scope } from "@/lib/platform/scope";
import { SANDBOX_RATES } from "@/lib/platform/supplier-settings";
import { convert, exchangeBy } from "@/lib/suppliers/exchange-rates";
import type { Money } from "@/lib/travel/money";
import { DEFAULT_RULES } from "./default-rules";
import { type Rulebook, rulebookSchema } from "./schema/rulebook";

/**
 * A revision's rules, or with none the default, in the currency of the organization's prices.
 * A saved cap for which there is no rate keeps its currency, and so fails every offer.
 */
export function rulesOf(scope: Scope, revision?: { rules: unknown } | null): Rulebook {
  const rules = revision ? rulebookSchema.parse(revision.rules) : DEFAULT_RULES;
  const { flights, hotels, tripBudget } = rules;
  const local = (cap: Money): Money =>
    convert(scope, cap) ?? (revision ? null : roughly(cap, scope.currency)) ?? cap;
  const withFareCap = <T extends { maxPerSegment?: Money }>(limits: T): T => ({
    ...limits,
    maxPerSegment: limits.maxPerSegment && local(limits.maxPerSegment),
  });
  return {
    ...rules,
    flights: {
      ...withFareCap(flights),
      longFlights: flights.longFlights?.map(withFareCap),
      maxSeatFee: flights.maxSeatFee && local(flights.maxSeatFee),
    },
    hotels: {
      maxNightly: hotels.maxNightly && local(hotels.maxNightly),
      cities: hotels.cities?.map((city) => ({ ...city, maxNightly: local(city.maxNightly) })),
    },
    tripBudget: tripBudget && local(tripBudget),
  };
}

/** The default caps are only a starting point, so they need no true rate: $600 becomes £470. */
function roughly(cap: Money, currency: string): Money | null {
  const exact = exchangeBy(SANDBOX_RATES, cap, currency);
  return exact && { minor: Number(exact.minor.toPrecision(2)), currency };
}
