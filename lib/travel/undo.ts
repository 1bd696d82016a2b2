import { z } from "zod";
import type { Listing } from "./offer";
import { type Instant, MINUTE_MS } from "./time";

/** What a supplier's API can do for one kind of product. */
export type Capabilities = {
  hold: boolean;
  void: boolean;
  /** Cancel a hold, or a hotel or car within its terms. */
  cancel: boolean;
  readBack: boolean;
  findByReference: boolean;
};

export const undoSchema = z.enum(["free", "void", "none"]);
export type Undo = z.infer<typeof undoSchema>;

// A window about to close is no way out: the rest of the trip takes time to book.
const MIN_WINDOW_MS = 30 * MINUTE_MS;

/** How a purchase could be taken back: the weaker of its terms and its supplier's ability. */
export function undoOf({ kind, terms }: Listing, can: Capabilities, now: Date): Undo {
  const isOpen = (until: Instant | undefined): boolean =>
    until !== undefined && Date.parse(until) - now.getTime() >= MIN_WINDOW_MS;
  if (kind === "flight") return can.void && isOpen(terms.voidableUntil) ? "void" : "none";
  const { cancellation } = terms;
  return can.cancel && cancellation.kind === "free" && isOpen(cancellation.until) ? "free" : "none";
}
