import { z } from "zod";
import { findHotel, type Hotel } from "../hotels/properties";
import { LONGEST_STAY_NIGHTS, PLANS, type Rate, rateCodeSchema, type Stay } from "../hotels/rates";
import { first } from "../support/lists";
import { sellingCurrency } from "../support/money";
import { daysBetween, isoInstant } from "../support/time";
import type { World } from "../world/world";
import { serialOfHotelCode } from "./codes";
import { rateSourceOf } from "./hotel-format";
import type { Service } from "./protocol";

const NOTICES = {
  no_hotel: ["WARN.0424", "No hotels found which match this input"],
  no_car: ["WARN.0424", "No vehicles found which match this input"],
  no_rate: ["WARN.0724", "Vendor response error: no availability, the rate is sold out"],
  expired_rate: ["WARN.0724", "Vendor response error: the rate has expired"],
  bad_hotel: ["ERR.0392", "Invalid hotel code"],
  bad_location: ["ERR.0366", "Invalid location code"],
  bad_rate_key: ["ERR.0400", "Invalid rate key"],
  provider: ["ERR.0161", "The request could not be processed"],
} as const;

type Notice = keyof typeof NOTICES;

/** The replies of one hotel or car call, which wrap even failures in one root element. */
type Lodging = Service & { reply(world: World, body: object, notice?: Notice): Response };

export function lodgingService(root: string, timeField = "timeStamp"): Lodging {
  const reply: Lodging["reply"] = (world, body, notice) => {
    const stamp = { [timeField]: isoInstant(world.nowMs()) };
    const [code, value] = notice ? NOTICES[notice] : [];
    const entries = [
      { type: "Application", ...stamp, SystemSpecificResults: [{ Message: [{ code, value }] }] },
    ];
    const ApplicationResults = code?.startsWith("ERR")
      ? { status: "NotProcessed", Error: entries }
      : { status: "Complete", Success: [stamp], ...(code && { Warning: entries }) };
    return Response.json({ [root]: { ApplicationResults, ...body } });
  };
  return { reply, providerFailure: (world) => reply(world, {}, "provider") };
}

const roomSchema = z
  .object({
    Index: z.number(),
    Adults: z.int().min(1),
    Children: z.int().min(0).default(0),
    ChildAges: z.string().optional(),
  })
  .refine(({ Children, ChildAges }) => Children === (ChildAges ? ChildAges.split(",").length : 0), {
    path: ["ChildAges"],
    error: "expected one age for each child",
  });

export const rateFilterSchema = z.object({
  PrepaidQualifier: z.enum(["IncludePrepaid", "PrepaidOnly", "ExcludePrepaid"]).optional(),
  RefundableOnly: z.boolean().optional(),
  ConvertedRateInfoOnly: z.boolean().default(true),
  RateSource: z.string().optional(),
});
type RateFilter = z.infer<typeof rateFilterSchema>;

const MOST_RATE_CODES = 8;

const candidatesSchema = z.object({
  RatePlanCandidate: z.array(z.object({ RatePlanCode: rateCodeSchema })).max(MOST_RATE_CODES),
});

export const codesIn = (candidates?: z.infer<typeof candidatesSchema>): string[] =>
  candidates?.RatePlanCandidate.map(({ RatePlanCode }) => RatePlanCode) ?? [];

export const rateCriteriaSchema = rateFilterSchema.extend({
  RatePlanCandidates: candidatesSchema.optional(),
  CurrencyCode: z.string().optional(),
  StayDateTimeRange: z.object({ StartDate: z.iso.date(), EndDate: z.iso.date() }).refine(
    ({ StartDate, EndDate }) => {
      const nights = daysBetween(StartDate, EndDate);
      return nights >= 1 && nights <= LONGEST_STAY_NIGHTS;
    },
    { error: `expected a stay of 1 to ${LONGEST_STAY_NIGHTS} nights` },
  ),
  Rooms: z.object({ Room: z.array(roomSchema).length(1, "GDS hotels take one room a booking") }),
});

type StayCriteria = Omit<z.infer<typeof rateCriteriaSchema>, keyof RateFilter>;

export function stayOf(criteria: StayCriteria): Stay {
  const { Adults, Children } = first(criteria.Rooms.Room);
  return {
    supplier: "sabre",
    rooms: 1,
    checkIn: criteria.StayDateTimeRange.StartDate,
    checkOut: criteria.StayDateTimeRange.EndDate,
    guests: Adults + Children,
    currency: sellingCurrency(criteria.CurrencyCode),
  };
}

export function matchingRates(rates: Rate[], filter: RateFilter): Rate[] {
  return rates.filter((rate) => {
    const excludedBy = PLANS[rate.plan].isPrepaid ? "ExcludePrepaid" : "PrepaidOnly";
    if (filter.PrepaidQualifier === excludedBy) return false;
    if (filter.RefundableOnly && rate.freeUntilMs === undefined) return false;
    return filter.RateSource?.includes(rateSourceOf(rate)) ?? true;
  });
}

export const hotelRefSchema = z.object({
  HotelCode: z.string().regex(/^\d+$/),
  CodeContext: z.enum(["SABRE", "GLOBAL"]).default("GLOBAL"),
});

export function hotelOfRef(world: World, ref: z.infer<typeof hotelRefSchema>): Hotel | undefined {
  return findHotel(world.seed, serialOfHotelCode(ref.HotelCode, ref.CodeContext));
}
