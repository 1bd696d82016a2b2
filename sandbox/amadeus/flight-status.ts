import { z } from "zod";
import { arrivalOf, departureOf, type Flight } from "../flights/schedule";
import { isoDuration, type WallTime } from "../support/time";
import { amadeusEndpoint, reply } from "./protocol";

const querySchema = z.object({
  carrierCode: z.string().min(2).max(3),
  flightNumber: z.string().regex(/^\d{1,4}$/),
  scheduledDepartureDate: z.iso.date(),
});

function timingsOf(qualifier: string, scheduled: WallTime, lateMinutes: number): object {
  const value = `${scheduled.date}T${scheduled.time.slice(0, 5)}${scheduled.offset}`;
  const delays = lateMinutes > 0 ? [{ duration: isoDuration(lateMinutes) }] : undefined;
  return { timings: [{ qualifier, value, delays }] };
}

function datedFlightOf(flight: Flight, lateMinutes: number): object {
  return {
    type: "DatedFlight",
    scheduledDepartureDate: flight.date,
    flightDesignator: { carrierCode: flight.carrier, flightNumber: flight.number },
    flightPoints: [
      { iataCode: flight.from, departure: timingsOf("STD", departureOf(flight), lateMinutes) },
      { iataCode: flight.to, arrival: timingsOf("STA", arrivalOf(flight), lateMinutes) },
    ],
  };
}

/** It knows the flights that the world has sold, through any supplier. */
export const getFlightStatus = amadeusEndpoint({
  op: "flight.read",
  input: querySchema,
  answer({ world }, { carrierCode, flightNumber, scheduledDepartureDate }) {
    const isAsked = ({ carrier, number, date }: Flight): boolean =>
      carrier === carrierCode && number === Number(flightNumber) && date === scheduledDepartureDate;
    const sold = [...world.orders.values()].flatMap((order) =>
      order.kind === "flight"
        ? order.fare.slices.flat().map((flight, segment) => {
            const { delay } = order;
            return { flight, lateMinutes: delay?.segment === segment ? delay.minutes : 0 };
          })
        : [],
    );
    const [latest] = sold
      .filter(({ flight }) => isAsked(flight))
      .sort((a, b) => b.lateMinutes - a.lateMinutes);
    const data = latest ? [datedFlightOf(latest.flight, latest.lateMinutes)] : [];
    return reply({ meta: { count: data.length }, data });
  },
});
