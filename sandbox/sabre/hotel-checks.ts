import { z } from "zod";
import type { Hotel } from "../hotels/properties";
import { quoteKeyOf, readRateKey } from "../hotels/rate-keys";
import { type RateChoice, rateTotal, type Stay } from "../hotels/rates";
import { checkRate, noteServedRate, ratesUnderFault } from "../hotels/shop";
import { decimal } from "../support/money";
import type { World } from "../world/world";
import { amenitiesOf, hotelInfoOf, locationOf, rateInfoOf } from "./hotel-format";
import {
  codesIn,
  hotelOfRef,
  hotelRefSchema,
  lodgingService,
  matchingRates,
  rateCriteriaSchema,
  rateFilterSchema,
  stayOf,
} from "./lodging";
import { sabreEndpoint } from "./protocol";

const details = lodgingService("GetHotelDetailsRS");
const priceCheck = lodgingService("HotelPriceCheckRS");

const detailsCriteriaSchema = z.union([
  z.object({ RateKeyRef: rateFilterSchema.extend({ RateKey: z.string() }) }),
  z.object({ HotelRefs: z.object({ HotelRef: hotelRefSchema }), RateInfoRef: rateCriteriaSchema }),
]);
type DetailsCriteria = z.infer<typeof detailsCriteriaSchema>;

function subjectOf(
  world: World,
  criteria: DetailsCriteria,
): { hotel: Hotel; stay: Stay } | undefined {
  if ("RateKeyRef" in criteria) {
    const keyed = readRateKey(world, "sabre", criteria.RateKeyRef.RateKey);
    return keyed && { hotel: keyed.hotel, stay: keyed.choice.stay };
  }
  const hotel = hotelOfRef(world, criteria.HotelRefs.HotelRef);
  return hotel && { hotel, stay: stayOf(criteria.RateInfoRef) };
}

export const getHotelDetails = sabreEndpoint(details, {
  purpose: "hotel.verify",
  input: z.object({ GetHotelDetailsRQ: z.object({ SearchCriteria: detailsCriteriaSchema }) }),
  answer({ world, fault }, { GetHotelDetailsRQ: { SearchCriteria: criteria } }) {
    const subject = subjectOf(world, criteria);
    if (!subject) return details.reply(world, {}, "bad_hotel");
    const { hotel, stay } = subject;
    const filter = "RateKeyRef" in criteria ? criteria.RateKeyRef : criteria.RateInfoRef;
    const codes = "RateInfoRef" in criteria ? codesIn(criteria.RateInfoRef.RatePlanCandidates) : [];
    const hasExpired = fault?.do === "rate_expired";
    const rates = matchingRates(ratesUnderFault(world, hotel, stay, fault?.do, codes), filter);
    for (const rate of rates) noteServedRate(world, rate);

    const HotelDetailsInfo = {
      HotelInfo: { ...hotelInfoOf(hotel), Status: "Active" },
      HotelDescriptiveInfo: {
        LocationInfo: locationOf(hotel, Number),
        Amenities: amenitiesOf(hotel),
      },
    };
    if (rates.length === 0) {
      return details.reply(world, { HotelDetailsInfo }, hasExpired ? "expired_rate" : "no_rate");
    }
    const HotelRateInfo = rateInfoOf(world, rates, filter.ConvertedRateInfoOnly);
    return details.reply(world, { HotelDetailsInfo: { ...HotelDetailsInfo, HotelRateInfo } });
  },
});

const priceCriteriaSchema = rateCriteriaSchema
  .pick({ StayDateTimeRange: true, Rooms: true })
  .partial()
  .extend({ RateKey: z.string() });

/** A price check may restate the dates and the guests, which then replace those of the key. */
function restated(choice: RateChoice, criteria: z.infer<typeof priceCriteriaSchema>): RateChoice {
  const { checkIn, checkOut, guests, currency } = choice.stay;
  const stay = stayOf({
    CurrencyCode: currency,
    StayDateTimeRange: criteria.StayDateTimeRange ?? { StartDate: checkIn, EndDate: checkOut },
    Rooms: criteria.Rooms ?? { Room: [{ Index: 1, Adults: guests, Children: 0 }] },
  });
  return { ...choice, stay };
}

export const checkHotelPrice = sabreEndpoint(priceCheck, {
  purpose: "hotel.price",
  input: z.object({
    HotelPriceCheckRQ: z.object({ RateInfoRef: priceCriteriaSchema }),
  }),
  answer({ world, fault }, { HotelPriceCheckRQ: { RateInfoRef } }) {
    const keyed = readRateKey(world, "sabre", RateInfoRef.RateKey);
    if (!keyed) return priceCheck.reply(world, {}, "bad_rate_key");
    const check = checkRate(world, keyed.hotel, restated(keyed.choice, RateInfoRef), fault?.do);
    if (check.kind === "expired") return priceCheck.reply(world, {}, "expired_rate");
    if (check.kind === "sold_out") return priceCheck.reply(world, {}, "no_rate");

    const { rate } = check;
    noteServedRate(world, rate);
    const { minor, currency } = rateTotal(rate);
    return priceCheck.reply(world, {
      PriceCheckInfo: {
        BookingKey: quoteKeyOf(world, rate),
        PriceChange: minor !== keyed.shownMinor,
        PriceDifference: decimal(minor - keyed.shownMinor, currency),
        CurrencyCode: currency,
        HotelInfo: { ...hotelInfoOf(rate.hotel), LocationInfo: locationOf(rate.hotel, String) },
        HotelRateInfo: rateInfoOf(world, [rate], false),
      },
    });
  },
});
