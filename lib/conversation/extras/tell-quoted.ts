import type { QuoteSummary } from "@/lib/booking/summary";
import { pricedExtrasPhrase, requestsPhrase } from "@/lib/replies/extras-statements";
import { type Statement, say } from "@/lib/replies/statement";
import { SUPPLIER_NAMES } from "@/lib/replies/vocabulary";
import { type Extra, extraKey } from "@/lib/travel/extra";
import { extrasOf } from "@/lib/travel/extras/price";
import { nameOf, routesOf } from "@/lib/travel/offer";
import { chosenFlights, type FlightCard, offerWithPicks } from "../state/extras";
import type { Turn } from "../turn/turn";

/** The chosen flights whose seats or bags the quote found gone, or at another price. */
export function flightsWithStaleExtras({ state }: Turn, { items }: QuoteSummary): FlightCard[] {
  const termsOf = (extras: Extra[]): string =>
    extras
      .map((extra) => `${extraKey(extra)} ${extra.total.minor}`)
      .sort()
      .join();
  return chosenFlights(state).filter((card) => {
    const quoted = items.find(({ partId }) => partId === card.partId)?.listing;
    return quoted && termsOf(extrasOf(quoted)) !== termsOf(extrasOf(offerWithPicks(state, card)));
  });
}

/** What a quote's total has in it beside fares and rooms, and what becomes of each request. */
export function quotedExtrasStatements({ items }: QuoteSummary): (Statement | false)[] {
  return items.flatMap(({ listing, requests = [] }) => {
    const [name, supplier] = [nameOf(listing), SUPPLIER_NAMES[listing.supplier]];
    // A meal that is sent is spoken of with the traveler's other preferences.
    const sent = requests.filter(({ isSent, type }) => isSent && type !== "meal");
    const unsent = requests.filter(({ isSent }) => !isSent);
    const { currency } = listing.price.total;
    return [
      listing.kind === "flight" &&
        !!listing.extras &&
        say("extras.quoted", {
          extras: pricedExtrasPhrase(listing.extras, routesOf(listing), currency),
        }),
      sent.length > 0 && say("extras.willSend", { requests: requestsPhrase(sent), name }),
      unsent.length > 0 &&
        say("extras.willOpenCase", { requests: requestsPhrase(unsent), name, supplier }),
    ];
  });
}
