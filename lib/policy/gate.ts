import type { Extra } from "@/lib/travel/extra";
import { type Menu, mapSeats, type Seat, seatFor } from "@/lib/travel/extras/menu";
import { nameOf, type Offer } from "@/lib/travel/offer";
import { breachesOf, isPreferred, judgeExtra } from "./breaches";
import type { Policy } from "./policies";
import { type Rule, violationsOf } from "./rules";
import { isGrantedByName, waives } from "./waiver";

const LEADING_EXCEPTIONS = 3;

declare const allowed: unique symbol;

/** An offer that passed the policy gate, which alone makes one. */
export type Allowed<O extends Offer = Offer> = O & { readonly [allowed]: true };

export type Gated<O extends Offer> = {
  passed: Allowed<O>[];
  /** Each under the first rule that it broke. */
  withheld: { offer: O; rule: Rule }[];
};

/** Give it every supplier's offers at once: whether a carrier may be shown depends on the rest. */
export function applyPolicy<O extends Offer>(offers: readonly O[], policy: Policy): Gated<O> {
  const judged = offers.map((offer) => ({ offer, rule: violationsOf(offer, policy).at(0) }));
  const preferred = judged.filter(({ offer, rule }) => !rule && isPreferred(offer, policy));
  // An exception only ever adds: a preferred fare that it lets in pushes no compliant one out.
  const hasCompliantPreferred = preferred.some(({ offer }) => !isExcepted(offer, policy));
  const givesWay = (offer: O): boolean =>
    !isPreferred(offer, policy) &&
    !waives(policy, offer, "preferred_carrier") &&
    (isExcepted(offer, policy) ? preferred.length > 0 : hasCompliantPreferred);

  const gated: Gated<O> = { passed: [], withheld: [] };
  for (const { offer, rule } of judged) {
    if (rule) gated.withheld.push({ offer, rule });
    else if (givesWay(offer)) gated.withheld.push({ offer, rule: "preferred_carrier" });
    else gated.passed.push(offer as Allowed<O>);
  }
  return gated;
}

/** The seats and bags that the policy allows with a fare. A withheld seat keeps only its place. */
export function allowedMenu(menu: Menu, fare: Offer, policy: Policy): Menu {
  const isAllowed = (extra: Extra | undefined): boolean => {
    const rule = extra && judgeExtra(extra, policy);
    return !rule || waives(policy, fare, rule);
  };
  const seatMaps = mapSeats(
    menu.seatMaps,
    (seat, segment): Seat =>
      seat.sales.every((_, traveler) => isAllowed(seatFor(seat, segment, traveler)))
        ? seat
        : { ...seat, barred: "policy", sales: [] },
  );
  return { seatMaps, bags: menu.bags.filter(isAllowed) };
}

/** Whether an offer that passed the gate owes that to an exception. */
export function isExcepted(offer: Offer, policy: Policy): boolean {
  if (policy.waivers.length === 0) return false;
  const isCarrierWaived = !isPreferred(offer, policy) && waives(policy, offer, "preferred_carrier");
  return isCarrierWaived || breachesOf(offer, policy).length > 0;
}

/**
 * Of offers that passed, best first, those to put ahead of the rest: what an exception allows is
 * dearer, and would otherwise rank out of sight.
 */
export function leadingByException<O extends Offer>(ranked: O[], policy: Policy): O[] {
  const excepted = ranked.filter((offer) => isExcepted(offer, policy));
  const named = excepted.filter((offer) => isGrantedByName(policy, offer));
  if (named.length > 0) return named;
  // Another hotel or flight is more news than a dearer rate for one that was on show anyway.
  const compliant = new Set(ranked.filter((offer) => !excepted.includes(offer)).map(nameOf));
  const isRepeat = (offer: O): number => Number(compliant.has(nameOf(offer)));
  return excepted.toSorted((a, b) => isRepeat(a) - isRepeat(b)).slice(0, LEADING_EXCEPTIONS);
}

/** What an exception allows competes for a card of its own, which a cheaper rate cannot take. */
export function cardKeyUnder(policy: Policy, offer: Offer, cardKey: string): string {
  if (!isExcepted(offer, policy)) return cardKey;
  return isGrantedByName(policy, offer) ? offer.key : `${cardKey} by exception`;
}
