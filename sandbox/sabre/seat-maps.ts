import { z } from "zod";
import { rowsOf, type Seat, type SeatRow } from "../flights/cabins";
import { identifyFare } from "../flights/shop";
import { strikeExtras } from "../orders/extras";
import { first, last } from "../support/lists";
import { decimal, sellingCurrency } from "../support/money";
import { passengerCodeSchema, travelerTypeOf } from "./codes";
import { sabreEndpoint } from "./protocol";

const POSITION_CODES = { window: "W", middle: "9", aisle: "A" } as const;

const endSchema = z.object({
  locationCode: z.string(),
  aircraftScheduledDate: z.object({ date: z.iso.date() }),
});

const segmentSchema = z.object({
  paxSegmentId: z.string(),
  departure: endSchema,
  arrival: endSchema,
  marketingCarrierInfo: z.object({
    bookingCode: z.string(),
    carrierCode: z.string(),
    carrierFlightNumber: z.string(),
  }),
});

const requestSchema = z.object({
  requestType: z.literal("payload"),
  request: z.object({
    paxSegmentRefIds: z.array(z.string()),
    originDest: z.object({ paxJourney: z.object({ paxSegments: z.array(segmentSchema).min(1) }) }),
    paxes: z.array(z.object({ paxID: z.string(), ptc: passengerCodeSchema })).min(1),
    currency: z.string().optional(),
  }),
});

const failure = (descriptionText: string): Response =>
  Response.json({ errors: [{ descriptionText }] });

const offerItemIdOf = ({ priceMinor }: Seat): string => `item-${priceMinor}`;

function seatOf(seat: Seat): object {
  const codes = [POSITION_CODES[seat.position], ...(seat.priceMinor > 0 ? ["CH"] : [])];
  return {
    column: seat.letter,
    occupationStatusCode: seat.isTaken ? "T" : "F",
    characteristics: [...codes, ...(seat.isExit ? ["E", "L"] : [])].map((code) => ({ code })),
    ...(seat.priceMinor > 0 && { offerItemRefIDs: [offerItemIdOf(seat)] }),
  };
}

function compartmentOf(rows: SeatRow[]): object {
  const span = { firstRow: first(rows).number, lastRow: last(rows).number };
  const columns = first(rows)
    .sections.flat()
    .map(({ letter, position }) => ({ id: letter, position: POSITION_CODES[position] }));
  return {
    ...span,
    cabinLayout: { columns, rows: span },
    seatRows: rows.map(({ number, sections }) => ({
      row: number,
      seats: sections.flat().map(seatOf),
    })),
  };
}

export const getSeats = sabreEndpoint(
  { providerFailure: () => failure("The seat map is not available.") },
  {
    purpose: "flight.extras",
    input: requestSchema,
    answer({ world, fault }, { request }) {
      const { paxSegments } = request.originDest.paxJourney;
      const currency = sellingCurrency(request.currency);
      const fare = identifyFare(world, {
        supplier: "sabre",
        currency,
        party: request.paxes.map(({ ptc }) => travelerTypeOf(ptc)),
        bookingClasses: paxSegments.map((each) => each.marketingCarrierInfo.bookingCode),
        slices: paxSegments.map(({ departure, arrival, marketingCarrierInfo: sold }) => [
          {
            carrier: sold.carrierCode,
            number: Number(sold.carrierFlightNumber),
            from: departure.locationCode,
            to: arrival.locationCode,
            date: departure.aircraftScheduledDate.date,
          },
        ]),
      });
      if (!fare) return failure("No such flight or class.");
      strikeExtras(world, fare, fault?.do);

      const maps = fare.slices
        .flat()
        .map((flight, at) => ({ id: paxSegments[at]?.paxSegmentId ?? "", flight }))
        .filter(({ id }) => request.paxSegmentRefIds.includes(id))
        .map(({ id, flight }) => ({ id, rows: rowsOf(world, fare, flight) }));
      const charged = maps
        .flatMap(({ rows }) => rows.flatMap(({ sections }) => sections.flat()))
        .filter(({ priceMinor }) => priceMinor > 0);
      const prices = new Map(charged.map((seat) => [offerItemIdOf(seat), seat.priceMinor]));
      const aLaCarteOfferItems = [...prices].map(([offerItemID, minor]) => ({
        offerItemID,
        unitPrice: {
          totalAmount: { amount: Number(decimal(minor, currency)), currencyCode: currency },
        },
        eligibility: { paxRefIDs: request.paxes.map(({ paxID }) => paxID) },
      }));
      const ownerCode = first(paxSegments).marketingCarrierInfo.carrierCode;
      return Response.json({
        response: {
          ...(prices.size > 0 && {
            aLaCarteOffer: { offerId: "seats", ownerCode, aLaCarteOfferItems },
          }),
          seatMaps: maps.map(({ id, rows }) => ({
            paxSegmentRefID: id,
            sellable: true,
            cabinCompartments: [compartmentOf(rows)],
          })),
        },
      });
    },
  },
);
