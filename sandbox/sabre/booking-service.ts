import { z } from "zod";
import type { Operation } from "../control/fault-table";
import type { Order } from "../orders/order";
import { findOrder } from "../orders/state";
import { isoInstant } from "../support/time";
import type { World } from "../world/world";
import type { Service } from "./protocol";

export type BookingError = { category: string; type: string; description: string };

const errorIn =
  (category: string) =>
  (type: string, description: string): BookingError => ({ category, type, description });

export const badRequest = errorIn("BAD_REQUEST");
export const applicationError = errorIn("APPLICATION_ERROR");
export const cancellationError = errorIn("CANCELLATION_ERROR");
export const warning = errorIn("WARNING");

export const NOT_FOUND = errorIn("RESOURCE_NOT_FOUND")("BOOKING_NOT_FOUND", "No such booking");

/** Sabre's timestamp is UTC, but does not say so. */
const timestampAt = (atMs: number): string => isoInstant(atMs).slice(0, 19);

export function bookingReply(world: World, body: object): Response {
  return Response.json({ timestamp: timestampAt(world.nowMs()), ...body });
}

export const bookingFailure = (world: World, ...errors: BookingError[]): Response =>
  bookingReply(world, { errors });

/** Booking Management answers HTTP 200 to nearly everything, a bad token included. */
export const bookingService: Service = {
  providerFailure: (world) =>
    bookingFailure(
      world,
      applicationError("DOWNLINE_SERVICE_ERROR", "A downline service refused the request."),
    ),
  rejectInput(world, { field, message, isMissing }) {
    const type = isMissing ? "REQUIRED_FIELD_MISSING" : "INVALID_VALUE";
    return bookingReply(world, { errors: [{ ...badRequest(type, message), fieldPath: field }] });
  },
  refuse(refusal) {
    if (refusal !== "invalid_token" && refusal !== "token_expired") return undefined;
    const error = errorIn("UNAUTHORIZED")(
      "UNAUTHORIZED_ACCESS",
      "Expired or invalid security token",
    );
    return Response.json({ timestamp: timestampAt(Date.now()), errors: [error] });
  },
};

export const confirmationIdSchema = z.string().regex(/^[A-Z0-9]{6,}$/);

export const findBooking = (world: World, locator: string | undefined): Order | undefined =>
  findOrder(world, "sabre", locator ?? "");

/** A read that names no booking belongs to whatever was last asked to be created. */
export function readOperation(world: World, order?: Order): Operation {
  if (order) return `${order.kind}.read`;
  const lastCreate = [...world.calls.values()].findLast(
    ({ supplier, op }) => supplier === "sabre" && /\.(hold|book)$/.test(op),
  );
  if (lastCreate?.op === "car.book") return "car.read";
  return lastCreate?.op === "hotel.book" ? "hotel.read" : "flight.read";
}
