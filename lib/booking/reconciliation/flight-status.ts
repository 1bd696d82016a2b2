import type { AuditEntry } from "@/lib/audit/entry";
import type { Scope } from "@/lib/platform/scope";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import { segmentsOf } from "@/lib/travel/offer";
import { HOUR_MS } from "@/lib/travel/time";
import { auditedCall } from "../audited-call";
import type { TripItem } from "../trip/trip";
import { type FlightFacts, flightKey } from "./flight-check";

/** Earlier than this an airline changes the schedule, which the order shows. */
const ASKED_WITHIN_MS = 24 * HOUR_MS;

/** Asks about each flight that leaves within a day and has not landed, where there is a feed. */
export async function flightStatusOf(
  scope: Scope,
  items: TripItem[],
  now: number,
): Promise<{ status: FlightFacts["status"]; audit: AuditEntry[] }> {
  const feed = suppliersFor(scope).flightStatus;
  if (!feed) return { status: new Map(), audit: [] };
  const flights = items.flatMap(({ offer, revised }) => {
    if (offer.kind !== "flight") return [];
    const known = segmentsOf({ ...offer, slices: revised ?? offer.slices });
    return segmentsOf(offer).filter((booked, index) => {
      const isNear = Date.parse(booked.departure.at) - now <= ASKED_WITHIN_MS;
      return isNear && now < Date.parse((known[index] ?? booked).arrival.at);
    });
  });
  const call = { supplier: feed.supplier, op: "flight.status" };
  const answers = await Promise.all(
    flights.map(async (flight) => {
      const { result, entry } = await auditedCall(scope, call, () => feed.read(flight));
      return { key: flightKey(flight), times: result.kind === "ok" ? result.value : null, entry };
    }),
  );
  return {
    status: new Map(answers.map(({ key, times }) => [key, times])),
    audit: answers.map(({ entry }) => entry),
  };
}
