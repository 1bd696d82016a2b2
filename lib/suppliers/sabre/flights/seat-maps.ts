import { z } from "zod";
import type { Menu, Seat } from "@/lib/travel/extras/menu";
import { zero } from "@/lib/travel/money";
import type { FlightOffer } from "@/lib/travel/offer";
import { seatedCount } from "@/lib/travel/party";
import { placed, traitsOf } from "../../extras";
import { flyerTypesOf } from "../../flyers";
import type { Read } from "../../outcomes";
import { failed, lenientList, ok } from "../../parsing";
import { gatewayFailureIn, type Sabre } from "../connection";
import { handleSchema } from "./handle";
import { PASSENGER_CODES } from "./requests";

// Only free seats are offered. A paid one needs a document of its own, and the call that gives
// its codes is not among Sabre's published REST APIs. The same goes for bags.

const FREE = "F";

const seatSchema = z.object({
  column: z.string(),
  occupationStatusCode: z.string().optional(),
  characteristics: lenientList(z.object({ code: z.string() })),
  offerItemRefIDs: z.array(z.string()).default([]),
});
type RawSeat = z.infer<typeof seatSchema>;

const columnSchema = z.object({ id: z.string(), position: z.string().optional() });

const compartmentSchema = z.object({
  cabinLayout: z.object({ columns: z.array(columnSchema) }),
  seatRows: z.array(z.object({ row: z.int(), seats: z.array(seatSchema) })),
});

const freeItemSchema = z.object({
  offerItemID: z.string(),
  unitPrice: z.object({ totalAmount: z.object({ amount: z.literal(0) }) }),
});

const replySchema = z.object({
  errors: z.array(z.unknown()).default([]),
  response: z
    .object({
      aLaCarteOffer: z.object({ aLaCarteOfferItems: lenientList(freeItemSchema) }).optional(),
      seatMaps: z.array(
        z.object({
          paxSegmentRefID: z.string(),
          sellable: z.boolean().default(true),
          cabinCompartments: lenientList(compartmentSchema),
        }),
      ),
    })
    .optional(),
});

const segmentIdOf = (index: number): string => `segment-${index + 1}`;

export async function seatMaps(
  { gateway, limits }: Sabre,
  offer: FlightOffer,
): Promise<Read<Menu["seatMaps"]>> {
  const call = { method: "POST", path: "/v1/offers/getseats", body: seatsRequest(offer) } as const;
  const reply = await gateway.within(limits.searchMs).read(call);
  if (reply.kind === "failed") return reply;
  const { response, errors = [] } = replySchema.safeParse(reply.value.body).data ?? {};
  if (!response)
    return errors.length > 0 ? failed("supplier_error") : gatewayFailureIn(reply.value);

  const freeItems = response.aLaCarteOffer?.aLaCarteOfferItems.map((it) => it.offerItemID) ?? [];
  const ids = handleSchema
    .parse(offer.handle)
    .slices.flat()
    .map((_, at) => segmentIdOf(at));
  return ok(
    response.seatMaps.flatMap(({ paxSegmentRefID, sellable, cabinCompartments }) => {
      const rows = cabinCompartments.flatMap(({ cabinLayout, seatRows }) =>
        seatRows.map(({ row, seats }) =>
          placed(
            sectionsOf(cabinLayout.columns).map((section) =>
              section.map((id) => {
                const seat = seats.find(({ column }) => column === id);
                return seat ? seatOf(row, seat, freeItems, offer) : null;
              }),
            ),
          ),
        ),
      );
      const segment = ids.indexOf(paxSegmentRefID);
      return sellable && segment >= 0 && rows.length > 0 ? { segment, rows } : [];
    }),
  );
}

/** An aisle runs between two columns that are both at one. */
function sectionsOf(columns: z.infer<typeof columnSchema>[]): string[][] {
  const sections: string[][] = [];
  for (const [at, { id, position }] of columns.entries()) {
    const isAcross = position === "A" && columns[at - 1]?.position === "A";
    // Two aisle seats may also be a pair between two aisles.
    const last = sections.at(-1);
    if (last && !(isAcross && last.length > 1)) last.push(id);
    else sections.push([id]);
  }
  return sections;
}

function seatOf(
  row: number,
  seat: RawSeat,
  freeItems: string[],
  { party, price }: FlightOffer,
): Omit<Seat, "position"> {
  const codes = seat.characteristics.map(({ code }) => code);
  const known = { name: `${row}${seat.column}`, ...traitsOf(codes) };
  if (seat.occupationStatusCode !== FREE) return { ...known, sales: [] };
  const items = seat.offerItemRefIDs;
  const isCharged =
    items.length > 0 ? items.some((id) => !freeItems.includes(id)) : codes.includes("CH");
  if (isCharged) return { ...known, barred: "supplier", sales: [] };
  const sales = Array.from({ length: seatedCount(party) }, (_, place) =>
    known.isExit && place >= party.adults ? null : { total: zero(price.total.currency) },
  );
  return { ...known, sales };
}

function seatsRequest({ handle, party, price }: FlightOffer): object {
  const end = (locationCode: string, at: string): object => ({
    locationCode,
    aircraftScheduledDate: { date: at.slice(0, 10) },
  });
  const paxSegments = handleSchema
    .parse(handle)
    .slices.flat()
    .map((flight, at) => ({
      paxSegmentId: segmentIdOf(at),
      departure: end(flight.from, flight.departsAt),
      arrival: end(flight.to, flight.arrivesAt),
      marketingCarrierInfo: {
        bookingCode: flight.bookingClass,
        carrierCode: flight.carrier,
        carrierFlightNumber: String(flight.number),
      },
    }));
  return {
    requestType: "payload",
    request: {
      paxSegmentRefIds: paxSegments.map(({ paxSegmentId }) => paxSegmentId),
      originDest: { paxJourney: { paxSegments } },
      paxes: flyerTypesOf(party)
        .filter((type) => type !== "lap_infant")
        .map((type, at) => ({ paxID: `pax-${at + 1}`, ptc: PASSENGER_CODES[type] })),
      currency: price.total.currency,
    },
  };
}
