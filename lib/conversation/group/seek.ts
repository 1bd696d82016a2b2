import { newId } from "@/lib/platform/ids";
import { say } from "@/lib/replies/statement";
import { negotiate, talksEntry } from "@/lib/servicing/group/negotiate";
import { prospectsAmong } from "@/lib/servicing/group/prospects";
import { ANSWER_WITHIN_HOURS, openGroupRequest } from "@/lib/servicing/group/requests";
import { endingOf, type Talks } from "@/lib/servicing/group/talks";
import { subjectOf } from "@/lib/shopping/identity";
import { pricingInForce } from "@/lib/shopping/pricing/store";
import { groupSalesByHttp } from "@/lib/suppliers/group-sales/by-http";
import type { GroupSales } from "@/lib/suppliers/group-sales/port";
import { hotelSearch } from "../planning/orders";
import { cardsOf, isBooked } from "../state";
import type { Turn } from "../turn/turn";
import {
  concludeTalks,
  describeGroupRate,
  groupCardOf,
  quotesInReach,
  showBestQuote,
} from "./present";
import { FEWEST_GROUP_ROOMS, type GroupState } from "./state";

/** However often the wishes change, one search troubles no more hotels than this. */
const MOST_HOTELS_A_SEARCH = 12;

/**
 * Seeks a group rate for the hotels on show. Email takes days and an agent's time, so it is
 * offered, and sent only when the traveler has asked.
 */
export async function seekGroupRate(turn: Turn, isAskedFor = false): Promise<void> {
  const { state, scope } = turn;
  const order = hotelSearch(state, scope);
  const shelf = state.aisles.hotel?.shelf;
  if (!order || !shelf || order.query.rooms.length < FEWEST_GROUP_ROOMS || isBooked(state)) {
    return turn.say(isAskedFor && say("group.fromRooms", { rooms: FEWEST_GROUP_ROOMS }));
  }
  const group = talksAbout(turn, shelf.queryKey);
  const card = groupCardOf(state);
  const isSettledOn =
    card?.id === state.aisles.hotel?.selectedId ||
    card?.offer.rateCode === quotesInReach(state, group)[0]?.rateCode;
  if (card && isSettledOn) return isAskedFor ? describeGroupRate(turn, card) : undefined;
  if (group.waitingOn) return turn.say(isAskedFor && say("group.stillWaiting"));
  if (await showBestQuote(turn, group)) return;

  const rules = (await pricingInForce(scope)).rules.group;
  const hotels = Math.min(rules.hotels, MOST_HOTELS_A_SEARCH - group.asked.length);
  const unasked = cardsOf(state, "hotel").filter(
    ({ offer }) => !group.asked.includes(subjectOf(offer)),
  );
  const prospects = await prospectsAmong(turn, order, unasked, { ...rules, hotels });
  if (prospects.length === 0) return turn.say(isAskedFor && say("group.nobodyToAsk"));
  const sales = rules.byEmail ? undefined : groupSalesByHttp(scope);
  if (!sales && !isAskedFor) {
    turn.say(say("group.offerToAsk", { rooms: order.query.rooms.length }));
    return turn.suggest(say("group.tapAsk"), { type: "ask_group_rate" });
  }
  group.asked.push(...prospects.map(({ stay }) => stay.property.id));
  if (!sales) return askByEmail(turn, group, prospects);
  const reference = newId("group");
  const talks = await Promise.all(prospects.map((one) => talkNow(turn, sales, reference, one)));
  turn.audit(...talks.map((one) => talksEntry(reference, one)));
  await concludeTalks(turn, group, talks);
}

/** Another search, or quotes that have run out, begin the talks anew. */
function talksAbout(turn: Turn, queryKey: string): GroupState {
  const { state, scope } = turn;
  const kept = state.group?.queryKey === queryKey ? state.group : undefined;
  const hasExpired = kept?.quotes.some(({ expiresAt }) => new Date(expiresAt) <= scope.clock.now());
  turn.say(hasExpired && say("group.expired"));
  state.group = kept && !hasExpired ? kept : { queryKey, asked: [], quotes: [] };
  return state.group;
}

async function talkNow(
  turn: Turn,
  sales: GroupSales,
  reference: string,
  opened: Talks,
): Promise<Talks> {
  const end = turn.begin({ type: "negotiate", name: opened.stay.property.name });
  const talks = await negotiate(sales, reference, opened);
  const ending = endingOf(talks);
  const total = ending.kind === "agreed" ? ending.quote.total : "";
  const facts = { ending: ending.kind, total };
  end(
    ending.kind === "silent"
      ? { kind: "failed" }
      : { kind: "done", kept: talks.rounds.length, facts },
  );
  return talks;
}

function askByEmail(turn: Turn, group: GroupState, talks: Talks[]): void {
  const { scope, conversationId } = turn;
  const id = newId("group");
  group.waitingOn = id;
  turn.say(say("group.askedByEmail", { count: talks.length, hours: ANSWER_WITHIN_HOURS }));
  turn.writes.push(async (tx) => {
    const reference = await openGroupRequest(tx, scope, { id, conversationId, talks });
    turn.say(say("group.reference", { reference }));
  });
}
