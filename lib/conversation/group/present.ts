import { say } from "@/lib/replies/statement";
import { agreedQuotes } from "@/lib/servicing/group/negotiate";
import type { Talks } from "@/lib/servicing/group/talks";
import { type GroupQuote, isGroupRate } from "@/lib/shopping/group-rate";
import { subjectOf } from "@/lib/shopping/identity";
import { sortBy } from "@/lib/shopping/ranking";
import type { Card } from "@/lib/shopping/search-results";
import { subtract } from "@/lib/travel/money";
import { nameOf } from "@/lib/travel/offer";
import { refreshResults } from "../planning/refresh-results";
import { reportTrouble } from "../planning/report";
import { cardsOf, type State } from "../state";
import type { Turn } from "../turn/turn";
import type { GroupState } from "./state";

export function groupCardOf(state: State): Card | undefined {
  return cardsOf(state, "hotel").find(({ offer }) => isGroupRate(offer));
}

/** The quotes of those hotels that still meet the traveler's wishes, cheapest first. */
export function quotesInReach(state: State, { quotes }: GroupState): GroupQuote[] {
  const hotels = cardsOf(state, "hotel").map(({ offer }) => subjectOf(offer));
  return quotes.filter(({ propertyId }) => hotels.includes(propertyId));
}

/** Takes in how some talks ended, and says so. */
export async function concludeTalks(turn: Turn, group: GroupState, all: Talks[]): Promise<void> {
  const agreed = agreedQuotes(all);
  group.quotes = sortBy([...group.quotes, ...agreed], ({ total }) => total.minor);
  turn.say(say("group.asked", { count: all.length, rooms: all[0]?.stay.rooms.length ?? 0 }));
  if (await showBestQuote(turn, group)) return;
  turn.add(say(agreed.length > 0 ? "group.unverified" : "group.noDeal"));
  if (agreed.length > 0) turn.suggest(say("tap.handoff"), { type: "handoff" });
}

/**
 * Puts the cheapest written quote through both gates, by stocking the shelf again with its code.
 * One that does not come back as a card is dropped for the next.
 */
export async function showBestQuote(turn: Turn, group: GroupState): Promise<boolean> {
  for (const quote of quotesInReach(turn.state, group)) {
    group.onShow = quote;
    const refreshed = await refreshResults(turn, { hotel: {} });
    const card = groupCardOf(turn.state);
    if (card) describeGroupRate(turn, card);
    for (const result of refreshed.filter(({ choice }) => choice && !choice.now)) {
      reportTrouble(turn, result);
    }
    if (card) return true;
    group.quotes = group.quotes.filter((other) => other !== quote);
    group.onShow = undefined;
  }
  return false;
}

export function describeGroupRate(turn: Turn, { id, offer }: Card): void {
  if (offer.kind !== "hotel" || offer.privateRate?.kind !== "group") return;
  const { publicTotal, expiresAt } = offer.privateRate;
  const { total } = offer.price;
  const prices = { total, publicTotal, saving: subtract(publicTotal, total) };
  turn.add(say("group.best", { name: nameOf(offer), ...prices, until: { instant: expiresAt } }));
  turn.suggest(say("group.tapChoose"), { type: "select", optionIds: [id] });
}
