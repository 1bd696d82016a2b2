import { entitlementOf, type LineSummary } from "@/lib/booking/cancellation-line";
import type { EventOf, GivenUp } from "@/lib/booking/trip-events";
import { isPickUpTime, nameOf } from "@/lib/travel/offer";
import { partNameOf } from "./ending-statements";
import { type Statement, say } from "./statement";

// The sentences in which a cancellation is quoted, and then accounted for.

export function termsStatements(line: LineSummary): Statement[] {
  const { listing, until, repaid } = line;
  const terms = [
    termsStatement(line),
    ...(repaid ? [say("servicing.partRepaid", { repaid })] : []),
  ];
  if (!until) return terms;
  const deadline = isPickUpTime(listing, until)
    ? say("servicing.untilPickUp")
    : say("servicing.until", { until: { instant: until } });
  return [...terms, deadline];
}

function termsStatement(line: LineSummary): Statement {
  const { listing, way, paid, penalty, credit, isWaived } = line;
  const refund = entitlementOf(line);
  const values = { name: nameOf(listing), kind: listing.kind, refund, penalty };
  if (isWaived && paid.minor > 0) return say("servicing.waived", values);
  if (line.isAlreadyCancelled) return say("servicing.cancelledElsewhere", values);
  if (way === "desk") return say("servicing.desk", values);
  if (credit) return say("servicing.credit", { ...values, credit });
  if (penalty.minor > 0)
    return say(refund.minor > 0 ? "servicing.penalty" : "servicing.forfeit", values);
  if (paid.minor === 0) return say("servicing.unpaid", values);
  return say(way === "void" || way === "free" ? `servicing.${way}` : "servicing.refund", values);
}

/** How the whole journey stands, which spans more than one trip after a change. */
export type Outlook = "unfinished" | "standing" | "over";

export function cancellationStatements(event: EventOf<"cancelled">, outlook: Outlook): Statement[] {
  const { isChange, done, left, standing, refund, repaid, caseReference: reference } = event;
  const names = [...new Map(standing.map((part) => [part.partId, partNameOf(part)])).values()];
  const isAllDone = left.length === 0 && outlook !== "unfinished";
  return [
    isAllDone && isChange && say("servicing.changeDone"),
    isAllDone && !isChange && outlook === "over" && say("servicing.tripCancelled"),
    ...done.flatMap(doneStatements),
    ...left.map((part) =>
      say(part.isAlreadyCancelled ? "servicing.leftToDecide" : "servicing.left", {
        name: partNameOf(part),
        locator: part.locator ?? "",
      }),
    ),
    repaid && say("servicing.repaid", { repaid }),
    refund &&
      say(refund.isMade ? "servicing.refundMade" : "servicing.refundOwed", {
        amount: refund.amount,
      }),
    names.length > 0 && say("servicing.stays", { names: { all: names }, count: names.length }),
    reference !== undefined && say("trip.caseOpened", { reference }),
  ].filter((statement) => !!statement);
}

function doneStatements(part: GivenUp): Statement[] {
  const { locator = "", way, penalty, credit, creditCodes: all = [], isWaived } = part;
  const done = say("servicing.done", { name: partNameOf(part), locator, way });
  if (credit && !isWaived) {
    const codes = say("servicing.creditCodes", { count: all.length, codes: { all } });
    return [done, say("servicing.creditGiven", { credit }), ...(all.length > 0 ? [codes] : [])];
  }
  return penalty.minor > 0 ? [done, say("servicing.lost", { penalty })] : [done];
}

const REFUND_KEYS = {
  succeeded: "servicing.refundMade",
  failed: "servicing.refundFailed",
  unknown: "servicing.refundUnknown",
} as const;

export function refundStatements(event: EventOf<"refund_settled">): Statement[] {
  const { amount, status, caseReference: reference } = event;
  const opened = reference === undefined ? [] : [say("trip.caseOpened", { reference })];
  return [say(REFUND_KEYS[status], { amount }), ...opened];
}
