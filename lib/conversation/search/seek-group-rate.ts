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
import type { HotelPart } from "@/lib/travel/plan";
import { cardsOf } from "../state/cards";
import type { GroupState } from "../state/group";
import { FEWEST_GROUP_ROOMS } from "../state/group";
import { hotelSearch } from "../state/searches";
import type { Turn } from "../turn/turn";
import {
  concludeTalks,
  describeGroupRate,
  groupCardOf,
  quotesInReach,
  showBestQuote,
  updateGroup,
} from "./show-group-rate";

/** However often the wishes change, one search troubles no more hotels than this. */
const MOST_HOTELS_A_SEARCH = 12;

/**
 * Seeks a group rate for a stay's hotels on show. Email takes days and an agent's time, so it is
 * offered, and sent only when the traveler has asked.
 */
export async function seekGroupRate(
  turn: Turn,
  hotel: HotelPart,
  isAskedFor = false,
): Promise<void> {
  const { scope } = turn;
  const { id: partId } = hotel;
  const search = hotelSearch(turn.state, hotel, scope);
  const { results, selectedId } = turn.state.searches[partId] ?? {};
  if (!search || !results || search.query.rooms.length < FEWEST_GROUP_ROOMS) return;
  const group = talksAbout(turn, partId, results.queryKey);
  const card = groupCardOf(turn.state, partId);
  const isBest = card?.offer.rateCode === quotesInReach(turn.state, partId)[0]?.rateCode;
  if (card && (card.id === selectedId || isBest))
    return isAskedFor ? describeGroupRate(turn, card) : undefined;
  if (group.waitingOn) return turn.say(isAskedFor && say("group.stillWaiting"));
  if (await showBestQuote(turn, partId)) return;

  const rules = (await pricingInForce(scope)).rules.group;
  const hotels = Math.min(rules.hotels, MOST_HOTELS_A_SEARCH - group.asked.length);
  const unasked = cardsOf(turn.state, partId).filter(
    ({ offer }) => !group.asked.includes(subjectOf(offer)),
  );
  const prospects = await prospectsAmong(turn, search, unasked, { ...rules, hotels });
  if (prospects.length === 0) return turn.say(isAskedFor && say("group.nobodyToAsk"));

  const sales = rules.byEmail ? undefined : groupSalesByHttp(scope);
  if (!sales && !isAskedFor) {
    turn.say(say("group.offerToAsk", { rooms: search.query.rooms.length }));
    return turn.suggest(say("group.tapAsk"), { type: "ask_group_rate" });
  }
  updateGroup(turn, partId, ({ asked }) => ({
    asked: [...asked, ...prospects.map(({ stay }) => stay.property.id)],
  }));
  if (!sales) return askByEmail(turn, partId, prospects);
  const reference = newId("group");
  const talks = await Promise.all(prospects.map((one) => talkNow(turn, sales, reference, one)));
  turn.audit(...talks.map((one) => talksEntry(reference, one)));
  await concludeTalks(turn, partId, talks);
}

/** Another search, or quotes that have run out, begin the negotiation anew. */
function talksAbout(turn: Turn, partId: string, queryKey: string): GroupState {
  const { groups } = turn.state;
  const kept = groups[partId]?.queryKey === queryKey ? groups[partId] : undefined;
  const hasExpired = kept?.quotes.some(
    ({ expiresAt }) => new Date(expiresAt) <= turn.scope.clock.now(),
  );
  turn.say(hasExpired && say("group.expired"));
  const group = kept && !hasExpired ? kept : { queryKey, asked: [], quotes: [] };
  turn.update({ groups: { ...groups, [partId]: group } });
  return group;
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

function askByEmail(turn: Turn, partId: string, talks: Talks[]): void {
  const { scope, conversationId } = turn;
  const id = newId("group");
  updateGroup(turn, partId, () => ({ waitingOn: id }));
  turn.say(say("group.askedByEmail", { count: talks.length, hours: ANSWER_WITHIN_HOURS }));
  turn.writes.push(async (tx) => {
    const reference = await openGroupRequest(tx, scope, { id, conversationId, talks });
    turn.say(say("group.reference", { reference }));
  });
}
