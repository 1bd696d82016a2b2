import type { OfferChange, OfferProblem } from "@/lib/booking/checkout/draft-quote";
import type { ManifestProblem } from "@/lib/booking/manifest-check";
import type { EventOf, OrderFacts, TripEvent } from "@/lib/booking/trip-events";
import { cancellationStatements, type Outlook, refundStatements } from "./cancellation-statements";
import {
  cardStatement,
  causeStatement,
  leftoverStatement,
  namesOf,
  partNameOf,
  recordOf,
  undoneStatement,
  undoStatements,
} from "./ending-statements";
import { bookedStatements } from "./extras-statements";
import { repairStatements } from "./repair-statements";
import { type Statement, say } from "./statement";

type Telling = { statements: Statement[]; tone: "plain" | "success" | "warning" };

export function tripStatements(event: TripEvent, outlook: Outlook = "standing"): Telling {
  return { statements: statementsOf(event, outlook), tone: toneOf(event) };
}

function toneOf(event: TripEvent): Telling["tone"] {
  switch (event.type) {
    case "confirmed":
      return "success";
    case "repaired":
      return event.isOver ? "plain" : "warning";
    case "authentication_needed":
      return "plain";
    case "cancelled":
    case "refund_settled":
      return event.caseReference ? "warning" : "plain";
    default:
      return "warning";
  }
}

export function manifestStatements(problems: ManifestProblem[]): Statement[] {
  const withoutPassport = problems.flatMap((it) => (it.kind === "no_passport" ? it.name : []));
  const statements = problems.flatMap((problem) => {
    switch (problem.kind) {
      case "no_passport":
        return [];
      case "passport_expires":
        return say("trip.passportExpires", { name: problem.name, on: { day: problem.on } });
      case "head_count":
        return say("trip.headCount", problem);
      case "ages":
        return say("trip.ages", { ...problem, on: { day: problem.on } });
      case "too_old_for_lap":
        return say("trip.tooOldForLap", { on: { day: problem.on } });
      default:
        return say(`trip.${problem.kind}`, problem);
    }
  });
  if (withoutPassport.length === 0) return statements;
  return [say("trip.passportsNeeded", { names: { all: withoutPassport } }), ...statements];
}

/** A deposit that only the quote could state is no news: the review says what is due now. */
export function offerChangeStatements(changes: OfferChange[]): Statement[] {
  return changes.flatMap((change) => {
    const { was, now, termsChanged } = change;
    const name = partNameOf(change);
    const isRepriced = was.minor !== now.minor;
    return [
      ...(isRepriced ? [say("trip.priceChanged", { name, was, now })] : []),
      ...(termsChanged ? [say("trip.termsChanged", { name })] : []),
    ];
  });
}

export function offerProblemStatements(problems: OfferProblem[]): Statement[] {
  return problems.map((problem) => {
    if (problem.reason !== "out_of_policy") return say(`trip.${problem.reason}`, namesOf(problem));
    const hasNoRate = problem.rules.includes("unknown_exchange_rate");
    const values = { name: partNameOf(problem), now: problem.now };
    return say(hasNoRate ? "trip.otherCurrency" : "trip.outOfPolicy", values);
  });
}

function statementsOf(event: TripEvent, outlook: Outlook): Statement[] {
  switch (event.type) {
    case "confirmed":
      return confirmation(event);
    case "rolled_back":
      return [
        causeStatement(event.failure),
        say(event.isChange ? "servicing.changeNotMade" : "trip.notBooked"),
        ...undoStatements(event),
        cardStatement(event.card),
      ];
    case "needs_agent":
      return handover(event);
    case "authentication_needed":
      return [say("trip.authenticate", { amount: event.amount, until: { instant: event.until } })];
    case "requested":
      return [say("trip.requested", { ...namesOf(event.part), until: { instant: event.until } })];
    case "seat_held":
      return [
        say("trip.seatHeld", {
          ...namesOf(event.part),
          count: event.part.ticketNumbers.length,
          until: { instant: event.until },
        }),
      ];
    case "cancelled":
      return cancellationStatements(event, outlook);
    case "cancelling":
      return [say("servicing.delayed")];
    case "refund_settled":
      return refundStatements(event);
    case "checking":
    case "delayed":
      return [
        event.part ? say(`trip.${event.type}`, namesOf(event.part)) : say(`trip.${event.type}Card`),
      ];
    case "undoing":
      return [causeStatement(event.failure), say("trip.undoing")];
    case "late_arrival_cancelled":
      return [
        say("trip.lateArrival", namesOf(event.undone)),
        undoneStatement(event.undone),
        say("trip.lateArrivalFree"),
      ];
    case "late_arrival_live":
      return [
        say("trip.lateArrival", namesOf(event.leftover)),
        leftoverStatement(event.leftover),
        caseStatement(event),
      ];
    case "repaired":
      return repairStatements(event);
    case "record_differs":
      return [say("trip.foundOnCheck"), ...event.differences.map(difference), caseStatement(event)];
  }
}

function confirmation(event: EventOf<"confirmed">): Statement[] {
  const { parts, charged, dueLater, isChange, caseReference } = event;
  return [
    say("trip.confirmed"),
    ...parts.flatMap((part) => [confirmedPart(part), ...bookedStatements(part, caseReference)]),
    charged.minor > 0 ? say("trip.charged", { amount: charged }) : say("trip.nothingCharged"),
    ...(dueLater.minor > 0 ? [say("trip.dueLater", { amount: dueLater })] : []),
    ...(isChange ? [say("servicing.oldComesNext")] : []),
  ];
}

function confirmedPart(part: OrderFacts): Statement {
  const { locator = "", ticketNumbers: all } = part;
  const name = partNameOf(part);
  if (all.length === 0) return say("trip.confirmedPart", { name, locator });
  return say("trip.confirmedFlight", { name, locator, count: all.length, tickets: { all } });
}

function handover(event: EventOf<"needs_agent">): Statement[] {
  const { failure, leftovers, card, canKeep } = event;
  return [
    causeStatement(failure),
    say(leftovers.length > 0 ? "trip.incomplete" : "trip.notBooked"),
    ...(event.isChange ? [say("servicing.changeNotMade")] : []),
    ...leftovers.map(leftoverStatement),
    ...undoStatements(event),
    cardStatement(card),
    caseStatement(event),
    ...(leftovers.length > 0 ? [say("trip.doNotRebook")] : []),
    ...(canKeep ? [say("trip.canKeep")] : []),
  ];
}

function difference({ what, part }: EventOf<"record_differs">["differences"][number]): Statement {
  if (!part) return say("trip.paymentDiffers");
  return say("trip.differs", { ...namesOf(part), what, record: recordOf(part) });
}

function caseStatement({ caseReference }: { caseReference: string }): Statement {
  return say("trip.caseOpened", { reference: caseReference });
}
