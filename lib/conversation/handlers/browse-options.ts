import { unknownPart } from "@/lib/commands/planning";
import { NOT_SAID, superlative } from "@/lib/replies/attribute-words";
import type { Statement } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import { durationPhrase } from "@/lib/replies/vocabulary";
import { subjectOf } from "@/lib/shopping/identity";
import { travelMinutes } from "@/lib/shopping/ranking";
import type { Card } from "@/lib/shopping/search-results";
import { BATCH_SIZE } from "@/lib/shopping/shop";
import type { Order } from "@/lib/travel/attribute";
import { orderFor, scoreOf } from "@/lib/travel/attributes/facts";
import { filterFrom } from "@/lib/travel/attributes/filters";
import { subtract } from "@/lib/travel/money";
import { nameOf, segmentsOf } from "@/lib/travel/offer";
import { findPart, kindOfPartId, partsOfKind } from "@/lib/travel/plan";
import type { Sorting } from "@/lib/travel/preference";
import { type Browse, refreshResults } from "../search/refresh-results";
import { reportTrouble } from "../search/report";
import { seekGroupRate } from "../search/seek-group-rate";
import { numbered } from "../state/card-words";
import { cardsOf, openParts, partsNamed, selectedCard, withoutChoices } from "../state/cards";
import { FEWEST_GROUP_ROOMS } from "../state/group";
import { isBooked, isChanging } from "../state/phase";
import { cardsMeant, kindsFitting, nextPart, partInFocus } from "../state/references";
import type { State } from "../state/state";
import type { Turn } from "../turn/turn";
import { applyEdit } from "./edit-plan";
import type { Handler, Outcome } from "./outcome";
import { aside, doing } from "./outcome";

// Other ways through the same search. None of these costs a new one, except a retry.

const NOTABLE_MINUTES = 20;

export const showMore: Handler<"show_more"> = (state, command) => {
  if (command.partId && !findPart(state.plan, command.partId)) return unknownPart(command.partId);
  if (cardsOf(state).length === 0) return aside(say("answer.noOptions"));
  const parts = partsNamed(
    state,
    command.kind || command.partId ? command : { partId: nextPart(state) },
  );
  const longer = parts.flatMap(({ id }): [string, Browse][] => {
    const search = state.searches[id];
    if (search?.results.hasMore) return [[id, { count: search.count + BATCH_SIZE }]];
    return search?.results.variants ? [[id, { variants: null }]] : [];
  });
  if (longer.length === 0) return { say: [[say("shop.noMore")]], next: "review" };
  return { browsing: Object.fromEntries(longer), next: "search" };
};

export const rejectOptions: Handler<"reject"> = (state, { refs }) => {
  if (cardsOf(state).length === 0) return aside(say("answer.noOptions"));
  const found = (refs.length > 0 ? refs : [{}]).map((ref) => cardsMeant(state, ref, partInFocus));
  if (found.some(({ length }) => length === 0)) return aside(say("answer.noSuchOption"));
  if (found.some(({ length }, at) => length > 1 && !refs[at]?.name))
    return aside(say("ask.whichOption"));
  const cards = [...new Set(found.flat())];
  const chosen = cards.filter(({ id, partId }) => selectedCard(state, partId)?.id === id);
  return {
    state: {
      ...withoutChoices(
        state,
        chosen.map(({ partId }) => partId),
      ),
      ruledOut: [...state.ruledOut, ...cards.map(({ offer }) => subjectOf(offer))],
      rejectedIds: [...(state.rejectedIds ?? []), ...cards.map(({ id }) => id)],
    },
    say: [
      [
        say("shop.ruledOut", {
          names: { all: [...new Set(cards.map(({ offer }) => nameOf(offer)))] },
        }),
      ],
    ],
    browsing: Object.fromEntries(cards.map(({ partId }) => [partId, {}])),
    next: "search",
  };
};

/** With nothing chosen or in focus, "shorter" is shorter than the first card. */
export const filterAgainst: Handler<"filter_against"> = (
  state,
  { type, ref, ...shape },
  context,
) => {
  if (cardsOf(state).length === 0) return aside(say("answer.noOptions"));
  const [kind, other] = kindsFitting(ref, [shape.attribute]);
  const [card] = cardsMeant(state, other || ref.name ? ref : { kind, ...ref }, partInFocus);
  if (!card) return aside(say("answer.noSuchOption"));
  const filter = filterFrom(card, shape);
  if (!filter) return aside(say("answer.about", { name: numbered(state, card), facts: NOT_SAID }));
  return applyEdit(state, { type: "filter", partId: card.partId, ...filter }, context);
};

/** Asks again wherever a supplier did not answer. Those that did are not searched twice. */
export function retrySearch(state: State): Outcome {
  const troubled = Object.entries(state.searches).filter(
    ([, { results }]) =>
      results.emptiness || results.isOutOfSearches || results.failedSuppliers.length,
  );
  return {
    browsing: Object.fromEntries(troubled.map(([id]) => [id, { isRetry: true }])),
    next: "search",
  };
}

export const askGroupRate: Handler<"ask_group_rate"> = () =>
  doing("review", async (turn) => {
    const stays = partsOfKind(turn.state.plan, "hotel").filter(
      ({ id, rooms = 0 }) =>
        rooms >= FEWEST_GROUP_ROOMS && turn.state.searches[id] && !isBooked(turn.state),
    );
    if (stays.length === 0) return turn.say(say("group.fromRooms", { rooms: FEWEST_GROUP_ROOMS }));
    // The hotels are asked to beat today's prices, and these may have been on screen for hours.
    const browsing = Object.fromEntries(stays.map(({ id }) => [id, {}]));
    for (const result of await refreshResults(turn, browsing)) reportTrouble(turn, result);
    for (const stay of stays) await seekGroupRate(turn, stay, true);
  });

/** With edits, it sorts what they find. Of a booked part, it shops for a replacement. */
export const sortOptions: Handler<"sort"> = (state, command, { isEdited }) => {
  const { preference, kind, partId } = command;
  if (partId && !findPart(state.plan, partId)) return unknownPart(partId);
  const ids = state.plan.parts
    .filter((part) => part.id === (partId ?? part.id) && part.kind === (kind ?? part.kind))
    .map(({ id }) => id);
  const sorted = ids.filter((id) => orderFor(preference, kindOfPartId(id)));
  const browsing = Object.fromEntries(sorted.map((id) => [id, { preference }]));
  const booked = ids.filter((id) => isBooked(state) || (isChanging(state) && !state.searches[id]));
  if (isBooked(state) || (booked.length > 0 && (kind || partId))) {
    return { browsing, edit: { unwanted: kind || partId ? booked : [] } };
  }
  if (isEdited) return { browsing };
  if (cardsOf(state).length === 0) return aside(say("answer.noOptions"));
  return {
    state: { ...state, isSettled: false },
    ...doing("review", (turn) => sortBest(turn, ids, preference)),
  };
};

export const unsortOptions: Handler<"unsort"> = (state, { partId }) =>
  findPart(state.plan, partId)
    ? { browsing: { [partId]: { preference: null } }, next: "search" }
    : unknownPart(partId);

/** Says what a preference gains, and what it costs, against the card that led before. */
async function sortBest(turn: Turn, partIds: string[], preference: Sorting): Promise<void> {
  const { state } = turn;
  const score = (card: Card): number | null => scoreOf(card, preference);
  const before = openParts(state)
    .filter(({ id }) => partIds.includes(id))
    .flatMap(({ id }) => selectedCard(state, id) ?? cardsOf(state, id).slice(0, 1))
    .filter((card) => score(card) !== null);
  if (before.length === 0) return turn.say(say("answer.noSuchOption"));

  const browsing = Object.fromEntries(before.map(({ partId }) => [partId, { preference }]));
  let hasImproved = false;
  for (const result of await refreshResults(turn, browsing)) {
    const was = before.find(({ partId }) => partId === result.part.id);
    const [best] = result.results.cards;
    const order = orderFor(preference, result.part.kind);
    if (was && best && order) {
      const isBetter = (score(best) ?? 0) < (score(was) ?? 0);
      if (isBetter) turn.say(gain(order, was, best), tradeOff(was, best));
      else
        turn.add(
          say("shop.alreadyBest", { name: nameOf(was.offer), superlative: superlative(order) }),
        );
      hasImproved ||= isBetter;
      // Of several lists sorted at once, "the second one" next means the topmost.
      if (was === before[0]) turn.update({ focusIds: [best.id] });
    }
    reportTrouble(turn, result);
  }
  if (!hasImproved) turn.add(say("shop.relax"));
}

function gain(order: Order, was: Card, { offer }: Card): Statement {
  const price = offer.price.total;
  const found = say("shop.improved", {
    superlative: superlative(order),
    name: nameOf(offer),
    price,
  });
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
