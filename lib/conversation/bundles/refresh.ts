import { isExcepted } from "@/lib/policy/gate";
import { overTripBudget } from "@/lib/policy/trip-budget";
import type { Bundle } from "@/lib/shopping/bundles/bundle";
import { composeBundles } from "@/lib/shopping/bundles/compose";
import { pricingInForce } from "@/lib/shopping/pricing/store";
import type { Card } from "@/lib/shopping/search-results";
import { lastSegmentOf } from "@/lib/travel/offer";
import { localDayOf } from "@/lib/travel/time";
import { limitIn, spanOf } from "../planning/orders";
import { cardsOf, openKinds, type State } from "../state";
import type { Turn } from "../turn/turn";

/** Makes the bundles anew from the cards now on the shelves. */
export async function refreshBundles(turn: Turn): Promise<void> {
  const before = idsOf(turn.state.bundles);
  const bundles = await bundlesFor(turn);
  turn.state.bundles = bundles;
  if (bundles.length === 0 || idsOf(bundles) === before) return;
  const shown = bundles.map(({ id, labels, parts, total, saving }) => {
    return { id, labels, optionIds: parts.map(({ optionId }) => optionId), total, saving };
  });
  turn.audit({ type: "bundles_shown", data: { bundles: shown } });
}

const idsOf = (bundles: Bundle[] = []): string => bundles.map(({ id }) => id).join();

async function bundlesFor({ state, scope, policy }: Turn): Promise<Bundle[]> {
  // Beside a part that is already bought, the rest is no package.
  if (!state.aisles.flight || !state.aisles.hotel || state.survivors) return [];
  const { offersBundles, margins } = (await pricingInForce(scope)).rules;
  if (!offersBundles) return [];
  const shelves = openKinds(state).map((kind) =>
    // Only an option's own card says that it is allowed by exception.
    cardsOf(state, kind).filter(
      (card) => landsInTime(state, card) && !isExcepted(card.offer, policy),
    ),
  );
  return composeBundles(shelves, {
    currency: scope.currency,
    margins,
    budget: limitIn(scope, state.request.budget),
    allows: (cards) =>
      !overTripBudget(
        cards.map(({ offer }) => offer.price.total),
        policy,
      ),
  });
}

/** A flight that would move the hotel's or the car's dates needs another search, so is left out. */
function landsInTime(state: State, { offer }: Card): boolean {
  if (offer.kind !== "flight") return true;
  const landsOn = localDayOf(lastSegmentOf(offer.slices[0]).arrival.at);
  return openKinds(state)
    .filter((kind) => kind !== "flight")
    .every(
      (kind) =>
        spanOf(state.request, kind, landsOn).start ===
        spanOf(state.request, kind, state.landsOn).start,
    );
}
