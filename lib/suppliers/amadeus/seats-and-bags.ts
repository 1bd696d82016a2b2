import { z } from "zod";
import { bagsAmong, seatsAmong } from "@/lib/travel/extra";
import type { Menu, Seat } from "@/lib/travel/extras/menu";
import { groupBy } from "@/lib/travel/group-by";

import { subtract } from "@/lib/travel/money";
import type { FlightOffer } from "@/lib/travel/offer";
import { placesBySeniority, seatedCount } from "@/lib/travel/party";
import { type BagPiece, bagsFrom, placed, saleOf, traitsOf } from "../extras";
import type { Reader } from "../http/gateway";
import { unsentFor } from "../order-checks";
import type { OrderWrite, Read } from "../outcomes";
import { lenientList, ok, UNREADABLE } from "../parsing";
import { failureIn, hasIssue, issuesIn } from "./gateway";
import { type RawOffer, readOffer } from "./offer";
import { AS_GET, pricedOfferIn, pricingCall } from "./shopping";

const NO_SEAT_MAP = 4926;

const handleSchema = z.looseObject({
  itineraries: z.array(z.looseObject({ segments: z.array(z.looseObject({ id: z.string() })) })),
  travelerPricings: z.array(
    z.looseObject({
      travelerId: z.string(),
      fareDetailsBySegment: z.array(z.looseObject({ segmentId: z.string() })),
    }),
  ),
});

const seatSchema = z.object({
  number: z.string(),
  characteristicsCodes: z.array(z.string()).default([]),
  coordinates: z.object({ x: z.int().min(0), y: z.int().min(0).max(20) }),
  travelerPricing: lenientList(
    z.object({
      travelerId: z.string(),
      seatAvailabilityStatus: z.literal("AVAILABLE"),
      price: z.object({ currency: z.string().optional(), total: z.string() }).optional(),
    }),
  ),
});
type RawSeat = z.infer<typeof seatSchema>;

const seatMapsReply = z.object({
  data: z.array(
    z.object({
      segmentId: z.string(),
      decks: lenientList(z.object({ seats: lenientList(seatSchema) })),
    }),
  ),
});

const bagSchema = z.object({
  quantity: z.int().min(1),
  price: z.object({ amount: z.string(), currencyCode: z.string() }),
  segmentIds: z.array(z.string()),
  travelerIds: z.array(z.string()),
});

const bagsReply = z.object({
  data: z.looseObject({}),
  included: z.object({ bags: z.record(z.string(), z.unknown()).optional() }).optional(),
});

/** The offer's travelers by their place in the party, and its flights in order. */
function idsOf({ handle, party }: FlightOffer): { travelers: string[]; segments: string[] } {
  const { itineraries, travelerPricings } = handleSchema.parse(handle);
  // The search numbered them in order of seniority.
  const ids = travelerPricings
    .map(({ travelerId }) => travelerId)
    .sort((a, b) => Number(a) - Number(b));
  const places = placesBySeniority(party);
  return {
    travelers: places.map((_, place) => ids[places.indexOf(place)] ?? ""),
    segments: itineraries.flatMap(({ segments }) => segments.map(({ id }) => id)),
  };
}

export async function seatMaps(
  reader: Reader,
  offer: FlightOffer,
): Promise<Read<Menu["seatMaps"]>> {
  const body = { data: [offer.handle] };
  const reply = await reader.read({
    method: "POST",
    path: "/v1/shopping/seatmaps",
    headers: AS_GET,
    body,
  });
  if (reply.kind === "failed") return reply;
  if (hasIssue(reply.value, [NO_SEAT_MAP])) return ok([]);
  const maps = seatMapsFrom(reply.value.body, offer);
  return maps ? ok(maps) : failureIn(reply.value);
}

function seatMapsFrom(body: unknown, offer: FlightOffer): Menu["seatMaps"] | undefined {
  const { travelers, segments } = idsOf(offer);
  const seatOf = ({
    number,
    characteristicsCodes: codes,
    travelerPricing,
  }: RawSeat): Omit<Seat, "position"> => ({
    name: number,
    ...traitsOf(codes),
    sales: travelers.slice(0, seatedCount(offer.party)).map((id) => {
      const pricing = travelerPricing.find(({ travelerId }) => travelerId === id);
      // A chargeable seat that names no price is not free.
      const amount = pricing && (pricing.price?.total ?? (codes.includes("CH") ? undefined : 0));
      return saleOf(offer, { amount, currency: pricing?.price?.currency });
    }),
  });
  return seatMapsReply.safeParse(body).data?.data.flatMap(({ segmentId, decks }) => {
    const rows = decks
      .flatMap(({ seats }) => rowsOf(seats))
      .map((row) => placed(row.map((section) => section.map((seat) => seat && seatOf(seat)))));
    const segment = segments.indexOf(segmentId);
    return segment >= 0 && rows.length > 0 ? { segment, rows } : [];
  });
}

/** Seats come as points on a grid, in which an aisle is a column that has none. */
function rowsOf(seats: RawSeat[]): (RawSeat | null)[][][] {
  const columns = [...new Set(seats.map(({ coordinates }) => coordinates.y))].sort((a, b) => a - b);
  const sections = [...groupBy(columns, (y, at) => y - at).values()];
  return [...groupBy(seats, ({ coordinates }) => coordinates.x)]
    .sort(([a], [b]) => a - b)
    .map(([, row]) =>
      sections.map((section) =>
        section.map((y) => row.find((it) => it.coordinates.y === y) ?? null),
      ),
    );
}

/** Each entry is the price of so many bags together, so one more costs the step up to it. */
export async function bags(reader: Reader, offer: FlightOffer): Promise<Read<Menu["bags"]>> {
  const reply = await reader.read(pricingCall(offer.handle, "?include=bags"));
  if (reply.kind === "failed") return reply;
  const listed = bagsReply.safeParse(reply.value.body).data;
  if (!listed) return failureIn(reply.value);
  const entries = lenientList(bagSchema).parse(Object.values(listed.included?.bags ?? {}));
  const { travelers, segments } = idsOf(offer);
  const pieces = travelers.slice(0, seatedCount(offer.party)).flatMap((id, traveler) => {
    const own = entries.filter(({ travelerIds }) => travelerIds.includes(id));
    return [...groupBy(own, ({ segmentIds }) => segmentIds.join()).values()].flatMap((alike) => {
      const steps: BagPiece[] = [];
      let paid = { ...offer.price.total, minor: 0 };
      for (const { quantity, price, segmentIds } of alike.toSorted(
        (a, b) => a.quantity - b.quantity,
      )) {
        const sale = saleOf(offer, { amount: price.amount, currency: price.currencyCode });
        if (!sale || quantity !== steps.length + 1 || sale.total.minor < paid.minor) continue;
        const covered = segmentIds.map((it) => segments.indexOf(it));
        steps.push({ traveler, segments: covered, total: subtract(sale.total, paid) });
        paid = sale.total;
      }
      return steps;
    });
  });
  return ok(bagsFrom(offer, pieces));
}

/**
 * Amadeus takes an order only for an offer that it has priced with its seats and bags. It may
 * leave out one that has gone, which the order then shows.
 */
export async function pricedWithExtras(
  reader: Reader,
  offer: FlightOffer,
): Promise<{ kind: "priced"; handle: RawOffer } | OrderWrite> {
  const reply = await reader.read(pricingCall(withServices(offer)));
  if (reply.kind === "failed") return unsentFor(reply);
  const handle = pricedOfferIn(reply.value);
  const fresh = handle === undefined ? null : readOffer(handle, offer.party);
  if (!fresh && issuesIn(reply.value).length === 0) return unsentFor(UNREADABLE);
  if (fresh && fresh.price.total.minor <= offer.price.total.minor)
    return { kind: "priced", handle: fresh.handle };
  // If it is the fare itself that has gone or risen, pricing it again will show that.

  return { kind: "rejected", reason: "extras_gone" };
}

function withServices(offer: FlightOffer): object {
  const handle = handleSchema.parse(offer.handle);
  const { travelers, segments } = idsOf(offer);
  const travelerPricings = handle.travelerPricings.map((pricing) => {
    const own = offer.extras?.filter(({ traveler }) => travelers[traveler] === pricing.travelerId);
    const quantity = bagsAmong(own).length;
    const fareDetailsBySegment = pricing.fareDetailsBySegment.map((details) => {
      const number = seatsAmong(own).find(
        ({ segment }) => segments[segment] === details.segmentId,
      )?.seat;
      const additionalServices = {
        ...(number && { chargeableSeat: { number } }),
        ...(quantity > 0 && { chargeableCheckedBags: { quantity } }),
      };
      return number || quantity > 0 ? { ...details, additionalServices } : details;
    });
    return { ...pricing, fareDetailsBySegment };
  });
  return { ...handle, travelerPricings };
}
