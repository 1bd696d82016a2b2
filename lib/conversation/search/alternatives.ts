import { offerNameOf } from "@/lib/booking/trip-events";
import type { Statement } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import { offerChangeStatements } from "@/lib/replies/trip-statements";
import { differencePhrase } from "@/lib/replies/vocabulary";
import { FRESH_FOR_MS } from "@/lib/shopping/availability";
import { subjectOf } from "@/lib/shopping/identity";
import { sameMoney } from "@/lib/travel/money";
import type { Offer } from "@/lib/travel/offer";
import { nameOf } from "@/lib/travel/offer";
import { cheapestOf, withoutChoices } from "../state/cards";
import type { PartCard } from "../state/state";
import type { Turn } from "../turn/turn";
import type { Refreshed } from "./refresh-results";
import { refreshResults } from "./refresh-results";
import { reportTrouble } from "./report";

/**
 * After an offer has failed: what else its hotel or flight has, then the next best of the first
 * search. Nothing is put in its place; the traveler chooses, and confirms, anew.
 */
export async function offerAlternatives(
  turn: Turn,
  failed: PartCard[],
  isKnownGone = true,
): Promise<void> {
  if (failed.length === 0) return;
  turn.state = withoutChoices(
    turn.state,
    failed.map(({ partId }) => partId),
  );
  turn.update({ ruledOut: [...turn.state.ruledOut, ...failed.map(({ offer }) => offer.key)] });
  for (const result of await recheck(turn, failed)) {
    const lost = failed.find(({ partId }) => partId === result.part.id)?.offer;
    const { cards } = result.results;
    const cheapest = cheapestOf(cards);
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
export async function refreshCards(turn: Turn, cards: PartCard[]): Promise<void> {
  if (cards.length === 0) return;
  for (const result of await recheck(turn, cards)) reportTrouble(turn, result);
}

/**
 * An offer left on screen for long lapses, though the same fare may still be on sale, so it is
 * sought again before it is called gone. False when none of these had lapsed.
 */
export async function renewLapsed(turn: Turn, gone: PartCard[]): Promise<boolean> {
  const now = turn.scope.clock.now().getTime();
  const lapsed = gone.filter(({ offer }) => now - Date.parse(offer.verifiedAt) >= FRESH_FOR_MS);
  if (lapsed.length === 0) return false;
  for (const result of await recheck(turn, lapsed)) {
    const { was, now: renewed } = result.choice ?? {};
    if (was && renewed && !sameMoney(was.offer.price.total, renewed.offer.price.total)) {
      const prices = { was: was.offer.price.total, now: renewed.offer.price.total };
      const offer = offerNameOf({ partId: was.partId, sale: was.offer });
      turn.say(...offerChangeStatements([{ ...offer, ...prices, termsChanged: false }]));
    }
    reportTrouble(turn, result);
  }
  return true;
}

function recheck(turn: Turn, cards: PartCard[]): Promise<Refreshed[]> {
  return refreshResults(
    turn,
    Object.fromEntries(cards.map(({ partId, offer }) => [partId, { recheck: offer }])),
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
