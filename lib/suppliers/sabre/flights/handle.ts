import { z } from "zod";

const soldFlightSchema = z.object({
  carrier: z.string(),
  operatedBy: z.string(),
  number: z.int(),
  from: z.string(),
  to: z.string(),
  /** Local, with no offset, as Sabre takes them back. */
  departsAt: z.string(),
  arrivesAt: z.string(),
  bookingClass: z.string(),
  brandCode: z.string().nullable(),
});
export type SoldFlight = z.infer<typeof soldFlightSchema>;

/** A Sabre fare has no id: it is priced and sold by restating its flights. */
export const handleSchema = z.object({
  slices: z.array(z.array(soldFlightSchema)),
  validatingCarrier: z.string().nullable(),
});
export type Handle = z.infer<typeof handleSchema>;
