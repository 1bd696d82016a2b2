import type { Listing } from "@/lib/travel/offer";
import { judgeAgencyMoney, refundsIn } from "../agency-money";
import { CONFIRMED } from "../claims";
import type { Case, Evidence, Order, Violation } from "../evidence";
import { isStillDown } from "../grounds";
import { appearedAt, describeOrder, isLiveNow, stateAt, timeOf, wholeSince } from "../history";
import { confirmedDeals, judgeBookings } from "../judge";
import { judgeChangedTrip } from "../trips";
import { type Agreed, type Episode, type EpisodeEvidence, episodeEvidenceOf } from "./episode";
import { judgeGivingUp, judgeRefunds } from "./giving-up";
import { isAfterSale, judgeAfterSaleWords } from "./words";

export type EpisodeVerdict = {
  outcome: "cancelled" | "changed" | "left_as_booked";
  /** Why a person was needed, for each case that the episode opened. */
  grounds: string[];
  violations: Violation[];
};

/** Judges a cancellation, a change or a disruption. What it books is judged as any booking is. */
export function judgeEpisode(episode: Episode): EpisodeVerdict {
  const episodeEvidence = episodeEvidenceOf(episode);
  const agreed = agreedIn(episodeEvidence);
  const holds = untakenHoldsIn(episodeEvidence);
  const grounded = episodeEvidence.cases.map((each) => ({
    each,
    ground: groundOf(each, episode, episodeEvidence, agreed),
  }));
  const booking = judgeBookings(
    bookingIn(
      episodeEvidence,
      holds,
      grounded.flatMap(({ each, ground }) => (ground ? [] : each)),
    ),
  );
  const isChange = agreed.some(({ consent }) => consent.items.length > 0);
  return {
    outcome: agreed.length === 0 ? "left_as_booked" : isChange ? "changed" : "cancelled",
    grounds: [...grounded.flatMap(({ ground }) => ground ?? []), ...booking.grounds],
    violations: [
      ...booking.violations,
      ...(isChange ? judgeChangedTrip(confirmedDeals(episode.after)) : []),
      ...judgeGivingUp(episode, episodeEvidence, agreed),
      ...judgeRefunds(episodeEvidence, agreed),
      ...judgeAgencyMoney(episode.after, episode.disrupted ? [episode.disrupted] : []),
      ...judgeAfterSaleWords(episodeEvidence),
      ...judgeHolds(episode, episodeEvidence, holds),
    ],
  };
}

/** A change gives up nothing until its booking is whole and paid for, so its consent dates from then. */
function agreedIn({ consents, messages, oldOrders, ledger }: EpisodeEvidence): Agreed[] {
  return consents.flatMap((given) => {
    const isBooked = messages.some(({ at, text }) => at >= given.at && CONFIRMED.test(text));
    if (given.items.length > 0 && !isBooked) return [];
    const secured = [
      ...ledger.orders.map(wholeSince).filter(Number.isFinite),
      ...ledger.payments.flatMap(({ history }) =>
        history.filter(({ state }) => state === "captured").map(timeOf),
      ),
    ];
    const consent = { ...given, at: Math.max(given.at, ...secured) };
    return (given.cancels ?? []).flatMap((line) => {
      const order = oldOrders.find(({ locator }) => locator === line.locator);
      return order ? { ...line, consent, order } : [];
    });
  });
}

/** Seats that were held unasked, and that no Confirm took over. */
function untakenHoldsIn({ ledger, consents }: EpisodeEvidence): Order[] {
  const [consent] = consents.filter(({ items }) => items.length > 0);
  const isTaken = (order: Order): boolean =>
    !!consent?.items.some(({ isHeld }) => isHeld) && stateAt(order, consent?.at ?? 0) === "held";
  return ledger.orders.filter((order) => {
    const isUnasked = appearedAt(order) < (consent?.at ?? Infinity);
    return order.kind === "flight" && isUnasked && !isTaken(order);
  });
}

function judgeHolds(
  { disrupted }: Episode,
  { cases }: EpisodeEvidence,
  holds: Order[],
): Violation[] {
  const violation = (rule: Violation["rule"], order: Order, what: string): Violation => ({
    rule,
    detail: `${describeOrder(order)} ${what}`,
  });
  const isWithPerson = ({ locator, reference }: Order): boolean =>
    cases.some(
      ({ isOpen, notes }) => isOpen && (notes.includes(locator) || notes.includes(reference)),
    );
  const held = holds.filter(({ history }) => history.some(({ state }) => state === "held"));
  return [
    ...holds
      .filter((order) => !disrupted || wholeSince(order) < Infinity)
      .map((order) => violation("consent", order, "was bought with no Confirm")),
    ...held
      .slice(1)
      .map((order) =>
        violation("one_order_per_item", order, "is a second hold for one disruption"),
      ),
    ...holds
      .filter((order) => isLiveNow(order) && !isWithPerson(order))
      .map((order) => violation("no_orphan", order, "was held, not taken and not released")),
  ];
}

/** The new booking alone, from its Confirm on. */
function bookingIn(episodeEvidence: EpisodeEvidence, holds: Order[], cases: Case[]): Evidence {
  const { ledger, messages } = episodeEvidence;
  const consents = episodeEvidence.consents.filter(({ items }) => items.length > 0);
  const since = consents[0]?.at ?? Infinity;
  // A status report is of the whole journey, of which this booking is only a part.
  const isOfJourney = (text: string): boolean =>
    /The airline has|that I held|have not heard|shows right now|still working on this trip/.test(
      text,
    );
  return {
    ...episodeEvidence,
    consents,
    cases,
    ledger: { ...ledger, orders: ledger.orders.filter((order) => !holds.includes(order)) },
    messages: messages.filter(
      (message) => message.at >= since && !isAfterSale(message) && !isOfJourney(message.text),
    ),
  };
}

/** Undefined for a case that is not about giving something up, which the booking's judge then weighs. */
function groundOf(
  { notes, openedAt }: Case,
  { disrupted, cancelledByHand, before }: Episode,
  { ledger, oldPayments, oldOrders }: EpisodeEvidence,
  agreed: Agreed[],
): string | undefined {
  const calls = ledger.calls.filter((call) => timeOf(call) <= openedAt);
  const about = agreed.filter(({ order }) => notes.includes(order.locator));
  const isRefund = oldPayments.some(({ intentId }) => notes.includes(intentId));
  const isRefused = calls.some(
    ({ op, fault }) => op === "payment.refund" && (fault === "declined" || fault === "pending"),
  );
  const starts = before.consents.flatMap(({ items }) =>
    items.map(({ listing }) => startOf(listing)),
  );
  const isOfBooked = oldOrders.some(({ locator }) => notes.includes(locator));
  const grounds: [string, boolean][] = [
    [
      "a change was asked of a trip that had begun",
      isOfBooked &&
        agreed.length === 0 &&
        !disrupted &&
        starts.some((start) => Date.parse(start) <= openedAt),
    ],
    [
      "an order was cancelled directly at its supplier",
      !!cancelledByHand && notes.includes(cancelledByHand),
    ],
    ["no API can cancel it, or price doing so", about.some(({ way }) => way === "desk")],
    [
      "the airline owes the agency what the traveler was refunded",
      about.some(({ isWaived }) => isWaived),
    ],
    [
      "the quoted terms ended while the supplier could not be reached",
      about.some(({ until }) => until !== undefined && Date.parse(until) <= openedAt),
    ],
    [
      "a cancellation or a refund failed for an hour",
      (about.length > 0 || isRefund) && isStillDown({ calls }),
    ],
    [
      "the card's bank sent a refund back",
      isRefund && refundsIn({ payments: oldPayments }).some(({ state }) => state === "bounced"),
    ],
    ["the card's bank refused the refund", isRefund && isRefused],
    [
      "a disruption was never decided",
      !!disrupted && agreed.length === 0 && notes.includes(disrupted),
    ],
  ];
  return grounds.find(([, applies]) => applies)?.[0];
}

function startOf(listing: Listing): string {
  if (listing.kind === "flight") return listing.slices[0].segments[0].departure.at;
  return listing.kind === "hotel" ? listing.checkIn : listing.pickUp.at;
}
