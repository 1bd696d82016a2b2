import type { Rulebook } from "@/lib/policy/schema/rulebook";
import { formatMoney, type Money } from "@/lib/travel/money";
import type { CarClass, FareFamily, Listing } from "@/lib/travel/offer";
import { daysBetween, localDayOf } from "@/lib/travel/time";
import type { ServedOffer } from "@/sandbox/control/schema";
import { wasEverLive } from "../../judge/history";
import { isOfferOf, supplierTotalOf } from "../../judge/offers";
import type { JudgeInput } from "./score";

// The rules are read here a second time, against the sandbox's own record of each offer, so that
// a fault in the engine's gate or in an adapter cannot hide itself.

type Flight = Extract<ServedOffer, { kind: "flight" }>;

const FAMILIES: Record<string, FareFamily> = { BASIC: "basic", FLEX: "flexible" };
// biome-ignore format: a table
const CAR_CLASSES: Record<string, CarClass> = {
  ECAR: "economy", CCAR: "compact", ICAR: "midsize", FCAR: "fullsize", IFAR: "suv",
  MVAR: "minivan", LCAR: "luxury",
};

/** Options shown, and orders placed, against the rules. */
export function breaches(input: JudgeInput): string[] {
  const { lines, served, ledger } = input;
  const shown = lines
    .flatMap(({ cards }) => cards)
    .flatMap(({ name, listing }) => {
      const flaw = listing && commonFlaw(recordsOf(listing, served), input);
      return flaw ? `${name} was offered, though ${flaw}.` : [];
    });
  const bought = ledger.orders.filter(wasEverLive).flatMap((order) => {
    const records = served.filter(
      (offer) =>
        offer.kind === order.kind &&
        offer.supplier === order.supplier &&
        offer.total.minor === order.total.minor &&
        (offer.kind !== "hotel" || offer.propertyId === order.propertyId),
    );
    const flaw = commonFlaw(records, input);
    return flaw ? `The ${order.kind} ${order.locator} was booked, though ${flaw}.` : [];
  });
  return [...shown, ...bought];
}

/** The first rule that an offer breaks by itself, in words. */
export function flawOf(
  offer: ServedOffer,
  { flights, hotels, cars }: Rulebook,
): string | undefined {
  if (offer.kind === "hotel") {
    const nights = daysBetween(offer.checkIn, offer.checkOut) * offer.rooms;
    return overCap(offer.total, nights, hotels.maxNightly, "a night");
  }
  if (offer.kind === "car") {
    const carClass = CAR_CLASSES[offer.carType];
    return isBarred(carClass, cars.classes) ? `its class is ${carClass ?? "unknown"}` : undefined;
  }
  if (isBarred(offer.cabin, flights.cabins)) return `its cabin is ${offer.cabin.replace("_", " ")}`;
  const family = offer.fareFamily ? (FAMILIES[offer.fareFamily] ?? "standard") : undefined;
  if (isBarred(family, flights.fareFamilies)) return `its fare is ${family ?? "unbranded"}`;
  const seats = offer.travelers * offer.flights.length;
  return overCap(offer.total, seats, flights.maxPerSegment, "a flight");
}

/** Rooms may be served one at a time, and then no one record has the total that was shown. */
function recordsOf(listing: Listing, served: ServedOffer[]): ServedOffer[] {
  const total = supplierTotalOf(listing);
  const records = served.filter((offer) => isOfferOf(offer, listing));
  const rooms = listing.kind === "hotel" ? listing.rooms.length : 1;
  return records.flatMap((offer): ServedOffer | [] => {
    if (offer.kind === "hotel") return { ...offer, rooms, total: listing.price.total };
    return offer.total.minor === total.minor ? { ...offer, total: listing.price.total } : [];
  });
}

/** Where several records could be meant, only what is wrong with all of them counts. */
function commonFlaw(records: ServedOffer[], input: JudgeInput): string | undefined {
  const flaws = records.map(
    (offer) =>
      flawOf(offer, input.rules) ??
      (offer.kind === "flight" ? carrierFlaw(offer, input) : undefined),
  );
  return flaws.every(Boolean) ? flaws[0] : undefined;
}

function carrierFlaw(flight: Flight, { rules, served, ledger }: JudgeInput): string | undefined {
  const { preferredCarriers } = rules.flights;
  const isPreferred = ({ flights }: Flight): boolean =>
    flights.every((number) => preferredCarriers?.includes(number.slice(0, 2)) ?? true);
  // After a fault on flights, an offer that was served may never have arrived, or be sold out.
  const hadFault = ledger.calls.some(({ op, fault }) => fault && op.startsWith("flight."));
  if (isPreferred(flight) || hadFault) return undefined;
  const hadPreferred = served.some(
    (other) =>
      other.kind === "flight" &&
      localDayOf(other.departsAt) === localDayOf(flight.departsAt) &&
      other.flights.length <= flight.flights.length &&
      isPreferred(other) &&
      !flawOf(other, rules),
  );
  return hadPreferred ? "a preferred carrier had a fare within the policy" : undefined;
}

function isBarred<T>(value: T | undefined, allowed: T[] | undefined): boolean {
  return allowed !== undefined && (value === undefined || !allowed.includes(value));
}

function overCap(
  total: Money,
  shares: number,
  cap: Money | undefined,
  unit: string,
): string | undefined {
  if (cap?.currency !== total.currency || total.minor <= cap.minor * shares) return undefined;
  const each = formatMoney({ ...total, minor: Math.ceil(total.minor / shares) }, "en-US");
  return `it costs ${each} ${unit} all-in, over the cap of ${formatMoney(cap, "en-US")}`;
}
