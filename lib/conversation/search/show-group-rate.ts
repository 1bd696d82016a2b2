import { say } from "@/lib/replies/statement";
import { agreedQuotes } from "@/lib/servicing/group/negotiate";
import type { Talks } from "@/lib/servicing/group/talks";
import type { GroupQuote } from "@/lib/shopping/group-rate";
import { isGroupRate } from "@/lib/shopping/group-rate";
import { subjectOf } from "@/lib/shopping/identity";
import { sortBy } from "@/lib/shopping/ranking";
import { subtract } from "@/lib/travel/money";
import { nameOf } from "@/lib/travel/offer";
import { findPart } from "@/lib/travel/plan";
import { cardsOf } from "../state/cards";
import type { GroupState } from "../state/group";
import { qualified } from "../state/part-names";
import type { PartCard, State } from "../state/state";
import type { Turn } from "../turn/turn";
import { refreshResults } from "./refresh-results";
import { reportTrouble } from "./report";

export function groupCardOf(state: State, partId?: string): PartCard | undefined {
  return cardsOf(state, partId).find(({ offer }) => isGroupRate(offer));
}

/** The quotes of those hotels that still meet the traveler's wishes, cheapest first. */
export function quotesInReach(state: State, partId: string): GroupQuote[] {
  const hotels = cardsOf(state, partId).map(({ offer }) => subjectOf(offer));
  return state.groups[partId]?.quotes.filter(({ propertyId }) => hotels.includes(propertyId)) ?? [];
}

export function updateGroup(
  turn: Turn,
  partId: string,
  change: (group: GroupState) => Partial<GroupState>,
): void {
  const { groups } = turn.state;
  const group = groups[partId];
  if (group) turn.update({ groups: { ...groups, [partId]: { ...group, ...change(group) } } });
}

/** Takes in how some negotiations ended, and says so. */
export async function concludeTalks(turn: Turn, partId: string, all: Talks[]): Promise<void> {
  const agreed = agreedQuotes(all);
  updateGroup(turn, partId, ({ quotes }) => ({
    quotes: sortBy([...quotes, ...agreed], ({ total }) => total.minor),
  }));
  turn.say(say("group.asked", { count: all.length, rooms: all[0]?.stay.rooms.length ?? 0 }));
  if (await showBestQuote(turn, partId)) return;
  turn.add(say(agreed.length > 0 ? "group.unverified" : "group.noDeal"));
  if (agreed.length > 0) turn.suggest(say("tap.handoff"), { type: "handoff" });
}

/**
 * Puts the cheapest written quote through both gates, by refreshing the results with its code.
 * One that does not come back as a card is dropped for the next.
 */
export async function showBestQuote(turn: Turn, partId: string): Promise<boolean> {
  for (const quote of quotesInReach(turn.state, partId)) {
    updateGroup(turn, partId, () => ({ onShow: quote }));
    const refreshed = await refreshResults(turn, { [partId]: {} });
    const card = groupCardOf(turn.state, partId);
    if (card) describeGroupRate(turn, card);
    for (const result of refreshed.filter(({ choice }) => choice && !choice.now)) {
      reportTrouble(turn, result);
    }
    if (card) return true;
    updateGroup(turn, partId, ({ quotes }) => ({
      quotes: quotes.filter((other) => other !== quote),
      onShow: undefined,
    }));
  }
  return false;
}

export function describeGroupRate(turn: Turn, { id, partId, offer }: PartCard): void {
  if (offer.kind !== "hotel" || offer.privateRate?.kind !== "group") return;
  const { publicTotal, expiresAt } = offer.privateRate;
  const { total } = offer.price;
  const prices = { total, publicTotal, saving: subtract(publicTotal, total) };
  turn.add(say("group.best", { name: nameOf(offer), ...prices, until: { instant: expiresAt } }));
  const { plan } = turn.state;
  const label = qualified(say("group.tapChoose"), plan, findPart(plan, partId));
  turn.suggest(label, { type: "select", optionIds: [id] });
}
