import { z } from "zod";
import { type FlightFinding, findingSchema } from "@/lib/booking/reconciliation/flight-check";
import { toJson } from "@/lib/booking/to-json";
import { loadTrip } from "@/lib/booking/trip/store";
import { itemAt, type Trip, type TripItem } from "@/lib/booking/trip/trip";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/database/generated/client";
import { type VerifiedOffer, verifiedOfferSchema } from "@/lib/shopping/verification-gate";

/**
 * `found` until replacements have been sought and a seat held, `ready` until the traveler has been
 * told, and `offered` until they choose or the time is up. A `lapsed` one is with a person.
 */
const stageSchema = z.enum(["found", "ready", "offered", "lapsed", "closed"]);
type Stage = z.infer<typeof stageSchema>;

export type Replacement = Extract<VerifiedOffer, { kind: "flight" }>;

export type Disruption = {
  id: string;
  stage: Stage;
  finding: FlightFinding;
  options: Replacement[];
  dueAt: Date | null;
  offeredUntil: Date | null;
  trip: Trip;
  item: TripItem;
  /** The flight still needs a decision, and no later event has overtaken this one. */
  isPressing: boolean;
};

/** A conversation's disruptions that are not closed, oldest first. */
export async function openDisruptions(
  db: Transaction,
  conversationId: string,
): Promise<Disruption[]> {
  const rows = await db.disruption.findMany({
    where: { conversationId, stage: { not: "closed" } },
    orderBy: { serial: "asc" },
  });
  const parsed = rows.map((row) => ({ ...row, finding: findingSchema.parse(row.finding) }));
  const troubles = parsed.filter(({ finding }) => finding.cause !== "retimed");
  const disruptions: Disruption[] = [];
  for (const row of parsed) {
    const { id, finding, dueAt, offeredUntil, tripId, position } = row;
    const trip = await loadTrip(db, tripId);
    const item = itemAt(trip, position);
    const latest = troubles.findLast((one) => one.tripId === tripId && one.position === position);
    disruptions.push({
      ...{ id, finding, dueAt, offeredUntil, trip, item },
      stage: stageSchema.parse(row.stage),
      options: flightsAmong(verifiedOfferSchema.array().parse(row.options)),
      isPressing: latest === row && item.isRefundOwed === true && !item.ended && !item.leftToDesk,
    });
  }
  return disruptions;
}

/** Those that the traveler has been told of, and has yet to decide on. */
export async function undecidedDisruptions(
  db: Transaction,
  conversationId: string,
): Promise<Disruption[]> {
  const open = await openDisruptions(db, conversationId);
  return open.filter(({ stage, isPressing }) => isPressing && /offered|lapsed/.test(stage));
}

export function flightsAmong(offers: VerifiedOffer[]): Replacement[] {
  return offers.filter((offer) => offer.kind === "flight");
}

type Step = Partial<Pick<Disruption, "stage" | "finding" | "options" | "dueAt" | "offeredUntil">>;

/** False, with nothing written, if someone else has moved it since it was read. */
export async function moveDisruption(
  db: Transaction,
  { id, stage }: Disruption,
  { finding, options, ...step }: Step,
): Promise<boolean> {
  const data: Prisma.DisruptionUpdateManyMutationInput = {
    ...step,
    finding: finding && toJson(finding),
    options: options && toJson(options),
  };
  const { count } = await db.disruption.updateMany({ where: { id, stage }, data });
  return count === 1;
}
