import type { TripItem } from "@/lib/booking/trip/trip";
import type { Policy } from "@/lib/policy/policies";
import { carProduct } from "@/lib/shopping/car-worker";
import { hotelProduct } from "@/lib/shopping/hotel-worker";
import { subjectOf } from "@/lib/shopping/identity";
import type { SearchContext } from "@/lib/shopping/search-context";
import type { Card } from "@/lib/shopping/search-results";
import { BATCH_SIZE, shop } from "@/lib/shopping/shop";
import type { VerifiedOffer } from "@/lib/shopping/verification-gate";
import type { CarQuery } from "@/lib/suppliers/ports";
import {
  type CarOffer,
  type FlightListing,
  type HotelOffer,
  lastSegmentOf,
} from "@/lib/travel/offer";
import { headCount } from "@/lib/travel/party";
import { placeNear } from "@/lib/travel/places/gazetteer";
import { type Day, type Instant, localDayOf, localTimeOf } from "@/lib/travel/time";
import { hasBegun } from "../has-begun";
import { termsAsBooked } from "../settlement";

const SAME_HOTEL_KM = 2;

/** A hotel or car that the new flight no longer fits. Without `moved`, it has to stay as it is. */
export type Adjustment = { was: HotelOffer | CarOffer; moved?: VerifiedOffer };

type Swap = { was: FlightListing; now: FlightListing };
type Shopper = { context: SearchContext; policy: Policy };

/** The same hotel and the same kind of car, for the days of the new flight. */
export async function adjustGround(
  shopper: Shopper,
  items: TripItem[],
  swap: Swap,
): Promise<Adjustment[]> {
  const now = shopper.context.scope.clock.now().getTime();
  const adjust = async (kind: "hotel" | "car"): Promise<Adjustment[]> => {
    const orders = items.filter(({ offer }) => offer.kind === kind);
    const was = orders[0]?.sale;
    if (!was || was.kind === "flight") return [];
    const search =
      was.kind === "hotel" ? hotelSearch(shopper, was, swap) : carSearch(shopper, was, swap);
    if (!search) return [];
    // Giving up a part at a penalty, to save a night of it, would leave the traveler worse off.
    const isFree = (item: TripItem): boolean =>
      item.can.cancel && !hasBegun(item, now) && termsAsBooked(item.offer, now).way === "free";
    return [{ was, moved: orders.every(isFree) ? await search() : undefined }];
  };
  return (await Promise.all([adjust("hotel"), adjust("car")])).flat();
}

type Search = () => Promise<VerifiedOffer | undefined>;

/** The times of landing there and of leaving again. A replacement may be of the return alone. */
function endsOf({ was, now }: Swap): Record<"lands" | "leaves", [Instant, Instant] | undefined> {
  const [back, newBack] = [was.slices[1], now.slices.at(-1)];
  const isWhole = was.slices.length === now.slices.length;
  const landing = ({ slices }: FlightListing): Instant => lastSegmentOf(slices[0]).arrival.at;
  return {
    lands: isWhole ? [landing(was), landing(now)] : undefined,
    leaves:
      was.slices.length === 2 && back && newBack
        ? [back.segments[0].departure.at, newBack.segments[0].departure.at]
        : undefined,
  };
}

/** A day follows the flight only if it was the flight's own. */
function follow(day: Day, end: [Instant, Instant] | undefined): Day {
  return end && day === localDayOf(end[0]) ? localDayOf(end[1]) : day;
}

function hotelSearch(
  { context, policy }: Shopper,
  was: HotelOffer,
  swap: Swap,
): Search | undefined {
  const { lands, leaves } = endsOf(swap);
  const [checkIn, checkOut] = [follow(was.checkIn, lands), follow(was.checkOut, leaves)];
  if (checkIn === was.checkIn && checkOut === was.checkOut) return undefined;
  return async () => {
    if (checkIn >= checkOut) return undefined;
    const { property, rooms, price } = was;
    const { currency } = price.total;
    const { location: center, id: propertyId } = property;
    const where = { center, radiusKm: SAME_HOTEL_KM, timeZone: placeNear(center).timeZone };
    const query = { ...where, checkIn, checkOut, rooms, currency };
    const product = hotelProduct(context.scope, { query, wish: {}, propertyId });
    const { cards } = await shop(context, product, {
      policy,
      currency,
      count: BATCH_SIZE,
      ruledOut: [],
    });
    const free = cards.filter(({ undo }) => undo === "free");
    const isSameRoom = ({ offer }: Card): boolean =>
      offer.kind === "hotel" && offer.roomName === was.roomName;
    return (free.find(isSameRoom) ?? free[0])?.offer;
  };
}

function carSearch({ context, policy }: Shopper, was: CarOffer, swap: Swap): Search | undefined {
  const { lands, leaves } = endsOf(swap);
  const endOf = (
    { airport, at }: CarOffer["pickUp"],
    end?: [Instant, Instant],
  ): CarQuery["pickUp"] => ({
    place: airport,
    date: follow(localDayOf(at), end),
    time: localTimeOf(at),
  });
  const [pickUp, dropOff] = [endOf(was.pickUp, lands), endOf(was.dropOff, leaves)];
  const landsAt = lands && localDayOf(lands[1]) === pickUp.date ? localTimeOf(lands[1]) : "";
  const wasInTime = !!lands && Date.parse(lands[0]) <= Date.parse(was.pickUp.at);
  const isSameDays =
    pickUp.date === localDayOf(was.pickUp.at) && dropOff.date === localDayOf(was.dropOff.at);
  if (isSameDays && !(wasInTime && landsAt > pickUp.time)) return undefined;
  if (landsAt > pickUp.time) pickUp.time = landsAt;
  return async () => {
    if (`${pickUp.date} ${pickUp.time}` >= `${dropOff.date} ${dropOff.time}`) return undefined;
    const { currency } = was.price.total;
    const product = carProduct(context.scope, {
      query: { pickUp, dropOff, currency },
      carClass: was.carClass ?? undefined,
      riders: headCount(swap.now.party),
    });
    const criteria = { policy, currency, count: 1, ruledOut: [], pinned: subjectOf(was) };
    return (await shop(context, product, criteria)).cards[0]?.offer;
  };
}
