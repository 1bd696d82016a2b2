import type { AuditEntry } from "@/lib/audit/entry";
import type { Scope } from "@/lib/platform/scope";
import { policyInForce } from "@/lib/policy/in-force";
import { withoutExtras } from "@/lib/travel/extras/price";
import { undoOf } from "@/lib/travel/undo";
import { breachOfConsent } from "../consent";
import type { TripFailure } from "../failure";
import { orderClientFor } from "../order-client";
import { gatePrices, type Pricing, priceAgain } from "../pricing";
import { itemOverBudget } from "../trip/budget";
import { soldAs, withAgreedExtras } from "../trip/lost-extras";
import { missed, withItem } from "../trip/record";
import type { Trip, TripItem } from "../trip/trip";
import { joined, type TripChange } from "./commit";
import { unwinding } from "./endings";

type Repriced =
  | { kind: "same"; item: TripItem }
  | { kind: "changed"; failure: TripFailure }
  | { kind: "unpriced"; position: number };

/** Prices and gates what is still to be bought. Any change from what was agreed ends the trip. */
export async function reprice(scope: Scope, trip: Trip): Promise<TripChange> {
  const at = scope.clock.now().getTime();
  const unbought = trip.items.filter(({ ref }) => !ref);
  const sales = new Map(unbought.map(({ partId, sale }) => [partId, sale]));
  const choices = [...sales].map(([partId, offer]) => ({ partId, offer }));
  const { conversationId } = trip;
  const { prices, audit: calls } = await priceAgain(scope, choices);
  // Read last, so that a rule changed while a supplier was answering still counts.
  const policy = await policyInForce(scope, { name: trip.policy, conversationId });
  const { pricings, audit: verdicts } = gatePrices(
    prices.map((it) =>
      it.kind === "priced" ? { ...it, now: withAgreedExtras(it.was, it.now) } : it,
    ),
    policy,
  );
  const audit = [...calls, ...verdicts];
  const results = pricings.flatMap((pricing) =>
    unbought
      .filter(({ partId }) => partId === pricing.partId)
      .map((item) => compare(scope, item, pricing)),
  );

  const over = await itemOverBudget(scope, trip, policy);
  const failure: TripFailure | undefined =
    results.find((result) => result.kind === "changed")?.failure ??
    (over && { cause: "out_of_policy", rules: ["trip_budget"], position: over.position });
  if (failure) {
    return joined({ trip, audit: [...audit, consentEntry(failure)] }, unwinding(trip, failure));
  }
  const unpricedPosition = results.find((result) => result.kind === "unpriced")?.position;
  if (unpricedPosition !== undefined) {
    return { trip: { ...trip, pricing: missed(trip.pricing, at), unpricedPosition }, audit };
  }
  const items = results.flatMap((result) => (result.kind === "same" ? [result.item] : []));
  return {
    trip: { ...items.reduce(withItem, trip), pricing: { status: "read_back", seenAt: at } },
    audit: [...audit, consentEntry(undefined)],
  };
}

function compare(scope: Scope, item: TripItem, pricing: Pricing): Repriced {
  const { position, share, can } = item;
  const changed = (failure: TripFailure): Repriced => ({
    kind: "changed",
    failure: { ...failure, position },
  });
  if (pricing.kind === "unpriced") return { kind: "unpriced", position };
  if (pricing.kind === "gone") return changed({ cause: "sold_out" });

  const { now: sale, violations } = pricing;
  const offer = orderClientFor(scope, sale).orders()[share];
  if (!offer) return changed({ cause: "terms_changed" });
  const undo = undoOf(sale, can, scope.clock.now());
  const [agreed, fresh] = [withoutExtras(item.sale), withoutExtras(sale)];
  const breach = breachOfConsent({ offer: agreed, undo: item.undo }, { offer: fresh, undo });
  const price = { was: agreed.price.total, now: fresh.price.total };
  if (breach)
    return changed({ cause: breach, price: breach === "price_changed" ? price : undefined });
  if (violations.length > 0) return changed({ cause: "out_of_policy", rules: violations });
  return { kind: "same", item: soldAs(item, sale, offer) };
}

function consentEntry(failure: TripFailure | undefined): AuditEntry {
  const verdict = failure ? "blocked" : "passed";
  const reasons = failure ? [failure.cause] : [];
  return { type: "node_verdict", data: { node: "consent", verdict, reasons } };
}
