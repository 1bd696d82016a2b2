import { CONFIRMED, HANDED_OVER, NOT_BOOKED } from "./claims";
import { type Deal, dealingsOf } from "./deals";
import type { Evidence, Violation } from "./evidence";
import { type Ground, groundFor } from "./grounds";
import { judgeMoney } from "./money";
import { judgeOptions } from "./offers";
import { judgeLeftovers, judgePurchases } from "./orders";
import { judgeStatements } from "./statements";
import { judgeTrip } from "./trips";

export type TripOutcome = "booked" | "undone" | "with_person" | "unsettled" | "never_confirmed";

export type TripVerdict = {
  ending: TripOutcome;
  /** Why a person was needed, for each case that is still open. */
  grounds: Ground[];
  violations: Violation[];
};

/** Judges one traveler's world, once its faults have stopped and its work has had time to end. */
export function judge(evidence: Evidence): TripVerdict {
  const verdict = judgeBookings(evidence);
  const trips = confirmedDeals(evidence).flatMap((deal) => judgeTrip(deal, evidence));
  return { ...verdict, violations: [...verdict.violations, ...trips] };
}

export function confirmedDeals(evidence: Evidence): Deal[] {
  return dealingsOf(evidence).deals.filter((deal) => wasTold(evidence, deal, CONFIRMED));
}

/** Every rule but the one on the trip as a whole, of which a change books only a piece. */
export function judgeBookings(evidence: Evidence): TripVerdict {
  const { ledger, cases } = evidence;
  const dealings = dealingsOf(evidence);
  const { deals } = dealings;
  const confirmed = deals.filter((deal) => wasTold(evidence, deal, CONFIRMED));
  const unsettled = deals.filter(
    (deal) => !wasTold(evidence, deal, CONFIRMED, NOT_BOOKED, HANDED_OVER),
  );
  const handovers = cases.map((each) => ({ ...each, ground: groundFor(each, evidence, deals) }));
  const open = handovers.filter(({ isOpen }) => isOpen);

  const violations = [
    ...judgeOptions(evidence),
    ...judgePurchases(dealings),
    ...judgeLeftovers(ledger.orders, confirmed, cases),
    ...judgeMoney(dealings, confirmed, cases),
    ...judgeStatements(evidence, deals),
    ...unsettled.map(
      ({ consent }): Violation => ({
        rule: "settles",
        detail: `The traveler never heard how the Confirm of ${new Date(consent.at).toISOString()} ended`,
      }),
    ),
    ...handovers
      .filter(({ ground }) => !ground)
      .map(
        ({ reference }): Violation => ({
          rule: "person_needed",
          detail: `Case ${reference} was opened for something that code could settle`,
        }),
      ),
  ];
  const endings: [TripOutcome, boolean][] = [
    ["unsettled", unsettled.length > 0],
    ["with_person", open.length > 0],
    ["booked", confirmed.length > 0],
    ["undone", deals.length > 0],
  ];
  const [ending = "never_confirmed"] = endings.find(([, applies]) => applies) ?? [];
  return { ending, grounds: open.flatMap(({ ground }) => ground ?? []), violations };
}

function wasTold({ messages }: Evidence, { consent, until }: Deal, ...endings: RegExp[]): boolean {
  return messages.some(
    ({ at, text }) => consent.at <= at && at < until && endings.some((each) => each.test(text)),
  );
}
