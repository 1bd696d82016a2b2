import type { TripSummary } from "@/lib/booking/summary";
import type { MessageView, OptionView, Preview, View } from "@/lib/conversation/view/schema";

// What a view means for the screen. Pure, so that every part of the page agrees.

export function isUnderWay(trip: TripSummary | null): boolean {
  return trip?.status === "booking" || trip?.status === "pending";
}

/** The server is at work and will say more by itself, shortly. */
export function isWorking({ working, trip }: View): boolean {
  const isWaiting = trip?.nextCheckAt || trip?.payment?.status === "needs_authentication";
  return working !== null || (trip?.status === "booking" && !isWaiting);
}

/** Options stay in the view after a booking, but are then no longer a choice. */
export function isShopping({ tripStage: stage, trip, quote, options, selected }: View): boolean {
  if (isUnderWay(trip)) return false;
  // A trip that is with a person may still be completed from alternatives.
  const chosen = options.filter(({ id }) => selected.includes(id)).map(({ partId }) => partId);
  const hasAlternatives =
    trip?.status === "needs_agent" && options.some(({ partId }) => !chosen.includes(partId));
  if (quote || hasAlternatives) return true;
  const isOver = stage === "settled" || stage === "with_agent";
  return !isOver || trip === null || trip.status === "rolled_back";
}

/** The cards that are ready, with nothing left of the search that they replace. */
export function previewed(view: View, preview: Preview): View {
  const unchosen = { selected: [], bundles: [], selectedBundle: null, quote: null };
  const parts = preview.parts.map((part) => ({ ...part, hasMore: false }));
  return { ...view, ...preview, ...unchosen, parts, tripStage: "choosing" };
}

export function selectedOptions({ options, selected }: View): OptionView[] {
  return options.filter((option) => selected.includes(option.id));
}

/** The reply that told of the change which Undo would take back. */
export function undoableReply({ messages, undoSeq, trip }: View): MessageView | undefined {
  if (undoSeq === null || isUnderWay(trip)) return undefined;
  return messages.find(({ seq, author }) => seq >= undoSeq && author === "assistant");
}

/** The trip, unless a message already shows it as it now stands. */
export function untoldTrip({ trip, messages }: View): TripSummary | null {
  const isTold = messages.some(
    (message) => message.trip?.id === trip?.id && message.trip?.status === trip?.status,
  );
  return isUnderWay(trip) || !isTold ? trip : null;
}

/** Where reading should start: at the last question, or at the news that has followed its answer. */
export function latestToRead({ messages, quote }: View): MessageView | undefined {
  const asked = messages.findLastIndex((message) => message.author === "traveler");
  const since = messages.slice(Math.max(asked, 0));
  const needsRoom = quote !== null || since.length > 2;
  return (
    since.findLast(({ trip, tone }) => trip || tone === "warning") ?? since.at(needsRoom ? -1 : 0)
  );
}

/** There are lists to choose from, or a list that a filter has emptied. */
export function hasResults(view: View): boolean {
  const hasLists = view.options.length > 0 || view.parts.some(({ filters }) => filters.length > 0);
  return hasLists && isShopping(view) && view.quote?.purpose !== "cancel";
}
