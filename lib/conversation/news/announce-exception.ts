import type { ExceptionNews } from "@/lib/policy/exceptions/due";
import { isExcepted } from "@/lib/policy/gate";
import { say } from "@/lib/replies/statement";
import { nameOf } from "@/lib/travel/offer";
import { review } from "../checkout/review";
import { aboutPhrase } from "../exceptions/obstacles";
import { refreshResults } from "../search/refresh-results";
import { reportTrouble } from "../search/report";
import { cardsOf, partsNamed } from "../state/cards";
import type { Turn } from "../turn/turn";

const MOST_TAPS = 2;

export function tellException(turn: Turn, news: ExceptionNews, mayAskAgain: boolean): void {
  const { status, about, partId, by: name, note, maxTotal: amount = "", until } = news;
  if (status === "pending" || status === "withdrawn") return;
  const isByTime = status === "lapsed" || status === "expired";
  turn.say(
    say(`exception.${status}`, {
      ...aboutPhrase(turn.state, news),
      name,
      amount,
      until: { instant: until },
    }),
    !isByTime && !!note && say("exception.note", { note }),
  );
  if (isByTime && mayAskAgain) {
    turn.suggest(say("exception.tapAskAgain"), { type: "request_exception", about, partId });
  }
  if (status === "lapsed") turn.suggest(say("tap.handoff"), { type: "handoff" });
}

/** Puts the same searches through the gate again, which now lets the granted options by. */
export async function showGranted(turn: Turn, granted: ExceptionNews[]): Promise<void> {
  const { policy } = turn;
  if (policy.name === "leisure") return turn.keepSuggestions();
  const refreshed = await refreshResults(turn);
  for (const { about, partId } of granted) {
    if (about === "trip") continue;
    const cards = partsNamed(turn.state, { kind: about, partId })
      .flatMap(({ id }) => cardsOf(turn.state, id))
      .filter(({ offer }) => isExcepted(offer, policy));
    turn.say(
      say(cards.length > 0 ? "exception.nowShown" : "exception.noneShown", { count: cards.length }),
    );
    // Their list may be far down the page, or folded away behind a choice.
    for (const { id, offer } of cards.slice(0, MOST_TAPS)) {
      turn.suggest(say("exception.tapTake", { name: nameOf(offer) }), {
        type: "select",
        optionIds: [id],
      });
    }
  }
  for (const result of refreshed) reportTrouble(turn, result);
  await review(turn);
}
