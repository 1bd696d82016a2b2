import { z } from "zod";
import { type Extra, MAX_BAGS_EACH } from "@/lib/travel/extra";
import type { Menu, Seat } from "@/lib/travel/extras/menu";
import { groupBy } from "@/lib/travel/group-by";
import type { FlightOffer } from "@/lib/travel/offer";
import { placesBySeniority } from "@/lib/travel/party";
import { type BagPiece, bagsFrom, orderedBags, placed, saleOf } from "../../extras";
import type { OrderedExtra, Read } from "../../outcomes";
import { lenientList, ok } from "../../parsing";
import { type Duffel, dataIn, failureIn, get, pathTo, saysGone, searchReader } from "../connection";
import { handleSchema } from "./offer";

// Duffel sells seats and bags as "services", which an order names by id.

const priced = { id: z.string(), total_amount: z.string(), total_currency: z.string() };

const elementSchema = z.object({
  type: z.string(),
  designator: z.string().nullish(),
  name: z.string().nullish(),
  available_services: lenientList(z.object({ ...priced, passenger_id: z.string() })).catch([]),
});
type Element = z.infer<typeof elementSchema>;

const rowSchema = z.object({ sections: z.array(z.object({ elements: z.array(elementSchema) })) });

const seatMapsSchema = z.array(
  z.object({ segment_id: z.string(), cabins: z.array(z.object({ rows: z.array(rowSchema) })) }),
);

const covers = { passenger_ids: z.array(z.string()), segment_ids: z.array(z.string()) };

const bagServiceSchema = z.object({
  ...priced,
  ...covers,
  type: z.literal("baggage"),
  maximum_quantity: z.int().min(0),
  metadata: z.object({ type: z.literal("checked"), maximum_weight_kg: z.number().nullish() }),
});

const offerSchema = z.object({ available_services: lenientList(bagServiceSchema) });

export const orderedServicesSchema = lenientList(
  z.object({
    ...covers,
    type: z.string(),
    quantity: z.int().min(0),
    metadata: z.object({ designator: z.string().nullish() }).nullish(),
  }),
).catch([]);

/** The offer's passengers by their place in the party, and its flights in order. */
function idsOf(offer: FlightOffer): { offerId: string; passengers: string[]; segments: string[] } {
  const { offerId, passengerIds, segmentIds = [] } = handleSchema.parse(offer.handle);
  const places = placesBySeniority(offer.party);
  const passengers = places.map((_, place) => passengerIds[places.indexOf(place)] ?? "");
  return { offerId, passengers, segments: segmentIds };
}

export async function seatMaps(
  duffel: Duffel,
  offer: FlightOffer,
): Promise<Read<Menu["seatMaps"]>> {
  const query = new URLSearchParams({ offer_id: idsOf(offer).offerId });
  const reply = await searchReader(duffel).read(get(`/air/seat_maps?${query}`));
  if (reply.kind === "failed") return reply;
  if (saysGone(reply.value)) return ok([]);
  const maps = seatMapsFrom(dataIn(reply.value), offer);
  return maps ? ok(maps) : failureIn(reply.value);
}

function seatMapsFrom(data: unknown, offer: FlightOffer): Menu["seatMaps"] | undefined {
  const { passengers, segments } = idsOf(offer);
  const seatOf = (element: Element, isExit: boolean): Omit<Seat, "position"> | null => {
    const { designator: name, available_services: services } = element;
    if (!name) return null;
    const sales = passengers.map((id) => {
      const service = services.find(({ passenger_id }) => passenger_id === id);
      const price = { amount: service?.total_amount, currency: service?.total_currency };
      return saleOf(offer, price, service?.id);
    });
    const hasLegroom = isExit || /leg ?room/i.test(element.name ?? "");
    return { name, sales, ...(isExit && { isExit }), ...(hasLegroom && { hasLegroom }) };
  };
  return seatMapsSchema.safeParse(data).data?.flatMap(({ segment_id, cabins }) => {
    const all = cabins.flatMap(({ rows }) =>
      rows.map(({ sections }) => sections.map(({ elements }) => elements)),
    );
    const rows = all.flatMap((sections, at) => {
      // The exit is drawn as a row of its own, ahead of the seats that are at it.
      const isExit = all[at - 1]?.flat().some(({ type }) => type === "exit_row") ?? false;
      const seats = sections.map((elements) => elements.map((it) => seatOf(it, isExit)));
      return seats.flat().some(Boolean) ? [placed(seats)] : [];
    });
    const segment = segments.indexOf(segment_id);
    return segment >= 0 && rows.length > 0 ? { segment, rows } : [];
  });
}

export async function bags(duffel: Duffel, offer: FlightOffer): Promise<Read<Menu["bags"]>> {
  const path = `${pathTo("/air/offers", idsOf(offer).offerId)}?return_available_services=true`;
  const reply = await searchReader(duffel).read(get(path));
  if (reply.kind === "failed") return reply;
  if (saysGone(reply.value)) return ok([]);
  const found = bagsOnOffer(dataIn(reply.value), offer);
  return found ? ok(found) : failureIn(reply.value);
}

function bagsOnOffer(data: unknown, offer: FlightOffer): Menu["bags"] | undefined {
  const { passengers, segments } = idsOf(offer);
  const services = offerSchema.safeParse(data).data?.available_services;
  const pieces = services?.flatMap((service): BagPiece[] => {
    const price = { amount: service.total_amount, currency: service.total_currency };
    const sale = saleOf(offer, price, service.id);
    const traveler = passengers.indexOf(service.passenger_ids[0] ?? "");
    if (!sale || traveler < 0) return [];
    return Array.from({ length: Math.min(service.maximum_quantity, MAX_BAGS_EACH) }, () => ({
      ...sale,
      traveler,
      segments: service.segment_ids.map((id) => segments.indexOf(id)),
      weightKg: service.metadata.maximum_weight_kg ?? undefined,
    }));
  });
  return (
    pieces &&
    bagsFrom(
      offer,
      pieces.toSorted((a, b) => a.total.minor - b.total.minor),
    )
  );
}

export function servicesFor(
  extras: Extra[] | undefined,
): { id: string; quantity: number }[] | undefined {
  if (!extras) return undefined;
  const ids = groupBy(
    extras.flatMap(({ handle = [] }) => handle),
    (id) => id,
  );
  return [...ids].map(([id, { length }]) => ({ id, quantity: length }));
}

/** `passengerIds` are in the manifest's order. */
export function extrasInOrder(
  services: z.infer<typeof orderedServicesSchema>,
  segmentIds: string[],
  passengerIds: string[],
): OrderedExtra[] {
  const seats = services.flatMap(({ type, metadata, segment_ids: [id = ""] }): OrderedExtra[] =>
    type === "seat" && metadata?.designator
      ? [{ type, segment: segmentIds.indexOf(id), seat: metadata.designator }]
      : [],
  );
  const piecesOn = (passenger: string, segment: string): number =>
    services
      .filter((it) => it.type === "baggage" && it.passenger_ids.includes(passenger))
      .filter((it) => it.segment_ids.includes(segment))
      .reduce((count, { quantity }) => count + quantity, 0);
  const checked = passengerIds.flatMap((passenger, position) =>
    orderedBags(
      position,
      segmentIds.map((segment) => piecesOn(passenger, segment)),
    ),
  );
  return [...seats, ...checked];
}
