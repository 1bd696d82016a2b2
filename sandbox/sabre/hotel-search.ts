import { z } from "zod";
import { findAirport } from "../geography/airports";
import { distanceKm, KM_PER_MILE, type Point } from "../geography/distance";
import { cityCentre } from "../geography/towns";
import { type Area, hotelsNamed, listInDirectory } from "../hotels/directory";
import { type Hotel, hotelsNear } from "../hotels/properties";
import { afterTaxMinor, type Rate } from "../hotels/rates";
import { bestOfEachPlan, noteServedRate, ratesOnSale } from "../hotels/shop";
import { sortBy } from "../support/lists";
import { slug } from "../support/text";
import type { World } from "../world/world";
import { amenitiesOf, hotelInfoOf, locationOf, rateInfoOf } from "./hotel-format";
import {
  codesIn,
  hotelOfRef,
  hotelRefSchema,
  lodgingService,
  matchingRates,
  rateCriteriaSchema,
  stayOf,
} from "./lodging";
import { sabreEndpoint } from "./protocol";

const geoRefSchema = z.object({
  Radius: z.number().positive().max(320),
  UOM: z.enum(["KM", "MI"]),
  RestrictSearchToCountry: z.string().optional(),
  GeoCode: z
    .object({ Latitude: z.number().min(-90).max(90), Longitude: z.number().min(-180).max(180) })
    .optional(),
  RefPoint: z.object({ Value: z.string(), ValueContext: z.literal("CODE") }).optional(),
});
type GeoRef = z.infer<typeof geoRefSchema>;

const criteriaSchema = z.object({
  OffSet: z.int().min(1).default(1),
  PageSize: z.int().min(1).max(200).default(200),
  SortBy: z.string().optional(),
  SortOrder: z.enum(["ASC", "DESC"]).optional(),
  RateDetailsInd: z.boolean().default(true),
  GeoSearch: z.object({ GeoRef: geoRefSchema }).optional(),
  HotelRefs: z.object({ HotelRef: z.array(hotelRefSchema).min(1) }).optional(),
  RateInfoRef: rateCriteriaSchema.extend({
    CurrencyCode: z.string(),
    BestOnly: z.enum(["1", "2", "3", "4"]),
  }),
  HotelPref: z
    .object({
      HotelName: z.string().optional(),
      LenientHotelName: z.string().optional(),
      SabreRating: z
        .object({ Min: z.coerce.number(), Max: z.coerce.number() })
        .partial()
        .optional(),
    })
    .optional(),
});
type Criteria = z.infer<typeof criteriaSchema>;
type Result = { hotel: Hotel; rates: Rate[] };

const avail = lodgingService("GetHotelAvailRS");
const unitKmOf = (area: GeoRef): number => (area.UOM === "MI" ? KM_PER_MILE : 1);

function centreOf({ GeoCode, RefPoint }: GeoRef): Point | undefined {
  if (GeoCode) return { latitude: GeoCode.Latitude, longitude: GeoCode.Longitude };
  return RefPoint && (findAirport(RefPoint.Value) ?? cityCentre(RefPoint.Value));
}

function hotelsIn(world: World, area: Area, { HotelPref }: Criteria): Hotel[] {
  const keyword = HotelPref?.HotelName ?? HotelPref?.LenientHotelName;
  if (!keyword) return hotelsNear(world.seed, area.centre, area.radiusKm);
  return hotelsNamed(world, { keyword, area, limit: 40 }).map(({ hotel }) => hotel);
}

function isWanted(hotel: Hotel, { HotelPref, GeoSearch }: Criteria): boolean {
  const { Min = 0, Max = 5 } = HotelPref?.SabreRating ?? {};
  const country = GeoSearch?.GeoRef.RestrictSearchToCountry ?? hotel.country;
  const isNamed = slug(hotel.name).includes(slug(HotelPref?.HotelName ?? ""));
  return isNamed && hotel.stars >= Min && hotel.stars <= Max && hotel.country === country;
}

/** The results arrive nearest or likeliest first, which is also the default order. */
function sorted(results: Result[], { SortBy, SortOrder }: Criteria): Result[] {
  const isByRating = SortBy === "SabreRating";
  const sign = (SortOrder ?? (isByRating ? "DESC" : "ASC")) === "ASC" ? 1 : -1;
  if (isByRating) return sortBy(results, ({ hotel }) => sign * hotel.stars);
  if (SortBy?.startsWith("AverageNightlyRate")) {
    return sortBy(results, ({ rates: [best] }) => sign * (best ? afterTaxMinor(best) : 0));
  }
  return SortBy === "DistanceFrom" && sign < 0 ? results.toReversed() : results;
}

function resultsFor(world: World, hotels: Hotel[], criteria: Criteria): Result[] {
  const { RateInfoRef, RateDetailsInd } = criteria;
  const codes = codesIn(RateInfoRef.RatePlanCandidates);
  const stay = stayOf(RateInfoRef);
  const results = hotels
    .filter((hotel) => isWanted(hotel, criteria))
    .map((hotel) => {
      const onSale = ratesOnSale(world, hotel, stay, codes);
      const rates = matchingRates(onSale, RateInfoRef);
      return {
        hotel,
        rates: RateInfoRef.BestOnly === "1" ? rates.slice(0, 1) : bestOfEachPlan(rates),
      };
    })
    .filter(({ rates }) => rates.length > 0 || !RateDetailsInd);
  return sorted(results, criteria);
}

function entryOf(world: World, { hotel, rates }: Result, criteria: Criteria): object {
  const area = criteria.GeoSearch?.GeoRef;
  const centre = area && centreOf(area);
  const distance = centre && {
    Distance: Number((distanceKm(centre, hotel) / unitKmOf(area)).toFixed(2)),
    UOM: area.UOM,
  };
  const isConvertedOnly = criteria.RateInfoRef.ConvertedRateInfoOnly;
  return {
    HotelInfo: {
      ...hotelInfoOf(hotel),
      ...distance,
      LocationInfo: locationOf(hotel, String),
      Amenities: amenitiesOf(hotel),
    },
    ...(rates.length > 0 && { HotelRateInfo: rateInfoOf(world, rates, isConvertedOnly) }),
  };
}

export const searchHotels = sabreEndpoint(avail, {
  purpose: (_world, input) => ({
    op: "hotel.search",
    isFree: (input?.GetHotelAvailRQ.SearchCriteria.OffSet ?? 1) > 1,
  }),
  input: z.object({ GetHotelAvailRQ: z.object({ SearchCriteria: criteriaSchema }) }),
  answer({ world, fault }, { GetHotelAvailRQ: { SearchCriteria: criteria } }) {
    const { OffSet, PageSize, HotelRefs, GeoSearch } = criteria;
    const area = GeoSearch?.GeoRef;
    const centre = area && centreOf(area);
    if (!centre && !HotelRefs) return avail.reply(world, {}, "bad_location");
    const hotels = centre
      ? hotelsIn(world, { centre, radiusKm: area.Radius * unitKmOf(area) }, criteria)
      : (HotelRefs?.HotelRef ?? []).flatMap((ref) => hotelOfRef(world, ref) ?? []);
    if (!centre && hotels.length === 0) return avail.reply(world, {}, "bad_hotel");

    const results = fault?.do === "sold_out" ? [] : resultsFor(world, hotels, criteria);
    const page = results.slice((OffSet - 1) * PageSize, OffSet * PageSize);
    if (page.length === 0) return avail.reply(world, {}, "no_hotel");
    listInDirectory(world, hotels);
    for (const rate of page.flatMap(({ rates }) => rates)) noteServedRate(world, rate);
    return avail.reply(world, {
      HotelAvailInfos: {
        OffSet,
        MaxSearchResults: results.length,
        SearchLatitude: centre?.latitude,
        SearchLongitude: centre?.longitude,
        HotelAvailInfo: page.map((result) => entryOf(world, result, criteria)),
      },
    });
  },
});
