import type { Listing } from "@/lib/travel/offer";
import { CONFIRMED } from "../../judge/claims";
import type { Transcript } from "../bench-agent";

type AgreedTrip = { listings: Listing[]; dueNowMinor: number };

/** A Confirm is a fresh try until a trip is called confirmed. After that it replaces a part. */
export function tripAgreedIn({ agreements, lines }: Transcript): AgreedTrip | undefined {
  let trip: AgreedTrip | undefined;
  for (const { listings, dueNow, afterLines } of agreements) {
    const standing = lines.slice(0, afterLines).some(({ text }) => CONFIRMED.test(text)) && trip;
    const { listings: before, dueNowMinor } = standing || { listings: [], dueNowMinor: 0 };
    const untouched = before.filter(({ kind }) => !listings.some((each) => each.kind === kind));
    trip = { listings: [...untouched, ...listings], dueNowMinor: dueNowMinor + dueNow.minor };
  }
  return trip;
}
