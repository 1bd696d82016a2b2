import { isDeepStrictEqual } from "node:util";
import { localTime } from "@/lib/itinerary/schedule-lines";
import { type Statement, say, type Value } from "@/lib/replies/statement";
import { differencePhrase, roomPhrase } from "@/lib/replies/vocabulary";
import { flightNumbersOf, kindSchema, type Listing, nameOf, segmentsOf } from "@/lib/travel/offer";
import { pastTripsOf } from "@/lib/trips/past-trips";
import { cardsOf, openParts, partsNamed } from "../state/cards";
import type { Turn } from "../turn/turn";

/** Once a copied trip has been searched afresh, says how what is on show differs from it. */
export async function tellDifferences(turn: Turn): Promise<void> {
  const { state } = turn;
  const { copiedTripId } = state;
  if (!copiedTripId || state.asked.length > 0 || openParts(state).length === 0) return;
  turn.update({ copiedTripId: undefined });
  const trip = (await pastTripsOf(turn.scope, turn.conversation.userId)).find(
    ({ id }) => id === copiedTripId,
  );
  const each = kindSchema.options.flatMap((kind) => {
    const parts = partsNamed(state, { kind });
    const copied = trip?.listings.filter((listing) => listing.kind === kind) ?? [];
    return copied.slice(0, parts.length).map((was, at) =>
      differenceOf(
        was,
        cardsOf(state, parts[at]?.id).map(({ offer }) => offer),
      ),
    );
  });
  if (each.length > 0) turn.say(say("profile.compared", { differences: { each } }));
}

export function differenceOf(was: Listing, shown: Listing[]): Statement {
  const same = shown.find((it) => identityOf(it) === identityOf(was));
  const now = same ?? shown[0];
  if (!now) return say("profile.noneNow", { products: say("word.products", { kind: was.kind }) });
  const { total } = now.price;
  const isComparable = total.currency === was.price.total.currency;
  const price = isComparable ? differencePhrase(was.price.total, total) : total;
  const name = labelOf(now);
  const line = same
    ? say("profile.sameItem", { name, price })
    : say("profile.otherItem", { was: labelOf(was), name, price });
  const changes = detailsOf(now).flatMap((detail, index) => {
    const before = detailsOf(was)[index];
    return detail && before && !isDeepStrictEqual(detail, before)
      ? say("profile.insteadOf", { detail, before })
      : [];
  });
  return changes.length > 0
    ? say("profile.withChanges", { line, changes: { all: changes } })
    : line;
}

function identityOf(listing: Listing): string {
  if (listing.kind === "flight") return flightNumbersOf(segmentsOf(listing));
  return listing.kind === "hotel"
    ? listing.property.id
    : `${listing.vendorName} ${listing.carClass}`;
}

function labelOf(listing: Listing): string {
  return listing.kind === "flight" ? flightNumbersOf(segmentsOf(listing)) : nameOf(listing);
}

/** What can change while the name stays, in the same order for listings of one kind. */
function detailsOf(listing: Listing): (Value | null)[] {
  if (listing.kind === "hotel") return [roomPhrase(listing.roomName)];
  if (listing.kind === "car") return [];
  const times = listing.slices.map(({ segments }) => localTime(segments[0].departure.at));
  return [listing.fareName, ...times];
}
