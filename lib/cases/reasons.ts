import { z } from "zod";

type Reason = {
  /** How the desk names it. */
  title: string;
  /** What an agent should do first. */
  advice: string;
  /** A deadline or a traveler's plans hang on it. */
  isUrgent: boolean;
  /** The traveler is not waiting for it, so the chat shows no queue and a claim is not announced. */
  isBackOffice?: true;
};

export const REASONS = {
  handoff: {
    title: "Traveler needs a person",
    advice: "Read the conversation first, so that the traveler has nothing to repeat.",
    isUrgent: false,
  },
  live_order: {
    title: "Order left live",
    advice:
      "The trip failed and an order could not be undone. Retry the undo before its deadline, unless the traveler wants to keep it.",
    isUrgent: true,
  },
  unknown_order: {
    title: "Order may exist",
    advice:
      "An order was sent and its fate is unknown. Look it up, or attach a locator that the supplier gives you.",
    isUrgent: true,
  },
  card_hold: {
    title: "Card hold not released",
    advice: "Nothing is booked, but a hold may remain on the card. Retry the release.",
    isUrgent: false,
  },
  collection: {
    title: "Payment not collected",
    advice:
      "Everything is booked and unpaid. Retry the capture while the hold stands. Otherwise the traveler can keep the trip with another card, or you can undo it.",
    isUrgent: false,
  },
  penalty: {
    title: "Supplier may charge a penalty",
    advice:
      "A non-refundable order arrived late and was cancelled. The traveler owes nothing: ask the supplier to waive it.",
    isUrgent: false,
    isBackOffice: true,
  },
  record_differs: {
    title: "Supplier's record differs",
    advice:
      "Look each order up, then put right what differs. Closing a lost order refunds it only where the record proves that it is owed. Otherwise ask the supplier, and decide the refund yourself.",
    isUrgent: true,
  },
  stalled: {
    title: "Booking stalled",
    advice: "The engine could not move this trip. Look everything up, then undo what is live.",
    isUrgent: true,
  },
  cancellation: {
    title: "Cancel by hand",
    advice:
      "The traveler confirmed a cancellation that the supplier's API cannot carry out. Cancel with the supplier and record it here. That sends the quoted refund, so do not send it again. Where none was quoted, decide it yourself.",
    isUrgent: true,
  },
  exchange: {
    title: "Ticket exchange",
    advice: "The traveler wants a change that needs a reissue at the supplier.",
    isUrgent: true,
  },
  refund: {
    title: "Refund failed",
    advice: "A refund did not reach the card. Send it again, or pay it another way and say how.",
    isUrgent: false,
  },
  claim: {
    title: "Claim a refund from the supplier",
    advice:
      "The supplier cancelled, delayed or lost this booking, so the traveler was refunded in full. Claim that money back from the supplier.",
    isUrgent: false,
    isBackOffice: true,
  },
  group_quote: {
    title: "Group rate enquiry",
    advice:
      "Give each hotel's sales address so that the enquiry goes out, then enter what it writes back. Counter-offers are worked out and sent for you.",
    isUrgent: false,
    isBackOffice: true,
  },
  disruption: {
    title: "Flight disrupted",
    advice:
      "The airline cancelled a flight or broke a connection, and the traveler has taken neither a replacement nor the refund. Reach them: a new flight or the refund is theirs to confirm in the chat.",
    isUrgent: true,
  },
  account: {
    title: "Supplier refused the agency's account",
    advice:
      "The booking was undone and the traveler owes nothing, but the next will fail too. Top up the balance or mend the keys, as the supplier's answer says. Its support asks for the request id.",
    isUrgent: true,
    isBackOffice: true,
  },
  special_request: {
    title: "Special request to pass on",
    advice:
      "The supplier's API takes no such request. Make it with the airline, hotel or rental firm, then tell the traveler what they answered.",
    isUrgent: false,
    isBackOffice: true,
  },
  seat_hold: {
    title: "Held seat not released",
    advice:
      "A seat that was held as a replacement could not be given back. Cancel it with the supplier. The traveler owes nothing.",
    isUrgent: false,
    isBackOffice: true,
  },
  lost_booking: {
    title: "Booked after the backup",
    advice:
      "A restore has lost this booking, and its orders and payment stand. Find the traveler in the supplier's record and tell them, so that they do not book again. Watch, cancel or refund it at the supplier and in Stripe. An Amadeus hotel is never listed here.",
    isUrgent: true,
    isBackOffice: true,
  },
  unsearched: {
    title: "Restore not fully checked",
    advice:
      "A list of what was booked after the backup cannot be read. Look there yourself for references that begin HF-. This case closes once the list answers.",
    isUrgent: true,
    isBackOffice: true,
  },
} satisfies Record<string, Reason>;

export type CaseReason = keyof typeof REASONS;
export const caseReasonSchema = z.enum(Object.keys(REASONS) as CaseReason[]);

export function reasonOf(reason: CaseReason): Reason {
  return REASONS[reason];
}

/** What set off a `handoff`. The last two are offers that the traveler took up. */
export const handoffCauseSchema = z.enum([
  "requested",
  "frustration",
  "large_group",
  "no_progress",
  "visa",
  "child_alone",
]);
export type HandoffCause = z.infer<typeof handoffCauseSchema>;

export const HANDOFF_TITLES: Record<HandoffCause, string> = {
  requested: "Asked for a person",
  frustration: "Frustrated traveler",
  large_group: "Group of more than nine",
  no_progress: "Stuck with the assistant",
  visa: "Trip hinges on a visa",
  child_alone: "Child traveling alone",
};
