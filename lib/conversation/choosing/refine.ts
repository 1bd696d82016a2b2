import { type Statement, say } from "@/lib/replies/statement";
import { durationPhrase } from "@/lib/replies/vocabulary";
import { subjectOf } from "@/lib/shopping/identity";
import { measure, travelMinutes } from "@/lib/shopping/ranking";
import type { Card } from "@/lib/shopping/search-results";
import { BATCH_SIZE } from "@/lib/shopping/shop";
import { subtract } from "@/lib/travel/money";
import { type Kind, nameOf, segmentsOf } from "@/lib/travel/offer";
import type { Preference } from "@/lib/travel/preference";
import { review } from "../checkout/review";
import { advance } from "../planning/advance";
import { refreshResults } from "../planning/refresh-results";
import { reportTrouble } from "../planning/report";
import { cardsOf, openKinds, selectedCard } from "../state";
import type { Turn } from "../turn/turn";

// Other ways through the same search. None of these costs a new one.

const NOTABLE_MINUTES = 20;

export async function showMore(turn: Turn, kind: Kind): Promise<void> {
  const aisle = turn.state.aisles[kind];
  if (!aisle?.shelf.hasMore) {
    turn.say(say("shop.noMore"));
    return review(turn);
  }
  await advance(turn, { [kind]: { count: aisle.count + BATCH_SIZE } });
}

export async function reject(turn: Turn, cards: Card[]): Promise<void> {
  const { state } = turn;
  state.ruledOut.push(...cards.map(({ offer }) => subjectOf(offer)));
  state.rejectedIds = [...(state.rejectedIds ?? []), ...cards.map(({ id }) => id)];
  const names = [...new Set(cards.map(({ offer }) => nameOf(offer)))];
  turn.say(say("shop.ruledOut", { names: { all: names } }));
  for (const { id, offer } of cards) {
    const aisle = state.aisles[offer.kind];
    if (aisle?.selectedId === id) aisle.selectedId = undefined;
  }
  await advance(turn, Object.fromEntries(cards.map(({ offer }) => [offer.kind, {}])));
}

/** Sorts by a preference, and says what it gains and what it costs against the card before. */
export async function prefer(turn: Turn, preference: Preference, named?: Kind): Promise<void> {
  const { state } = turn;
  const score = ({ offer, distanceKm }: Card): number | null =>
    measure(preference, offer, distanceKm);
  const before = (named ? [named] : openKinds(state))
    .flatMap((kind) => selectedCard(state, kind) ?? cardsOf(state, kind).slice(0, 1))
    .filter((card) => score(card) !== null);
  if (before.length === 0) {
    turn.say(say("answer.noSuchOption"));
    return review(turn);
  }
  state.isSettled = false;
  const browse = Object.fromEntries(before.map(({ offer }) => [offer.kind, { preference }]));
  let hasImproved = false;
  for (const result of await refreshResults(turn, browse)) {
    const was = before.find(({ offer }) => offer.kind === result.kind);
    const [best] = result.shelf.cards;
    if (was && best) {
      const isBetter = (score(best) ?? 0) < (score(was) ?? 0);
      const name = nameOf(was.offer);
      if (isBetter) turn.say(gain(preference, was, best), tradeOff(was, best));
      else turn.add(say("shop.alreadyBest", { name, preference }));
      hasImproved ||= isBetter;
      // Of several lists sorted at once, "the second one" next means the topmost.
      if (was === before[0]) state.focusIds = [best.id];
    }
    reportTrouble(turn, result);
  }
  if (!hasImproved) turn.add(say("shop.relax"));
  await review(turn);
}

function gain(preference: Preference, was: Card, { offer }: Card): Statement {
  const price = offer.price.total;
  const found = say("shop.improved", { preference, name: nameOf(offer), price });
  const saving = subtract(was.offer.price.total, price);
  return saving.minor > 0
    ? say("shop.improvedSaving", { found, saving })
    : say("shop.improvedOnly", { found });
}

function tradeOff(was: Card, now: Card): Statement | undefined {
  const [a, b] = [was.offer, now.offer];
  const extra = subtract(b.price.total, a.price.total);
  const costs = [extra.minor > 0 && say("shop.costsMore", { amount: extra })];
  if (a.kind === "flight" && b.kind === "flight") {
    const minutes = travelMinutes(b) - travelMinutes(a);
    const stops = segmentsOf(b).length - segmentsOf(a).length;
    costs.push(
      minutes >= NOTABLE_MINUTES && say("shop.longerBy", { duration: durationPhrase(minutes) }),
      stops > 0 && say("shop.moreStops", { count: stops }),
    );
  }
  if (a.kind === "hotel" && b.kind === "hotel") {
    const [stars = 0, formerStars = 0] = [b.property.stars, a.property.stars];
    const km = Math.round(((now.distanceKm ?? 0) - (was.distanceKm ?? 0)) * 10) / 10;
    costs.push(
      stars > 0 && stars < formerStars && say("shop.fewerStars", { stars, was: formerStars }),
      km >= 0.5 && say("shop.fartherBy", { km }),
      was.undo === "free" && now.undo !== "free" && say("shop.noLongerFree"),
    );
  }
  const differences = costs.filter((cost) => cost !== false);
  if (differences.length === 0) return undefined;
  return say("shop.tradeOff", { differences: { all: differences } });
}
