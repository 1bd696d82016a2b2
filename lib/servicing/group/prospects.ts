import type { Policy } from "@/lib/policy/policies";
import { gatherOffers } from "@/lib/shopping/cached-offers";
import { sellersByCode } from "@/lib/shopping/hotel-sources";
import { type HotelSearch, hotelProduct } from "@/lib/shopping/hotel-worker";
import type { GroupRules } from "@/lib/shopping/pricing/rules";
import { sortBy } from "@/lib/shopping/ranking";
import type { SearchContext } from "@/lib/shopping/search-context";
import type { Card } from "@/lib/shopping/search-results";
import type { HotelOffer } from "@/lib/travel/offer";
import { openTalks, type Talks } from "./talks";

/**
 * Talks with the first hotels on show, which have passed both gates, that could sell a group rate
 * on terms as good as their card's. It reads what the search left, and never searches again.
 */
export async function prospectsAmong(
  context: SearchContext & { policy: Policy },
  order: HotelSearch,
  cards: Card[],
  rules: GroupRules,
): Promise<Talks[]> {
  const sellers = sellersByCode(context.scope);
  const product = hotelProduct(context.scope, order, context.policy);
  const everyone = product.sources.map(({ supplier }) => supplier);
  const { caches } = await gatherOffers(context, product, everyone);
  const rates = sortBy(
    caches.flatMap(({ source, offers }) => (sellers.includes(source.supplier) ? offers : [])),
    ({ price }) => price.total.minor,
  );
  const hotels = cards.map(({ offer }) => offer).filter((offer) => offer.kind === "hotel");
  const talks = hotels
    .filter((shown) => shown === hotels.find(({ property }) => property.id === shown.property.id))
    .flatMap((shown) => {
      const rate = rates.find((one) => isAsGoodAs(one, shown));
      if (!rate) return [];
      const { property, checkIn, checkOut, rooms, roomName, price } = rate;
      const terms = { isRefundable: cancelsFree(rate), currency: price.total.currency };
      const stay = { property, checkIn, checkOut, rooms, roomName, ...terms };
      return [openTalks(stay, shown.price.total, rules)];
    });
  return talks.slice(0, rules.hotels);
}

function isAsGoodAs(rate: HotelOffer, shown: HotelOffer): boolean {
  return (
    rate.property.id === shown.property.id &&
    rate.price.total.currency === shown.price.total.currency &&
    (cancelsFree(rate) || !cancelsFree(shown))
  );
}

function cancelsFree({ terms }: HotelOffer): boolean {
  return terms.cancellation.kind === "free";
}
