import { commissionMinor } from "../hotels/agreements";
import type { Amenity, Hotel } from "../hotels/properties";
import { rateKeyOf } from "../hotels/rate-keys";
import {
  afterTaxMinor,
  feeMinor,
  PLANS,
  penaltyMinor,
  perNight,
  type Rate,
  ROOMS,
  rateTotal,
} from "../hotels/rates";
import { roomsLeft } from "../hotels/shop";
import { first, groupBy } from "../support/lists";
import { decimal, decimalOf } from "../support/money";
import { wallTime } from "../support/time";
import type { World } from "../world/world";
import { globalHotelId, HOTEL_CHAIN, sabreHotelId } from "./codes";

/** OpenTravel hotel amenity codes. */
const AMENITIES: Readonly<Record<Amenity, { Code: number; Description: string }>> = {
  wifi: { Code: 179, Description: "Wireless internet connection" },
  restaurant: { Code: 76, Description: "Restaurant" },
  parking: { Code: 68, Description: "Parking" },
  gym: { Code: 48, Description: "Health club" },
  pool: { Code: 71, Description: "Pool" },
  spa: { Code: 84, Description: "Spa" },
  pets: { Code: 224, Description: "Pets allowed" },
};
const COUNTRY_NAMES = new Intl.DisplayNames("en", { type: "region" });
const GUARANTEES = [
  { GuaranteeTypeCode: 5, GuaranteeTypeDescription: "Credit card" },
  { GuaranteeTypeCode: 18, GuaranteeTypeDescription: "Travel agency name/address" },
  { GuaranteeTypeCode: 19, GuaranteeTypeDescription: "Travel agency IATA number" },
];

export const hotelInfoOf = (hotel: Hotel): object => ({
  HotelCode: globalHotelId(hotel.serial),
  CodeContext: "GLOBAL",
  SabreHotelCode: sabreHotelId(hotel.serial),
  HotelName: hotel.name,
  ...HOTEL_CHAIN,
  SabreRating: hotel.stars.toFixed(1),
});

/** Coordinates are numbers in the hotel details reply, and strings in the others. */
export const locationOf = (hotel: Hotel, write: (degrees: number) => string | number): object => ({
  Latitude: write(hotel.latitude),
  Longitude: write(hotel.longitude),
  Address: {
    AddressLine1: hotel.street,
    CityName: { CityCode: hotel.cityCode, value: hotel.city },
    ...(hotel.state && { StateProv: { StateCode: hotel.state } }),
    PostalCode: String(10_000 + (hotel.serial % 90_000)),
    CountryName: { Code: hotel.country, value: COUNTRY_NAMES.of(hotel.country) },
  },
});

export const amenitiesOf = (hotel: Hotel): object => ({
  Amenity: hotel.amenities.map((name) => AMENITIES[name]),
});

/** A search shows a hotel's best rate from each source, so each plan has a source of its own. */
const RATE_SOURCES = {
  pay_at_hotel: "100",
  prepaid_flexible: "110",
  nonrefundable: "112",
  // Sabre sells no deposit plan here.
  deposit: "113",
  breakfast: "113",
};

export const rateSourceOf = (rate: Rate): string => RATE_SOURCES[rate.plan];

function amountsOf(rate: Rate): object {
  const { checkIn, checkOut, currency } = rate.stay;
  return {
    StartDate: checkIn,
    EndDate: checkOut,
    AmountBeforeTax: decimal(rate.baseMinor, currency),
    AmountAfterTax: decimal(afterTaxMinor(rate), currency),
    AverageNightlyRate: decimal(perNight(afterTaxMinor(rate), rate), currency),
    AverageNightlyRateBeforeTax: decimal(perNight(rate.baseMinor, rate), currency),
    CurrencyCode: currency,
    TaxInclusive: true,
    LocalFeesInclusive: true,
    AdditionalFeesInclusive: feeMinor(rate) === 0,
  };
}

function cancelPenaltyOf(rate: Rate): object {
  if (rate.freeUntilMs === undefined) return { Refundable: false };
  const { dateTime, offset } = wallTime(rate.freeUntilMs, rate.hotel.zone);
  const { currency } = rate.stay;
  return {
    Refundable: true,
    Deadline: { AbsoluteDeadline: `${dateTime}${offset}` },
    AmountPercent: { Amount: decimal(penaltyMinor(rate), currency), CurrencyCode: currency },
  };
}

function termsOf(rate: Rate): object {
  const { currency } = rate.stay;
  const fee = { Amount: decimal(feeMinor(rate), currency), CurrencyCode: currency };
  const feeGroup = { Code: 12, Description: "Fees payable at the property", ...fee };
  return {
    ...amountsOf(rate),
    Taxes: { Amount: decimal(rate.taxMinor, currency), CurrencyCode: currency },
    ...(feeMinor(rate) > 0 && { Fees: { ...fee, FeeGroups: { FeeGroup: [feeGroup] } } }),
    CancelPenalties: { CancelPenalty: [cancelPenaltyOf(rate)] },
    Guarantee: {
      GuaranteeType: PLANS[rate.plan].isPrepaid ? "DEP" : "GUAR",
      GuaranteesAccepted: { GuaranteeAccepted: GUARANTEES },
    },
  };
}

function commissionOf(rate: Rate): object {
  const { currency } = rate.stay;
  const minor = commissionMinor(rate);
  if (minor === 0) return { Type: "None" };
  return { Type: "Amount", Amount: decimal(minor, currency), CurrencyCode: currency };
}

const NEGOTIATED_PLAN_TYPE = "10";

const privatePlanOf = ({ code }: Rate): object =>
  code ? { RatePlanCode: code, RatePlanType: NEGOTIATED_PLAN_TYPE, ClientId: code } : {};

/** Sandbox hotels quote in the currency asked for, so the two views of a rate are the same. */
export function rateInfoOf(world: World, rates: Rate[], isConvertedOnly: boolean): object {
  const views = (info: object): object =>
    isConvertedOnly ? { ConvertedRateInfo: info } : { RateInfo: info, ConvertedRateInfo: info };
  const keyOf = (rate: Rate): object => ({
    RateSource: rateSourceOf(rate),
    RateKey: rateKeyOf(rate),
  });
  const planOf = (rate: Rate): object => ({
    RatePlanName: PLANS[rate.plan].name,
    ...privatePlanOf(rate),
    PrepaidIndicator: PLANS[rate.plan].isPrepaid,
    MealsIncluded: { BreakFast: rate.plan === "breakfast" },
    AvailableQuantity: roomsLeft(world, rate.hotel, rate),
    ...keyOf(rate),
    ...views(termsOf(rate)),
  });
  const rooms = [...groupBy(rates, ({ room }) => room).values()].map((plans) => {
    const { name, beds, sleeps } = ROOMS[first(plans).room];
    return {
      RoomIndex: 1,
      RoomType: name,
      NonSmoking: true,
      BedTypeOptions: { BedTypes: [{ BedType: [{ Description: beds }] }] },
      RoomDescription: { Name: name, Text: [name] },
      Occupancy: { Min: 1, Max: sleeps },
      RatePlans: { RatePlan: plans.map(planOf) },
    };
  });
  return {
    RateInfos: views(
      rates.map((rate) => ({
        ...amountsOf(rate),
        ApproxTotalPrice: decimalOf(rateTotal(rate)),
        ...keyOf(rate),
        Commission: commissionOf(rate),
      })),
    ),
    Rooms: { Room: rooms },
  };
}
