import { breachesOf, isPreferred } from "@/lib/policy/breaches";
import type { Asked, AskedOption } from "@/lib/policy/exceptions/schema";
import type { About } from "@/lib/policy/exceptions/summary";
import { fareCapOf, nightlyCapAt } from "@/lib/policy/limits";
import type { Policy } from "@/lib/policy/policies";
import { routeKeyOf } from "@/lib/policy/waiver";
import { carProduct } from "@/lib/shopping/car-worker";
import { flightProduct } from "@/lib/shopping/flight-worker";
import { hotelProduct } from "@/lib/shopping/hotel-worker";
import { sortBy } from "@/lib/shopping/ranking";
import type { Card } from "@/lib/shopping/search-results";
import { type Money, subtract } from "@/lib/travel/money";
import { type Kind, type Listing, listingSchema, nightlyOf, type Offer } from "@/lib/travel/offer";
import { carSearch, flightSearch, hotelSearch } from "../planning/orders";
import { choiceOverBudget } from "../policy/budget";
import { cardsOf, selectedCards } from "../state";
import type { Turn } from "../turn/turn";
import { type WithheldOffer, withheldOffers } from "./withheld";

const OPTIONS_LISTED = 12;

/** What an exception would be for, as the admin will see it. Nothing, if the policy is not in the way. */
export async function whatIsAsked(
  turn: Turn,
  about: About,
  amount?: Money,
): Promise<Asked | undefined> {
  const { state, policy } = turn;
  if (about === "trip") {
    const over = await choiceOverBudget(turn);
    if (!over?.excess) return undefined;
    const options = selectedCards(state).map(({ offer }) => ({
      ...optionOf(offer, policy),
      rules: [],
    }));
    const overBudget = { total: over.total, budget: over.budget };
    return { options, count: options.length, overBudget, journeys: [] };
  }
  const withheld = await withheldOf(turn, about);
  if (withheld.length === 0) return undefined;
  const gap = ({ offer }: WithheldOffer): number =>
    amount ? Math.abs(costOf(offer).minor - amount.minor) : Number(!isPreferred(offer, policy));
  const likeliest = sortBy(sortBy(withheld, gap), ({ isRunnerUp }) => Number(isRunnerUp));
  const compliant = cheapestCard(turn, about)?.offer;
  return {
    options: likeliest.slice(0, OPTIONS_LISTED).map(({ offer, rule }) => {
      const option = optionOf(offer, policy);
      return { ...option, rules: [...new Set([rule, ...option.rules])] };
    }),
    count: withheld.length,
    compliant: compliant && listingSchema.parse(compliant),
    journeys: [...new Set(withheld.map(({ offer }) => routeKeyOf(offer)))],
  };
}

export function cheapestCard({ state, policy }: Turn, kind: Kind): Card | undefined {
  const compliant = cardsOf(state, kind).filter(
    ({ offer }) => breachesOf(offer, policy).length === 0,
  );
  return sortBy(compliant, ({ offer }) => offer.price.total.minor)[0];
}

async function withheldOf(turn: Turn, kind: Kind): Promise<WithheldOffer[]> {
  const { scope, state, policy } = turn;
  const aisle = state.aisles[kind];
  if (!aisle) return [];
  const { count, shelf } = aisle;
  const criteria = {
    policy,
    count,
    currency: scope.currency,
    ruledOut: state.ruledOut,
    silent: shelf.failedSuppliers,
  };
  const [flight, hotel, car] = [
    flightSearch(state, scope),
    hotelSearch(state, scope),
    carSearch(state, scope),
  ];
  if (kind === "flight" && flight)
    return withheldOffers(turn, flightProduct(scope, flight), criteria);
  if (kind === "car" && car) return withheldOffers(turn, carProduct(scope, car), criteria);
  if (kind !== "hotel" || !hotel) return [];
  const found = await withheldOffers(turn, hotelProduct(scope, hotel), criteria);
  // Where the hotel that was named is full, the shelf holds the others.
  if (found.length > 0 || !hotel.propertyId || shelf.withheld.length === 0) return found;
  return withheldOffers(turn, hotelProduct(scope, { ...hotel, propertyId: undefined }), criteria);
}

function optionOf(offer: Offer, policy: Policy): AskedOption {
  const [cost, cap] = [costOf(offer), capOf(offer, policy)];
  const isOver = cap?.currency === cost.currency && cost.minor > cap.minor;
  return {
    key: offer.key,
    listing: listingSchema.parse(offer),
    rules: breachesOf(offer, policy),
    excess: isOver ? subtract(cost, cap) : undefined,
  };
}

/** What its cap is compared with: a night for a hotel, a traveler for a fare. */
function costOf(listing: Listing): Money {
  if (listing.kind === "hotel") return nightlyOf(listing);
  return listing.kind === "flight" ? listing.perTraveler : listing.price.total;
}

export function capOf(listing: Listing, policy: Policy): Money | undefined {
  if (listing.kind === "hotel") return nightlyCapAt(listing.property.location, policy);
  return listing.kind === "flight" ? fareCapOf(listing, policy) : undefined;
}
