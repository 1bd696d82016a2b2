import { z } from "zod";
import type { ExchangeRates } from "@/lib/platform/supplier-settings";
import type { Sale } from "@/lib/travel/extras/menu";
import { extrasOf, withExtras, withoutExtras } from "@/lib/travel/extras/price";
import { type Money, moneySchema, subtract } from "@/lib/travel/money";
import { listingSchema, type Offer, type Price, type Terms } from "@/lib/travel/offer";
import { atRate, rateBetween } from "../exchange-rates";
import { totalOf } from "../prices";

export type Conversion = { currency: string; table: ExchangeRates | undefined };

const [flightListingSchema] = listingSchema.options;

/** A converted offer's handle keeps all that conversion changed, to give back to its adapter. */
const keptSchema = z.object({
  native: flightListingSchema.pick({ price: true, terms: true }).extend({
    handle: z.custom<Offer["handle"]>(),
    perTraveler: moneySchema.optional(),
    commission: moneySchema.optional(),
  }),
});

/**
 * The offer in the organization's currency, or as it is where there is no rate. Its orders are
 * converted one by one, so that they add up to it however the rounding falls.
 */
export function converted<O extends Offer>(
  offer: O,
  { currency, table }: Conversion,
  ordersOf: (offer: O) => O[] = (whole) => [whole],
): O {
  const { price, terms, handle, commission } = offer;
  if (price.total.currency === currency) return offer;
  const rate = rateBetween(table, price.total.currency, currency);
  if (!table || !rate) return offer;
  const exchange = (money: Money): Money => atRate(money, rate, currency);
  const prices = ordersOf(offer).map((order) => convertedPrice(order.price, exchange));
  const conversion = { original: price.total, rate, asOf: table.asOf, source: table.source };
  const share = offer.kind === "flight" && { perTraveler: offer.perTraveler };
  return {
    ...offer,
    price: { ...totalOf(prices, currency), conversion },
    terms: convertedTerms(terms, exchange),
    ...(share && { perTraveler: exchange(share.perTraveler) }),
    ...(commission && { commission: exchange(commission) }),
    handle: { native: { price, terms, handle, ...share, ...(commission && { commission }) } },
  };
}

/** The offer as its supplier made it. */
export function native<O extends Offer>(offer: O): O {
  if (!offer.price.conversion) return offer;
  const fare = { ...withoutExtras(offer), ...keptSchema.parse(offer.handle).native };
  const extras = extrasOf(offer).map(({ original, ...extra }) => ({
    ...extra,
    total: original ?? extra.total,
  }));
  return withExtras(fare, extras);
}

/** A seat or a bag at its fare's rate. Each is converted alone, so that the total is their sum. */
export function convertedSale<S extends Sale>(sale: S, { price }: Offer): S {
  if (!price.conversion) return sale;
  return {
    ...sale,
    total: atRate(sale.total, price.conversion.rate, price.total.currency),
    original: sale.total,
  };
}

/** Each line is the step between two converted running totals, so that no minor unit is made. */
function convertedPrice(price: Price, exchange: (money: Money) => Money): Price {
  const upTo = (count: number): Money => {
    const minor = price.lines.slice(0, count).reduce((sum, { amount }) => sum + amount.minor, 0);
    return exchange({ minor, currency: price.total.currency });
  };
  const [total, dueNow] = [exchange(price.total), exchange(price.dueNow)];
  const lines = price.lines.map(({ kind }, at) => ({
    kind,
    amount: subtract(upTo(at + 1), upTo(at)),
  }));
  return { ...price, total, dueNow, dueLater: subtract(total, dueNow), lines };
}

function convertedTerms(terms: Terms, exchange: (money: Money) => Money): Terms {
  const { cancellation } = terms;
  if (cancellation.kind !== "refundable" || !cancellation.penalty) return terms;
  return {
    ...terms,
    cancellation: { ...cancellation, penalty: exchange(cancellation.penalty) },
  };
}
