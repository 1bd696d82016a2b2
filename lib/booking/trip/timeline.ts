import { hasLiveTickets, isLive } from "../liveness";
import { type PlanStep, planOf } from "../plan";
import type { TripSummary } from "../summary";
import {
  type Attempt,
  attemptsAt,
  isUnderWay,
  isUndo,
  itemAt,
  type Trip,
  type TripItem,
} from "./trip";

type Step = TripSummary["steps"][number];

/** The plan as far as it got, then the undos; or, while all is well, what is still to come. */
export function timelineOf(trip: Trip): Step[] {
  const plan = planOf(trip.items, trip.payment !== undefined);
  const doneAt = plan.map((step) => doneAtOf(trip, step) ?? trip.confirmedAt);
  const current = doneAt.indexOf(undefined);
  const forward = plan.map(({ op, item }, index): Step => {
    const step = { op, ...subjectOf(item), isUndo: false };
    const at = doneAt[index];
    if (at !== undefined && (current < 0 || index < current)) {
      return { ...step, status: "done", at: new Date(at).toISOString() };
    }
    if (index > current) return { ...step, status: "planned" };
    return { ...step, status: trip.failure ? "failed" : activityOf(trip) };
  });
  if (!trip.failure) return forward;
  return [...forward.filter(({ status }) => status !== "planned"), ...undosOf(trip)];
}

function subjectOf(item: TripItem | undefined): Pick<Step, "kind" | "partId"> {
  return { kind: item?.offer.kind, partId: item?.partId };
}

function doneAtOf(trip: Trip, { op, item }: PlanStep<TripItem>): number | undefined {
  const [firstCapture] = attemptsAt(trip, "payment", "capture");
  switch (op) {
    case "reprice":
      return trip.attempts[0]?.sentAt ?? trip.pricing.seenAt;
    case "authorize":
      return trip.payment?.authorizedAt;
    case "hold":
      return item.securedAt;
    case "book":
    case "ticket":
      return item.completedAt;
    case "read_back":
      return firstCapture?.sentAt;
    case "capture":
      return trip.payment?.state?.status === "captured" ? firstCapture?.sentAt : undefined;
  }
}

/** One line an undo, however many tries it took. */
function undosOf(trip: Trip): Step[] {
  return trip.attempts
    .filter(({ op }) => isUndo(op) && op !== "refund")
    .filter((attempt) => attemptsAt(trip, attempt.target, attempt.op)[0] === attempt)
    .filter((attempt) => !isTidying(trip, attempt))
    .map((attempt) => ({
      op: attempt.op === "void" || attempt.op === "release" ? attempt.op : "cancel",
      ...subjectOf(attempt.target === "payment" ? undefined : itemAt(trip, attempt.target)),
      isUndo: true,
      status: hasWorked(trip, attempt) ? "done" : isUnderWay(trip) ? activityOf(trip) : "failed",
      at: new Date(attempt.sentAt).toISOString(),
    }));
}

function hasWorked(trip: Trip, { op, target }: Attempt): boolean {
  if (target === "payment") return trip.payment?.state?.status === "released";
  const { order } = itemAt(trip, target);
  return order !== undefined && !(op === "void" ? hasLiveTickets(order) : isLive(order));
}

function isTidying(trip: Trip, { target }: Attempt): boolean {
  return target !== "payment" && !itemAt(trip, target).isTakenBack;
}

function activityOf({ status }: Trip): Step["status"] {
  return status === "pending" ? "waiting" : "running";
}
