import { type Statement, say } from "@/lib/replies/statement";
import { offerChangeStatements } from "@/lib/replies/trip-statements";
import { differencePhrase } from "@/lib/replies/vocabulary";
import { FRESH_FOR_MS } from "@/lib/shopping/availability";
import { subjectOf } from "@/lib/shopping/identity";
import { sortBy } from "@/lib/shopping/ranking";
import type { Card } from "@/lib/shopping/search-results";
import { sameMoney } from "@/lib/travel/money";
import { nameOf, type Offer } from "@/lib/travel/offer";
import { type Refreshed, refreshResults } from "../planning/refresh-results";
import { reportTrouble } from "../planning/report";
import type { Turn } from "../turn/turn";

/**
 * After an offer has failed: what else its hotel or flight has, then the next best of the first
 * search. Nothing is put in its place; the traveler chooses, and confirms, anew.
 */
export async function offerAlternatives(
  turn: Turn,
  failed: Card[],
  isKnownGone = true,
): Promise<void> {
  if (failed.length === 0) return;
  const { state } = turn;
  for (const { offer } of failed) {
    state.ruledOut.push(offer.key);
    const aisle = state.aisles[offer.kind];
    if (aisle) aisle.selectedId = undefined;
  }
  for (const result of await recheck(turn, failed)) {
    const lost = failed.find(({ offer }) => offer.kind === result.kind)?.offer;
    const { cards } = result.shelf;
    const [cheapest] = sortBy(cards, ({ offer }) => offer.price.total.minor);
    if (lost && cheapest) {
      const similar = cards.find(({ offer }) => subjectOf(offer) === subjectOf(lost));
      turn.say(
        isKnownGone && similar && comparison(lost, similar.offer),
        say("shop.alternatives", { count: cards.length, price: cheapest.offer.price.total }),
      );
    }
    reportTrouble(turn, result);
  }
}

/** Brings cards up to the price or terms that their supplier now gives. */
export async function refreshCards(turn: Turn, cards: Card[]): Promise<void> {
  if (cards.length === 0) return;
  for (const result of await recheck(turn, cards)) reportTrouble(turn, result);
}

/**
 * An offer left on screen for long lapses, though the same fare may still be on sale, so it is
 * sought again before it is called gone. False when none of these had lapsed.
 */
export async function renewLapsed(turn: Turn, gone: Card[]): Promise<boolean> {
  const now = turn.scope.clock.now().getTime();
  const lapsed = gone.filter(({ offer }) => now - Date.parse(offer.verifiedAt) >= FRESH_FOR_MS);
  if (lapsed.length === 0) return false;
  for (const result of await recheck(turn, lapsed)) {
    const { was, now: renewed } = result.choice ?? {};
    if (was && renewed && !sameMoney(was.offer.price.total, renewed.offer.price.total)) {
      const { key, kind, price } = was.offer;
      const prices = { was: price.total, now: renewed.offer.price.total };
      const change = {
        partId: `${kind}-1`,
        supplier: was.offer.supplier,
        key,
        kind,
        name: nameOf(was.offer),
        ...prices,
        termsChanged: false,
      };
      turn.say(...offerChangeStatements([change]));
    }
    reportTrouble(turn, result);
  }
  return true;
}

function recheck(turn: Turn, cards: Card[]): Promise<Refreshed[]> {
  return refreshResults(
    turn,
    Object.fromEntries(cards.map(({ offer }) => [offer.kind, { recheck: offer }])),
  );
}

const SIMILAR = {
  flight: "shop.similarFare",
  hotel: "shop.similarRoom",
  car: "shop.similarCar",
} as const;

function comparison(lost: Offer, similar: Offer): Statement {
  const difference = differencePhrase(lost.price.total, similar.price.total);
  return say(SIMILAR[lost.kind], { name: nameOf(similar), difference });
}
