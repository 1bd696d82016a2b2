import { isExcepted } from "@/lib/policy/gate";
import { overTripBudget } from "@/lib/policy/trip-budget";
import type { Bundle } from "@/lib/shopping/bundles/bundle";
import { composeBundles } from "@/lib/shopping/bundles/compose";
import { pricingInForce } from "@/lib/shopping/pricing/store";
import type { Card } from "@/lib/shopping/search-results";
import { spanOf } from "@/lib/travel/itinerary";
import { partsOfKind } from "@/lib/travel/plan";
import { cardsOf, openParts, withChoice } from "../state/cards";
import { suitsFlights } from "../state/fit-car";
import { limitIn } from "../state/searches";
import type { PartCard, State } from "../state/state";
import type { Turn } from "../turn/turn";

/** Makes the bundles anew from the cards now on show. */
export async function refreshBundles(turn: Turn): Promise<void> {
  const before = idsOf(turn.state.bundles);
  const bundles = await bundlesFor(turn);
  turn.update({ bundles });
  if (bundles.length === 0 || idsOf(bundles) === before) return;
  const shown = bundles.map(({ id, labels, parts, total, saving }) => {
    return { id, labels, optionIds: parts.map(({ optionId }) => optionId), total, saving };
  });
  turn.audit({ type: "bundles_shown", data: { bundles: shown } });
}

const idsOf = (bundles: Bundle[] = []): string => bundles.map(({ id }) => id).join();

async function bundlesFor({ state, scope, policy }: Turn): Promise<Bundle[]> {
  // Beside a part that is already bought, the rest is no package.
  if (!isPackageable(state) || state.survivors) return [];
  const { offersBundles, margins } = (await pricingInForce(scope)).rules;
  if (!offersBundles) return [];
  const lists = openParts(state).map(({ id }) =>
    // Only an option's own card says that it is allowed by exception.
    cardsOf(state, id).filter((card) => keepsDates(state, card) && !isExcepted(card.offer, policy)),
  );
  const compose = (isWanted: (cards: Card[]) => boolean): Bundle[] =>
    composeBundles(lists, {
      currency: scope.currency,
      margins,
      budget: limitIn(scope, state.plan.budget),
      allows: (cards) =>
        isWanted(cards) &&
        !overTripBudget(
          cards.map(({ offer }) => offer.price.total),
          policy,
        ),
    });
  const clashes = carClashes(state);
  const suited = compose(
    (cards) => !cards.some(({ id }) => cards.some((other) => clashes.has(id + other.id))),
  );
  return suited.length > 0 || clashes.size === 0 ? suited : compose(() => true);
}

export function isPackageable(state: State): boolean {
  const kinds = openParts(state).map(({ kind }) => kind);
  return kinds.includes("flight") && kinds.includes("hotel");
}

/** A flight that would move a stay's or a car's dates needs another search, so is left out. */
function keepsDates(state: State, card: PartCard): boolean {
  if (card.offer.kind !== "flight") return true;
  const { plan } = withChoice(state, card);
  return openParts(state).every(
    (part) => spanOf(plan, part).start === spanOf(state.plan, part).start,
  );
}

/** The ids of each flight and each car that does not suit it, joined. */
function carClashes(state: State): Set<string> {
  const flights = cardsOf(state).filter(({ offer }) => offer.kind === "flight");
  const pairs = partsOfKind(state.plan, "car").flatMap((car) =>
    flights.flatMap((flight) => {
      const suits = suitsFlights(withChoice(state, flight).plan, car);
      const unsuited = cardsOf(state, car.id).filter(
        ({ offer }) => offer.kind === "car" && !suits(offer),
      );
      return unsuited.map(({ id }) => flight.id + id);
    }),
  );
  return new Set(pairs);
}
