import { CONFIRMED } from "../../judge/claims";
import type { AgreedPart, Transcript } from "../bench-agent";

type AgreedTrip = { parts: AgreedPart[]; dueNowMinor: number };

/** A Confirm is a fresh try until a trip is called confirmed. After that it replaces a part. */
export function tripAgreedIn({ agreements, lines }: Transcript): AgreedTrip | undefined {
  let trip: AgreedTrip | undefined;
  for (const { parts, dueNow, afterLines } of agreements) {
    const standing = lines.slice(0, afterLines).some(({ text }) => CONFIRMED.test(text)) && trip;
    const { parts: before, dueNowMinor } = standing || { parts: [], dueNowMinor: 0 };
    const untouched = before.filter(({ partId }) => !parts.some((each) => each.partId === partId));
    trip = { parts: [...untouched, ...parts], dueNowMinor: dueNowMinor + dueNow.minor };
  }
  return trip;
}
