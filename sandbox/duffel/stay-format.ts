import { commissionMinor } from "../hotels/agreements";
import { photoUrlsOf } from "../hotels/illustrations";
import { findHotel, type Hotel, reviewsOf } from "../hotels/properties";
import { rateKeyOf } from "../hotels/rate-keys";
import { afterTaxMinor, feeMinor, PLANS, type Rate, ROOMS } from "../hotels/rates";
import { first, groupBy } from "../support/lists";
import { decimal } from "../support/money";
import { isoInstant } from "../support/time";
import type { World } from "../world/world";

const AMENITY_TYPES: Readonly<Record<string, string>> = { pets: "pets_allowed" };

export const accommodationIdOf = ({ serial }: Hotel): string => `acc_${serial}`;

export const hotelWithId = (world: World, id: string): Hotel | undefined =>
  findHotel(world.seed, Number(id.match(/^acc_(\d+)$/)?.[1]));

export const locationOf = (hotel: Hotel): object => ({
  geographic_coordinates: { latitude: hotel.latitude, longitude: hotel.longitude },
  address: {
    line_one: hotel.street,
    city_name: hotel.city,
    region: hotel.state ?? null,
    country_code: hotel.country,
  },
});

/** Duffel writes each amount as a pair of fields. */
export const amountFields = (name: string, minor: number, { stay }: Rate): object => ({
  [`${name}_amount`]: decimal(minor, stay.currency),
  [`${name}_currency`]: stay.currency,
});

/** The total leaves out what is due at the accommodation. */
export const amountsOf = (rate: Rate): object => ({
  ...amountFields("total", afterTaxMinor(rate), rate),
  ...amountFields("base", rate.baseMinor, rate),
  ...amountFields("tax", rate.taxMinor, rate),
  ...amountFields("fee", 0, rate),
  ...amountFields("due_at_accommodation", feeMinor(rate), rate),
});

function timelineOf(rate: Rate): object[] {
  const { freeUntilMs, partialRefunds = [], stay } = rate;
  if (freeUntilMs === undefined) return [];
  return [{ untilMs: freeUntilMs, minor: afterTaxMinor(rate) }, ...partialRefunds].map(
    ({ untilMs, minor }) => ({
      refund_amount: decimal(minor, stay.currency),
      currency: stay.currency,
      before: isoInstant(untilMs),
    }),
  );
}

function rateOf(rate: Rate): object {
  const { name, isPrepaid } = PLANS[rate.plan];
  return {
    id: `rat_${rateKeyOf(rate)}`,
    name,
    ...amountsOf(rate),
    ...amountFields("estimated_commission", commissionMinor(rate), rate),
    payment_type: isPrepaid ? "pay_now" : rate.plan === "deposit" ? "deposit" : "guarantee",
    available_payment_methods: ["balance"],
    board_type: rate.plan === "breakfast" ? "breakfast" : "room_only",
    cancellation_timeline: timelineOf(rate),
    conditions: [{ title: "Check-in", description: "Guests must show a photo ID and a card." }],
    negotiated_rate_id: rate.code ? `nre_${rate.code}` : null,
  };
}

export function accommodationOf(hotel: Hotel, rates: readonly Rate[]): object {
  const rooms = [...groupBy(rates, ({ room }) => room).values()].map((plans) => {
    const { name, beds, sleeps } = ROOMS[first(plans).room];
    const bed = { type: beds.toLowerCase(), count: sleeps / 2 };
    return { name, beds: [bed], photos: [], rates: plans.map(rateOf) };
  });
  const reviews = reviewsOf(hotel);
  return {
    id: accommodationIdOf(hotel),
    name: hotel.name,
    rating: hotel.stars,
    review_score: reviews?.score ?? null,
    review_count: reviews?.count ?? null,
    location: locationOf(hotel),
    check_in_information: { check_in_after_time: "15:00", check_out_before_time: "11:00" },
    amenities: hotel.amenities.map((name) => ({
      type: AMENITY_TYPES[name] ?? name,
      description: name,
    })),
    photos: photoUrlsOf(hotel).map((url) => ({ url })),
    rooms,
  };
}

export const stayFieldsOf = ({ stay }: Rate): object => ({
  check_in_date: stay.checkIn,
  check_out_date: stay.checkOut,
  rooms: stay.rooms,
});
