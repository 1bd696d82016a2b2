import { z } from "zod";
import { addDays, daysBetween, localDayOf } from "@/lib/travel/time";
import type { Read } from "../../outcomes";
import { failed, ok, UNREADABLE } from "../../parsing";
import type { Sabre } from "../connection";
import { inSession, type SoapCall } from "./soap";

/** An element with no children is read as empty text. */
function orEmpty<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return z.preprocess((value) => (value === "" ? undefined : value), schema.optional());
}

const reservationsSchema = z.object({
  Reservation: z.array(z.object({ Locator: z.string() })).default([]),
});

const replySchema = z.object({
  Trip_SearchRS: z.object({
    Errors: z.unknown().optional(),
    ReservationsList: orEmpty(z.object({ Reservations: orEmpty(reservationsSchema) })),
  }),
});

/** The agency's records under any of these surnames. Sabre has no such search in REST. */
export function locatorsNamed(sabre: Sabre, surnames: string[]): Promise<Read<string[]>> {
  return locatorsMeeting(
    sabre,
    surnames.map((surname) => ({ NameCriteria: { Name: { LastName: surname } } })),
  );
}

/**
 * The agency's records that were made or changed since then. Sabre reads the times on a clock that
 * it does not name, so a day is added at each end. It refuses a long answer, so each day is asked apart.
 */
export function locatorsUpdatedSince(sabre: Sabre, since: Date): Promise<Read<string[]>> {
  const first = addDays(localDayOf(since.toISOString()), -1);
  const length = daysBetween(first, localDayOf(sabre.now().toISOString())) + 2;
  const midnight = (offset: number): string => `${addDays(first, offset)}T00:00:00`;
  return locatorsMeeting(
    sabre,
    Array.from({ length }, (_, day) => ({
      DateCriteria: { UpdateDate: { "@After": midnight(day), "@Before": midnight(day + 1) } },
    })),
  );
}

async function locatorsMeeting(sabre: Sabre, searches: object[]): Promise<Read<string[]>> {
  const search = (): Promise<Read<string[]>> =>
    inSession(sabre, async (call) => {
      const locators: string[] = [];
      for (const criteria of searches) {
        const found = await searchTrips(call, criteria, sabre.credentials.pcc);
        if (found.kind === "failed") return found;
        locators.push(...found.value);
      }
      return ok(locators);
    });
  const first = await search();
  return first.kind === "failed" && first.cause === "unauthorized" ? search() : first;
}

async function searchTrips(call: SoapCall, criteria: object, pcc: string): Promise<Read<string[]>> {
  const reply = await call("Trip_SearchRQ", {
    "@xmlns": "http://webservices.sabre.com/triprecord",
    "@Version": "4.5.0",
    ReadRequests: {
      ReservationReadRequest: {
        ...criteria,
        PosCriteria: { PCC: pcc },
        ReturnOptions: { "@ViewName": "TripSearchTN", "@ResponseFormat": "STL" },
      },
    },
  });
  if (reply.kind === "failed") return reply;
  const result = replySchema.safeParse(reply.value).data?.Trip_SearchRS;
  if (!result) return UNREADABLE;
  if (result.Errors !== undefined) return failed("supplier_error", "Trip search failed");
  const reservations = result.ReservationsList?.Reservations?.Reservation ?? [];
  return ok(reservations.map(({ Locator }) => Locator));
}
