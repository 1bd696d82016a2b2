import { z } from "zod";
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
export async function locatorsNamed(sabre: Sabre, surnames: string[]): Promise<Read<string[]>> {
  const search = (): Promise<Read<string[]>> =>
    inSession(sabre, async (call) => {
      const locators: string[] = [];
      for (const surname of surnames) {
        const found = await searchTrips(call, surname, sabre.credentials.pcc);
        if (found.kind === "failed") return found;
        locators.push(...found.value);
      }
      return ok(locators);
    });
  const first = await search();
  return first.kind === "failed" && first.cause === "unauthorized" ? search() : first;
}

async function searchTrips(call: SoapCall, surname: string, pcc: string): Promise<Read<string[]>> {
  const reply = await call("Trip_SearchRQ", {
    "@xmlns": "http://webservices.sabre.com/triprecord",
    "@Version": "4.5.0",
    ReadRequests: {
      ReservationReadRequest: {
        NameCriteria: { Name: { LastName: surname } },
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
