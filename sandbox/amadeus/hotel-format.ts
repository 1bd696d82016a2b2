import { commissionMinor } from "../hotels/agreements";
import type { Hotel } from "../hotels/properties";
import { rateKeyOf } from "../hotels/rate-keys";
import {
  advanceMinor,
  afterTaxMinor,
  PLANS,
  penaltyMinor,
  perNight,
  type Rate,
  ROOMS,
} from "../hotels/rates";
import { decimal } from "../support/money";
import { wallTime } from "../support/time";
import { CHAIN_CODE, hotelIdOf } from "./hotel-directory";

const ROOM_TYPES = { standard: "C1K", double: "B2Q", family: "S2Q" };
const RATE_CODES = {
  pay_at_hotel: "RAC",
  deposit: "BAR",
  prepaid_flexible: "PRE",
  nonrefundable: "ADV",
  breakfast: "BNB",
};
export const CARDS = { creditCards: ["VI", "CA", "AX"], methods: ["CREDIT_CARD"] };

export const bookedHotelOf = (hotel: Hotel): object => ({
  hotelId: hotelIdOf(hotel),
  chainCode: CHAIN_CODE,
  name: hotel.name,
});

export const hotelOf = (hotel: Hotel): object => ({
  type: "hotel",
  ...bookedHotelOf(hotel),
  cityCode: hotel.cityCode,
  latitude: hotel.latitude,
  longitude: hotel.longitude,
});

/** `total` has only the taxes marked included. The amount of any other is for one of its units. */
function priceOf(rate: Rate): object {
  const { currency } = rate.stay;
  const amount = (minor: number): string => decimal(minor, currency);
  const included = { code: "TOTAL_TAX", amount: amount(rate.taxMinor), currency, included: true };
  const extra = rate.levies.map(({ code, unitMinor, every, each }) => ({
    code,
    amount: amount(unitMinor),
    currency,
    included: false,
    pricingFrequency: every === "night" ? "PER_NIGHT" : "PER_STAY",
    pricingMode: each === "guest" ? "PER_OCCUPANT" : "PER_PRODUCT",
  }));
  return {
    currency,
    base: amount(rate.baseMinor),
    total: amount(afterTaxMinor(rate)),
    taxes: rate.taxMinor > 0 ? [included, ...extra] : extra,
  };
}

function policiesOf(rate: Rate): object {
  const { currency } = rate.stay;
  const free =
    rate.freeUntilMs === undefined ? undefined : wallTime(rate.freeUntilMs, rate.hotel.zone);
  const cancellations = [
    {
      amount: decimal(penaltyMinor(rate), currency),
      ...(free
        ? { deadline: `${free.dateTime}${free.offset}` }
        : { type: "FULL_STAY", description: { text: "NON-REFUNDABLE RATE" } }),
    },
  ];
  if (rate.plan === "pay_at_hotel") {
    return { paymentType: "GUARANTEE", guarantee: { acceptedPayments: CARDS }, cancellations };
  }
  const advance = { amount: decimal(advanceMinor(rate), currency), acceptedPayments: CARDS };
  return PLANS[rate.plan].isPrepaid
    ? { paymentType: "PREPAY", prepay: advance, cancellations }
    : { paymentType: "DEPOSIT", deposit: advance, cancellations };
}

/** An order repeats less of its offer than a search shows. */
export function bookedOfferOf(rate: Rate, id: string): object {
  return {
    type: "hotel-offer",
    id,
    checkInDate: rate.stay.checkIn,
    checkOutDate: rate.stay.checkOut,
    roomQuantity: rate.stay.rooms,
    rateCode: RATE_CODES[rate.plan],
    room: { type: ROOM_TYPES[rate.room] },
    guests: { adults: rate.stay.guests },
    price: priceOf(rate),
    policies: policiesOf(rate),
  };
}

export function hotelOfferOf(rate: Rate, id = rateKeyOf(rate)): object {
  const { name, beds } = ROOMS[rate.room];
  const commission = commissionMinor(rate);
  const average = { base: decimal(perNight(rate.baseMinor, rate), rate.stay.currency) };
  return {
    ...bookedOfferOf(rate, id),
    roomQuantity: String(rate.stay.rooms),
    boardType: rate.plan === "breakfast" ? "BREAKFAST" : "ROOM_ONLY",
    ...(commission > 0 && { commission: { amount: decimal(commission, rate.stay.currency) } }),
    room: {
      type: ROOM_TYPES[rate.room],
      typeEstimated: { bedType: beds.toUpperCase() },
      description: { text: name, lang: "EN" },
    },
    price: { ...priceOf(rate), variations: { average } },
  };
}
