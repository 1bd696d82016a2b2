import type { TripItem } from "@/lib/booking/trip/trip";
import type { Policy } from "@/lib/policy/policies";
import { carProduct } from "@/lib/shopping/car-worker";
import { hotelProduct } from "@/lib/shopping/hotel-worker";
import { subjectOf } from "@/lib/shopping/identity";
import type { SearchContext } from "@/lib/shopping/search-context";
import type { Card } from "@/lib/shopping/search-results";
import { BATCH_SIZE, shop } from "@/lib/shopping/shop";
import type { VerifiedOffer } from "@/lib/shopping/verification-gate";
import type { CarOffer, HotelOffer } from "@/lib/travel/offer";
import { headCount } from "@/lib/travel/party";
import { placeNear } from "@/lib/travel/places/gazetteer";
import { hasBegun } from "../has-begun";
import { termsAsBooked } from "../settlement";
import { movedRental, movedStay, type Swap } from "./moved-days";

const SAME_HOTEL_KM = 2;

/** A hotel or car that the new flight no longer fits. Without `moved`, it has to stay as it is. */
export type Adjustment = { partId: string; was: HotelOffer | CarOffer; moved?: VerifiedOffer };

type Searcher = { context: SearchContext; policy: Policy };

/** For each stay and car that a leg moves: the same hotel or class of car, on the new days. */
export async function adjustGround(
  searcher: Searcher,
  items: TripItem[],
  swap: Swap,
): Promise<Adjustment[]> {
  const now = searcher.context.scope.clock.now().getTime();
  const adjust = async (partId: string): Promise<Adjustment[]> => {
    const orders = items.filter((item) => item.partId === partId);
    const was = orders[0]?.sale;
    if (!was || was.kind === "flight") return [];
    const search =
      was.kind === "hotel" ? hotelSearch(searcher, was, swap) : carSearch(searcher, was, swap);
    if (!search) return [];
    // Giving up a part at a penalty, to save a night of it, would leave the traveler worse off.
    const isFree = (item: TripItem): boolean =>
      item.can.cancel && !hasBegun(item, now) && termsAsBooked(item.offer, now).way === "free";
    return [{ partId, was, moved: orders.every(isFree) ? await search() : undefined }];
  };
  const partIds = new Set(items.map(({ partId }) => partId));
  return (await Promise.all([...partIds].map(adjust))).flat();
}

type Search = () => Promise<VerifiedOffer | undefined>;

function hotelSearch(
  { context, policy }: Searcher,
  was: HotelOffer,
  swap: Swap,
): Search | undefined {
  const days = movedStay(was, swap);
  if (!days) return undefined;
  const { checkIn, checkOut } = days;
  return async () => {
    if (checkIn >= checkOut) return undefined;
    const { property, rooms, price } = was;
    const { currency } = price.total;
    const { location: center, id: propertyId } = property;
    const where = { center, radiusKm: SAME_HOTEL_KM, timeZone: placeNear(center).timeZone };
    const query = { ...where, checkIn, checkOut, rooms, currency };
    const product = hotelProduct(context.scope, { query, wish: {}, propertyId }, policy);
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

function carSearch({ context, policy }: Searcher, was: CarOffer, swap: Swap): Search | undefined {
  const ends = movedRental(was, swap);
  if (!ends) return undefined;
  const { pickUp, dropOff } = ends;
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
