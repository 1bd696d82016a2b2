import { summarizeQuote } from "@/lib/booking/quote";
import { openQuoteOf, saveQuote } from "@/lib/booking/quote-store";
import type { Action } from "@/lib/commands/action";
import type { CommandOf } from "@/lib/commands/command";
import { termsStatements } from "@/lib/replies/cancellation-statements";
import { namesOf } from "@/lib/replies/ending-statements";
import { say } from "@/lib/replies/statement";
import { draftCancellation } from "@/lib/servicing/draft-cancellation";
import type { Unanswered } from "@/lib/servicing/draft-lines";
import { nameOf } from "@/lib/travel/offer";
import { kindOfPartId } from "@/lib/travel/plan";
import { standingOrders, standingParts } from "@/lib/trips/orders";
import type { Turn } from "../turn/turn";
import { withdrawQuote } from "../turn/withdraw-quote";
import { journeyWith, suggestEachPart } from "./journeys";

// A cancellation is only quoted here. The ordinary Confirm carries it out.

type Parts = Pick<CommandOf<"cancel_trip">, "kinds" | "partIds">;

/** For the journey that the trip belongs to: those parts of it, or else all. */
export async function quoteCancellation(
  turn: Turn,
  tripId: string,
  { kinds, partIds }: Parts = {},
): Promise<void> {
  const { scope, conversationId } = turn;
  const journey = await journeyWith(turn, tripId);
  const standing = journey ? standingOrders(journey) : [];
  const orders = standing.filter(
    ({ item }) =>
      (kinds?.includes(item.offer.kind) ?? true) && (partIds?.includes(item.partId) ?? true),
  );
  if (!journey || orders.length === 0) {
    const kind = kinds?.[0] ?? partIds?.map(kindOfPartId)[0];
    turn.say(
      journey && kind ? say("servicing.noSuchPart", { kind }) : say("checkout.nothingToCancel"),
    );
    return turn.keepSuggestions();
  }
  const end = turn.begin({ type: "quote" });
  const draft = await draftCancellation(scope, conversationId, orders);
  end({ kind: "done", kept: Number(draft.kind === "quoted") });
  turn.audit(...draft.audit);
  withdrawQuote(turn);
  if (draft.kind === "unanswered") {
    return tellUnanswered(turn, draft, { type: "cancel_trip", tripId, kinds, partIds });
  }

  const { cancels, refund } = summarizeQuote(draft.quote);
  const staying = standing.filter((order) => !orders.includes(order));
  const names = [...new Set(staying.map(({ item }) => nameOf(item.offer)))];
  const isAnyLost = cancels.some(({ way, penalty }) => way !== "desk" && penalty.minor > 0);
  turn.say(say("servicing.ifYouCancel"));
  for (const line of cancels) turn.say(...termsStatements(line));
  turn.say(
    refund?.minor
      ? say("servicing.totalRefund", { refund })
      : isAnyLost && say("servicing.noRefund"),
    names.length > 0 && say("servicing.stays", { names: { all: names }, count: names.length }),
    say("servicing.pressConfirm"),
  );
  if (!kinds && !partIds && standingParts(journey).length > 1)
    suggestEachPart(turn, journey, "cancel");
  turn.update({ isSettled: true });
  turn.writes.push((tx) => saveQuote(tx, draft.quote));
}

/** Asks again for the terms of the open cancel quote. False if that is not what is open. */
export async function renewCancellation(turn: Turn): Promise<boolean> {
  const quote = await openQuoteOf(turn.scope.db, turn.conversationId);
  if (!quote || !("cancels" in quote)) return false;
  const partIds = [...new Set(quote.cancels.map(({ partId }) => partId))];
  await quoteCancellation(turn, quote.cancels[0].tripId, { partIds });
  return true;
}

export function tellUnanswered(turn: Turn, { offer }: Unanswered, retry: Action): void {
  turn.say(offer ? say("servicing.unanswered", namesOf(offer)) : say("servicing.refundsUnread"));
  turn.suggest(say("tap.retry"), retry);
  turn.suggest(say("tap.handoff"), { type: "handoff" });
}
