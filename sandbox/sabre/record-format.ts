import type { Order } from "../orders/order";
import { standingOf } from "../orders/statuses";
import { AGENCY_ZONE, wallTime } from "../support/time";
import { AGENCY_PCC } from "../world/credentials";

const STATUS_NAMES = {
  confirmed: "Confirmed",
  requested: "On Request",
  waitlisted: "Waitlisted",
  failed: "Unconfirmed",
  // Sabre calls a passive segment confirmed, though it holds no seat.
  passive: "Confirmed",
  unknown: "Unknown",
} as const;

export const statusName = (status: string): string =>
  status === "HX" ? "Cancelled" : STATUS_NAMES[standingOf(status)];

export const itemIdOf = (segment: number): string => String(11 + segment);

export function agencyTime(atMs: number): [date: string, time: string] {
  const { date, time } = wallTime(atMs, AGENCY_ZONE);
  return [date, time.slice(0, 5)];
}

export function creationOf(order: Order): object {
  const [creationDate, creationTime] = agencyTime(order.createdAtMs);
  return { creationDate, creationTime, userWorkPcc: AGENCY_PCC, userHomePcc: AGENCY_PCC };
}
