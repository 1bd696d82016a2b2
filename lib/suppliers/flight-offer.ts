import { airlineName } from "@/lib/travel/airlines";
import { type Money, subtract } from "@/lib/travel/money";
import {
  type FlightOffer,
  type Price,
  type Segment,
  type SupplierName,
  segmentsOf,
  type Terms,
} from "@/lib/travel/offer";
import type { Party } from "@/lib/travel/party";
import { HOUR_MS, type Instant, localDayOf } from "@/lib/travel/time";
import { fareFamilyOf } from "./fare-family";
import { flyerTypesOf } from "./flyers";
import { inTitleCase, isComplete, isFilled } from "./parsing";
import { priceFrom } from "./prices";

/** A flight and the fare that it is sold on, as far as the supplier says. */
export type SoldSegment = Segment & {
  bookingClass: string | undefined;
  brand: string | undefined;
  checkedBags: number | undefined;
};

type Sale = {
  supplier: SupplierName;
  slices: SoldSegment[][];
  party: Party;
  total: Money;
  taxes: Money;
  fees: Money;
  /** Each traveler's total, or each kind of traveler's. */
  travelerTotals: Money[];
  terms: Omit<Terms, "payment">;
  canHold: boolean;
  handle: FlightOffer["handle"];
};

/** Any supplier's fare in the one offer shape. Null if it does not add up. */
export function flightOfferOf(sale: Sale): FlightOffer | null {
  const sold = sale.slices.flat();
  const slices = sale.slices.map((slice) => {
    const segments = slice.map(withoutFare);
    return isFilled(segments) ? { segments } : null;
  });
  const price = priceOf(sale);
  if (!isComplete(slices) || !isFilled(slices) || !price) return null;
  const brands = sold.map((segment) => segment.brand);
  const bags = sold.map((segment) => segment.checkedBags);
  return {
    kind: "flight",
    supplier: sale.supplier,
    key: keyOf(sale),
    handle: sale.handle,
    price,
    terms: { payment: "prepay", ...sale.terms },
    slices,
    party: sale.party,
    perTraveler: dearestOf(sale),
    fareFamily: fareFamilyOf(brands),
    fareName: isComplete(brands) ? [...new Set(brands)].map(inTitleCase).join(" / ") : null,
    checkedBags: isComplete(bags) ? Math.min(...bags) : null,
    canHold: sale.canHold,
  };
}

/** The offer at its checked price, keeping what the check left unsaid. Null if it is another. */
export function asChecked(offer: FlightOffer, fresh: FlightOffer): FlightOffer | null {
  const [before, after] = [segmentsOf(offer), segmentsOf(fresh)];
  const isOtherFamily =
    fresh.fareFamily && offer.fareFamily && fresh.fareFamily !== offer.fareFamily;
  if (after.map(flightName).join() !== before.map(flightName).join() || isOtherFamily) return null;
  for (const [position, segment] of after.entries()) {
    const cabin = before[position]?.cabin ?? null;
    if (cabin && segment.cabin && cabin !== segment.cabin) return null;
    segment.cabin ??= cabin;
    const { operator, stops } = before[position] ?? {};
    if (operator) segment.operator ??= operator;
    if (stops) segment.stops ??= stops;
  }
  const { cancellation } = fresh.terms.cancellation.kind === "unknown" ? offer.terms : fresh.terms;
  return {
    ...fresh,
    key: offer.key,
    terms: { ...fresh.terms, cancellation },
    fareFamily: offer.fareFamily ?? fresh.fareFamily,
    fareName: offer.fareName ?? fresh.fareName,
    checkedBags: fresh.checkedBags ?? offer.checkedBags,
  };
}

/** Who flies a segment and how often it lands on the way, each only where it is news. */
export function operationOf(
  carrier: string,
  operating: { carrier?: string | null; name?: string | null },
  stops = 0,
): Pick<Segment, "operator" | "stops"> {
  const code = operating.carrier ?? undefined;
  const name = operating.name ?? (code && airlineName(code));
  return {
    ...(name && code !== carrier && { operator: { carrier: code, name } }),
    ...(stops > 0 && { stops }),
  };
}

/** A coupon that is checked in cannot be voided, and an hour before departure it will be. */
export function checkInCloses(departsAt: Instant): Instant {
  return new Date(Date.parse(departsAt) - HOUR_MS).toISOString();
}

function withoutFare({ bookingClass, brand, checkedBags, ...segment }: SoldSegment): Segment {
  return segment;
}

function flightName({ carrier, flightNumber, departure, arrival }: Segment): string {
  const route = `${departure.airport}-${arrival.airport}`;
  return `${carrier}${flightNumber}:${route}:${localDayOf(departure.at)}`;
}

/** A brand's booking class moves with its price, so the class counts only where there is none. */
function keyOf({ supplier, slices, party }: Sale): string {
  const flights = slices
    .flat()
    .map((sold) => `${flightName(sold)}:${sold.cabin}:${sold.brand ?? sold.bookingClass}`);
  return [supplier, ...flights, flyerTypesOf(party).join()].join("|");
}

function priceOf({ total, taxes, fees }: Sale): Price | null {
  const base = subtract(subtract(total, taxes), fees);
  if (total.minor === 0 || [base, taxes, fees].some(({ minor }) => minor < 0)) return null;
  return priceFrom({ base, taxes, fees }, total);
}

/** Fees on the whole order are shared among those who have a seat. */
function dearestOf({ travelerTotals, fees, total, party }: Sale): Money {
  const seats = party.adults + party.childAges.length;
  const dearest = Math.max(...travelerTotals.map(({ minor }) => minor));
  return { minor: dearest + Math.ceil(fees.minor / seats), currency: total.currency };
}
