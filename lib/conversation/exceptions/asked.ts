import { breachesOf, isPreferred } from "@/lib/policy/breaches";
import type { Asked, AskedOption } from "@/lib/policy/exceptions/schema";
import { fareCapOf, nightlyCapAt } from "@/lib/policy/limits";
import type { Policy } from "@/lib/policy/policies";
import { routeKeyOf } from "@/lib/policy/waiver";
import { carProduct } from "@/lib/shopping/car-worker";
import { flightProduct } from "@/lib/shopping/flight-worker";
import { hotelProduct } from "@/lib/shopping/hotel-worker";
import { sortBy } from "@/lib/shopping/ranking";
import { type Money, subtract } from "@/lib/travel/money";
import { type Listing, listingSchema, nightlyOf, type Offer } from "@/lib/travel/offer";
import type { Part } from "@/lib/travel/plan";
import { findPart } from "@/lib/travel/plan";
import { choiceOverBudget } from "../checkout/trip-budget";
import { cheapestOf, selectedCards } from "../state/cards";
import { carSearch, flightSearch, hotelSearch } from "../state/searches";
import type { PartCard } from "../state/state";
import type { Turn } from "../turn/turn";
import type { Obstacle } from "./obstacles";
import { type WithheldOffer, withheldOffers } from "./withheld";

const OPTIONS_LISTED = 12;

/** What an exception would be for, as the admin will see it. Nothing, if the policy is not in the way. */
export async function whatIsAsked(
  turn: Turn,
  { about, partId }: Obstacle,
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
  const withheld = await withheldOf(turn, findPart(state.plan, partId));
  if (withheld.length === 0) return undefined;
  const gap = ({ offer }: WithheldOffer): number =>
    amount ? Math.abs(costOf(offer).minor - amount.minor) : Number(!isPreferred(offer, policy));
  const likeliest = sortBy(sortBy(withheld, gap), ({ isRunnerUp }) => Number(isRunnerUp));
  const compliant = cheapestCompliant(turn, partId)?.offer;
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

export function cheapestCompliant({ state, policy }: Turn, partId = ""): PartCard | undefined {
  const cards = state.searches[partId]?.results.cards ?? [];
  return cheapestOf(cards.filter(({ offer }) => breachesOf(offer, policy).length === 0));
}

async function withheldOf(turn: Turn, part: Part | undefined): Promise<WithheldOffer[]> {
  const { scope, state, policy } = turn;
  const { count, results } = state.searches[part?.id ?? ""] ?? {};
  if (!part || !count || !results) return [];
  const { ruledOut } = state;
  const criteria = {
    policy,
    count,
    ruledOut,
    currency: scope.currency,
    silent: results.failedSuppliers,
  };
  if (part.kind === "flight") {
    const flight = flightSearch(state, part, scope);
    return flight ? withheldOffers(turn, flightProduct(scope, flight), criteria) : [];
  }
  if (part.kind === "car") {
    const car = carSearch(state, part, scope);
    return car ? withheldOffers(turn, carProduct(scope, car), criteria) : [];
  }
  const hotel = hotelSearch(state, part, scope);
  if (!hotel) return [];
  const found = await withheldOffers(turn, hotelProduct(scope, hotel, policy), criteria);
  // Where the hotel that was named is full, the results are the other hotels.
  if (found.length > 0 || !hotel.propertyId || results.withheld.length === 0) return found;
  return withheldOffers(
    turn,
    hotelProduct(scope, { ...hotel, propertyId: undefined }, policy),
    criteria,
  );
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
