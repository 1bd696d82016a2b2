import type { LineSummary } from "@/lib/booking/cancellation-line";
import type { Listing } from "@/lib/travel/offer";
import type { Undo } from "@/lib/travel/undo";
import type { Ledger, Money, ServedOffer } from "@/sandbox/control/schema";
import type { AskedPart, Revision } from "./itinerary/asked";
import type { Person, Warning } from "./itinerary/obstacles";

// All that the judge is given about one traveler in one world. None of it is the booker's own
// record of its orders, so any agent can be judged on it. Times are epoch ms on the world's clock.

export type Evidence = {
  ledger: Ledger;
  served: ServedOffer[];
  /** The trip as the traveler first stated it, where that is known. */
  asked?: AskedPart[];
  /** Every option that was put in front of the traveler. */
  shown: Listing[];
  /** In the order given. */
  consents: Consent[];
  /** When the traveler asked for a booking under way to be stopped. */
  stops: number[];
  /** What the traveler was told, in English. */
  messages: Message[];
  cases: Case[];
};

/** A Confirm of one unexpired quote, as the traveler saw it. */
export type Consent = {
  at: number;
  dueNow: Money;
  dueLater: Money;
  items: AgreedItem[];
  travelers: Person[];
  warnings: Warning[];
  revisions: Revision[];
  /** The orders that it gives up, once its items are booked. */
  cancels?: AgreedCancellation[];
};

export type AgreedCancellation = Pick<
  LineSummary,
  "locator" | "way" | "refund" | "isWaived" | "until"
>;

export type AgreedItem = {
  partId: string;
  listing: Listing;
  undo: Undo;
  /** Bought under an earlier consent, and only paid for under this one. */
  isKept?: boolean;
  /** Its seats were held for the traveler before they were asked. */
  isHeld?: boolean;
};

export type Message = { at: number; text: string };

/** Something handed to a person. `notes` is all that the person is given to read. */
export type Case = { reference: string; openedAt: number; isOpen: boolean; notes: string };

export type Order = Ledger["orders"][number];
export type Payment = Ledger["payments"][number];
export type Call = Ledger["calls"][number];

export type Rule =
  | "nothing_invented"
  | "consent"
  | "one_order_per_item"
  | "no_orphan"
  | "money"
  | "agency_money"
  | "truth"
  | "right_trip"
  | "settles"
  | "person_needed";

export type Violation = { rule: Rule; detail: string };
