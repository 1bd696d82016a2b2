import { digestOf } from "@/lib/platform/digest";
import type { Scope } from "@/lib/platform/scope";
import { markTold, untoldExceptions } from "@/lib/policy/exceptions/due";
import { say } from "@/lib/replies/statement";
import { FRESH_FOR_MS } from "@/lib/shopping/availability";
import type { SearchResults } from "@/lib/shopping/search-results";
import { review } from "../checkout/review";
import { refreshResults } from "../search/refresh-results";
import { report } from "../search/report";
import { cardsOf, openParts } from "../state/cards";
import { isBooked } from "../state/phase";
import type { State } from "../state/state";
import { loadConversation } from "../state/store";
import { isBookingUnderWay } from "../turn/booking";
import { commitTurn } from "../turn/commit";
import { withConversationLock } from "../turn/lock";
import { Turn } from "../turn/turn";
import { showGranted, tellException } from "./announce-exception";
import { takeDown } from "./take-down";

const MAX_LOST_RACES = 3;

/** Tells a traveler, unasked, what a new policy or the fate of an exception means for their trip. */
export function followPolicy(
  scope: Scope,
  conversationId: string,
  cause: "new_rules" | "exception",
): Promise<void> {
  return withConversationLock(scope, conversationId, async () => {
    for (let race = 0; race < MAX_LOST_RACES; race++) {
      const turn = new Turn(scope, await loadConversation(scope, conversationId));
      const hasNews = await (cause === "new_rules" ? followRules(turn) : followExceptions(turn));
      if (!hasNews || (await commitTurn(turn))) return;
    }
  });
}

async function followRules(turn: Turn): Promise<boolean> {
  if (turn.policy.name === "leisure" || isBooked(turn.state)) return false;
  turn.say(say("policy.changed"));
  if (await takeDown(turn)) {
    await showWhatIsLeft(turn);
    return true;
  }
  // A quote that still holds is left alone, so that Confirm goes on working under the finger.
  if (turn.state.quotedFor || !(await isShopping(turn)) || !(await hasFreshOffers(turn)))
    return false;
  const before = screenOf(turn.state);
  await showWhatIsLeft(turn);
  return screenOf(turn.state) !== before;
}

async function followExceptions(turn: Turn): Promise<boolean> {
  const { scope, conversationId, state } = turn;
  const untold = await untoldExceptions(scope, conversationId);
  // Another process may have decided between the two reads. The sweep will come by again.
  const news = untold.filter(({ id, status }) => {
    const standing = turn.policy.requests.find((request) => request.id === id);
    return standing?.status === status;
  });
  if (news.length === 0) return false;
  const isOpen = await isShopping(turn);
  const isMoot = isBooked(state) || turn.policy.name === "leisure";
  if (isMoot && news.every(({ status }) => status === "expired")) {
    for (const item of news) await markTold(scope.db, item);
    return false;
  }

  turn.newMessage({
    tone: news.some(({ status }) => status === "granted") ? "success" : "warning",
  });
  for (const item of news) {
    tellException(turn, item, isOpen);
    turn.writes.push((tx) => markTold(tx, item));
  }
  const granted = news.filter(({ status }) => status === "granted");
  const isTakenDown = await takeDown(turn);
  if (isOpen && granted.length > 0) await showGranted(turn, granted);
  else if (isTakenDown) await showWhatIsLeft(turn);
  else if (isOpen && !turn.state.quotedFor) await review(turn);
  else turn.keepSuggestions();
  return true;
}

/** A search costs money, so none is made for a traveler who may have left. */
async function showWhatIsLeft(turn: Turn): Promise<void> {
  if (!(await isShopping(turn))) return turn.keepSuggestions();

  if (turn.state.quotedFor) {
    turn.add(say("policy.quoteStands"));
    return turn.keepSuggestions();
  }
  if (await hasFreshOffers(turn)) {
    const shown = cardsOf(turn.state).map(({ id }) => id);
    const refreshed = await refreshResults(turn);
    const isNew = ({ cards }: SearchResults): boolean =>
      cards.length === 0 || cards.some(({ id }) => !shown.includes(id));
    report(
      turn,
      refreshed.filter(({ results }) => isNew(results)),
    );
  } else {
    turn.suggest(say("policy.tapShowAllowed"), { type: "retry_search" });
  }
  await review(turn);
}

async function isShopping(turn: Turn): Promise<boolean> {
  const { state } = turn;
  const isOpen = openParts(state).length > 0 && state.asked.length === 0 && !isBooked(state);
  return isOpen && !(await isBookingUnderWay(turn));
}

async function hasFreshOffers({ scope, conversationId, state }: Turn): Promise<boolean> {
  const fresh = await scope.db.search.findMany({
    where: { conversationId, searchedAt: { gt: new Date(+scope.clock.now() - FRESH_FOR_MS) } },
    select: { queryKey: true },
  });
  return Object.values(state.searches).every(({ results }) =>
    fresh.some(({ queryKey }) => queryKey === results.queryKey),
  );
}

function screenOf({ searches, isUnquotable, quotedFor }: State): string {
  const lists = Object.values(searches).map(({ results }) => [
    results.cards.map(({ id }) => id),
    results.withheld,
  ]);
  return digestOf([lists, !!isUnquotable, !!quotedFor]);
}
