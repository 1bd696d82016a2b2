import { appendAudit } from "@/lib/audit/append";
import { reread } from "@/lib/booking/reconciliation/reconcile";
import { locate } from "@/lib/booking/repair/locate";
import { type RepairOrder, repairTrip } from "@/lib/booking/repair/repair-trip";
import { isUnderWay, type Trip } from "@/lib/booking/trip/trip";
import { SUPPLIER_NAMES } from "@/lib/replies/vocabulary";
import type { ActOf } from "../act";
import { type ActResult, actEntry, type CaseContext, done, refuse } from "../case-context";
import { type CaseTrip, itemToolsOf, owedOn, tripOf, tripToolsOf } from "../case-trip";
import { reportOn } from "../repair-report";

type RepairAct = ActOf<"look_up" | "attach" | "undo" | "release_hold" | "capture" | "record">;

export const BUSY = refuse(
  "busy",
  "Something else is being done to this booking. Try again when it ends.",
);
const NOT_POSSIBLE = refuse(
  "not_possible",
  "That cannot be done to this booking as it now stands.",
);

export async function repair(context: CaseContext, act: RepairAct): Promise<ActResult> {
  const found = await tripOf(context.scope, context.case);
  if (!found) return refuse("not_possible", "Nothing has been booked in this conversation.");
  if (isUnderWay(found.trip)) return BUSY;
  switch (act.type) {
    case "look_up":
      return lookUp(context, found);
    case "attach":
      return attach(context, found, act);
    case "undo":
      return undo(context, found, act);
    case "record":
      return record(context, found, act);
    case "release_hold":
      if (!tripToolsOf(found.trip).release) return NOT_POSSIBLE;
      return run(context, found, { op: "undo", audit: [actEntry(context, "undo")] });
    case "capture":
      if (!tripToolsOf(found.trip).capture) return NOT_POSSIBLE;
      return run(context, found, { op: "capture", audit: [actEntry(context, "capture")] });
  }
}

async function lookUp(context: CaseContext, found: CaseTrip): Promise<ActResult> {
  const { trip } = found;
  const audit = [actEntry(context, "look_up")];
  if (!tripToolsOf(trip).lookUp) return NOT_POSSIBLE;
  if (trip.status === "needs_agent") return run(context, found, { op: "look", audit });
  await note(context, audit);
  return reportOn(trip, (await reread(context.scope, trip.id)).trip);
}

async function attach(
  context: CaseContext,
  found: CaseTrip,
  act: ActOf<"attach">,
): Promise<ActResult> {
  const { scope } = context;
  const { position, locator } = act;
  const item = found.trip.items[position];
  if (!item || !itemToolsOf(scope, found, item).attach) return NOT_POSSIBLE;
  const located = await locate(scope, found.trip, item, locator);
  const audit = [actEntry(context, "attach", { locator }), located.entry];
  if (located.kind === "ours") {
    const amended = located.trip;
    return run(
      context,
      { ...found, owed: await owedOn(scope, amended) },
      { op: "look", audit, amended },
    );
  }
  await note(context, audit);
  const supplier = SUPPLIER_NAMES[item.offer.supplier];
  const why =
    located.kind === "unanswered"
      ? `${supplier} did not answer, so ${locator} could not be verified.`
      : `${supplier} has no record ${locator} that carries our reference ${item.reference}.`;
  return refuse("unverified", `${why} Nothing was attached.`);
}

async function undo(
  context: CaseContext,
  found: CaseTrip,
  { position }: ActOf<"undo">,
): Promise<ActResult> {
  const item = found.trip.items[position];
  if (!item || !itemToolsOf(context.scope, found, item).undo) return NOT_POSSIBLE;
  const audit = [actEntry(context, "undo", { locator: item.ref?.locator })];
  return run(context, found, { op: "undo", positions: [position], audit });
}

async function record(
  context: CaseContext,
  found: CaseTrip,
  act: ActOf<"record">,
): Promise<ActResult> {
  const { position, how, evidence } = act;
  const item = found.trip.items[position];
  if (!item || !itemToolsOf(context.scope, found, item).record.includes(how)) return NOT_POSSIBLE;
  if (how === "cancelled" && !evidence) {
    return refuse("unverified", "Give the cancellation reference that the supplier gave you.");
  }
  // Seats are given back where the agency takes the loss, or the traveler has confirmed it.
  const isGivenUp = how === "written_off" || found.trip.confirmedAt !== undefined;
  const particulars = {
    locator: item.ref?.locator,
    note: [how, evidence].filter(Boolean).join(": "),
  };
  return run(context, found, {
    op: isGivenUp ? "undo" : "look",
    positions: [position],
    byHand: { how, evidence },
    audit: [actEntry(context, "record", particulars)],
  });
}

type Order = Pick<RepairOrder, "op" | "audit"> & Partial<RepairOrder>;

async function run(
  { scope, staff }: CaseContext,
  { trip, owed }: CaseTrip,
  order: Order,
): Promise<ActResult> {
  const agent = { id: staff.userId, name: staff.name };
  const result = await repairTrip(scope, trip, { positions: [], owed, agent, ...order });
  if (result.kind === "busy") return BUSY;
  if (isUnderWay(result.trip))
    return done("The supplier has not answered yet. This page will follow it.", false);
  return wasDisbelieved(order, result.trip)
    ? done("The supplier's own record does not bear that out, so nothing was recorded.", false)
    : reportOn(trip, result.trip);
}

function wasDisbelieved({ byHand, positions = [] }: Order, { items }: Trip): boolean {
  return byHand !== undefined && positions.some((position) => !items[position]?.byHand);
}

async function note(
  { scope, case: { conversationId } }: CaseContext,
  audit: Order["audit"],
): Promise<void> {
  const chain = {
    organizationId: scope.organizationId,
    chainId: conversationId,
    at: scope.clock.now(),
  };
  await scope.db.$transaction((tx) => appendAudit(tx, chain, audit));
}
