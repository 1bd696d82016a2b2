import type { Transaction } from "@/lib/platform/database/client";
import { type Listing, nameOf } from "@/lib/travel/offer";
import type { AboutTraveler } from "./entry";

/** Names a conversation's traveler and options for the organization's chain, which admins read. */
export async function aboutTraveler(
  tx: Transaction,
  conversationId: string,
  listings: Listing[],
): Promise<AboutTraveler> {
  const { user } = await tx.conversation.findUniqueOrThrow({
    where: { id: conversationId },
    select: { user: { select: { name: true, isAnonymous: true } } },
  });
  return {
    traveler: user.isAnonymous ? "A guest" : user.name,
    options: [...new Set(listings.map(describe))],
  };
}

function describe(listing: Listing): string {
  const name = nameOf(listing);
  if (listing.kind === "hotel") return `${name}, ${listing.checkIn} to ${listing.checkOut}`;
  const { airport, at } =
    listing.kind === "car" ? listing.pickUp : listing.slices[0].segments[0].departure;
  return `${name}, from ${airport} on ${at.slice(0, 10)}`;
}
