import { Temporal } from "temporal-polyfill";
import { z } from "zod";
import type { Segment } from "@/lib/travel/offer";
import { airportTimeZone } from "@/lib/travel/places/airports";
import { type Instant, localDayOf } from "@/lib/travel/time";
import type { Reader } from "../http/gateway";
import type { FlightTimes } from "../outcomes";
import { lenientList, ok } from "../parsing";
import type { FlightStatusFeed } from "../ports";
import { failureIn, issuesIn } from "./gateway";

const timingSchema = z.object({
  qualifier: z.string(),
  value: z.string(),
  delays: lenientList(z.object({ duration: z.string() })),
});
type Timing = z.infer<typeof timingSchema>;

const eventSchema = z.object({ timings: lenientList(timingSchema) }).optional();
const pointSchema = z.object({
  iataCode: z.string(),
  departure: eventSchema,
  arrival: eventSchema,
});
const statusReply = z.object({
  data: z.array(z.object({ flightPoints: z.array(pointSchema).default([]) })),
});

export function amadeusFlightStatus(reader: Reader): FlightStatusFeed {
  return {
    supplier: "amadeus",
    async read(flight) {
      const query = new URLSearchParams({
        carrierCode: flight.carrier,
        flightNumber: flight.flightNumber,
        scheduledDepartureDate: localDayOf(flight.departure.at),
      });
      const reply = await reader.read({ method: "GET", path: `/v2/schedule/flights?${query}` });
      if (reply.kind === "failed") return reply;
      const listed = statusReply.safeParse(reply.value.body).data?.data;
      if (!listed || issuesIn(reply.value).length > 0) return failureIn(reply.value);
      const points = listed.flatMap(({ flightPoints }) => flightPoints);
      return ok(timesAmong(points, flight));
    },
  };
}

/** One flight number may call at several airports. */
function timesAmong(points: z.infer<typeof pointSchema>[], flight: Segment): FlightTimes | null {
  const [departure, arrival] = (["departure", "arrival"] as const).map((end) => {
    const { airport } = flight[end];
    const timings = points.find((point) => point.iataCode === airport && point[end])?.[end]
      ?.timings;
    const at = timings && expectedAt(timings, airport);
    return at ? { airport, at } : undefined;
  });
  return departure && arrival ? { departure, arrival } : null;
}

/** The actual time, else the estimate, else the schedule with the delays recorded on it. */
function expectedAt(timings: Timing[], airport: string): Instant | undefined {
  const [timing] = ["AT", "ET", "ST"].flatMap((kind) =>
    timings.filter(({ qualifier }) => qualifier.startsWith(kind)),
  );
  if (!timing) return undefined;
  try {
    return (timing.qualifier.startsWith("ST") ? timing.delays : [])
      .reduce((at, { duration }) => at.add(duration), Temporal.Instant.from(timing.value))
      .toString({ timeZone: airportTimeZone(airport), smallestUnit: "second" });
  } catch {
    return undefined;
  }
}
