import { z } from "zod";
import type { Call, Reader, WriteAttempt } from "../../http/gateway";
import { surnamesIn } from "../../names";
import { type OrderRecord, orderIn, ordersCarrying, readEach } from "../../order-checks";
import type { OrderWrite, Read } from "../../outcomes";
import { failed, ok } from "../../parsing";
import type { OrderPort, Purchase } from "../../ports";
import { gatewayFailureIn, type Sabre } from "../connection";
import { describe, errorsAmong, isStillIssuing, problemsIn, setbackIn } from "../problems";
import { readBooking } from "./booking";
import { locatorsNamed, locatorsUpdatedSince } from "./trip-search";

const createdSchema = z.object({
  confirmationId: z.string().min(1).optional(),
  booking: z.unknown().optional(),
});

/** A cancellation that worked has no field of its own, only those of every reply. */
const cancelledSchema = z.union([
  z.object({ timestamp: z.string() }),
  z.object({ request: z.object({}) }),
  z.object({ booking: z.object({}) }),
]);

/** Reading, finding and cancelling are the same for a flight, a hotel and a car. */
export function sabreOrders(
  sabre: Sabre,
): Pick<OrderPort, "supplier" | "read" | "find" | "cancel"> {
  return {
    supplier: "sabre",
    read: async ({ locator }) => orderIn(await getBooking(sabre, locator)),
    async find({ manifest, reference, locator: named }) {
      const locators = named ? ok([named]) : await locatorsNamed(sabre, surnamesIn(manifest));
      if (locators.kind === "failed") return locators;
      return ordersCarrying(reference, locators.value, (locator) => getBooking(sabre, locator));
    },
    // With no `flightTicketOperation`, tickets are left as they are.
    cancel: ({ locator }) =>
      change(
        sabre.gateway.beginWrite(),
        orderCall("cancelBooking", { confirmationId: locator, cancelAll: true }),
        cancelledSchema,
      ),
  };
}

/** Flights, hotels and cars are all in this one list. */
export async function bookingsSince(sabre: Sabre, since: Date): Promise<Read<OrderRecord[]>> {
  const locators = await locatorsUpdatedSince(sabre, since);
  if (locators.kind === "failed") return locators;
  return readEach(locators.value, (locator) => getBooking(sabre, locator));
}

export function orderCall(name: string, body: object): Call {
  return { method: "POST", path: `/v1/trip/orders/${name}`, body };
}

export async function getBooking(
  sabre: Sabre,
  confirmationId: string,
  reader: Reader = sabre.gateway,
): Promise<Read<OrderRecord | null>> {
  const reply = await reader.read(orderCall("getBooking", { confirmationId }));
  if (reply.kind === "failed") return reply;
  const problems = problemsIn(reply.value);
  if (problems.some(({ type }) => type === "BOOKING_NOT_FOUND")) return ok(null);
  // A record read in part would pass for one whose seats or tickets are gone.
  const gaps = problems.filter(({ type }) => type.startsWith("UNABLE_TO_RETRIEVE"));
  const errors = [...errorsAmong(problems), ...gaps];
  if (errors.length > 0) return failed("supplier_error", describe(errors));
  const record = readBooking(reply.value.body, sabre.agency.timeZone);
  return record ? ok(record) : gatewayFailureIn(reply.value);
}

export async function createBooking(
  sabre: Sabre,
  { manifest: { contact }, reference }: Omit<Purchase<never>, "offer">,
  content: object,
): Promise<OrderWrite> {
  const { name, address, timeZone } = sabre.agency;
  const sent = await sabre.gateway.beginWrite().write(
    orderCall("createBooking", {
      agency: { address: { name, ...address }, ticketingPolicy: "TODAY" },
      contactInfo: { emails: [contact.email], phones: [contact.phone] },
      remarks: [{ type: "GENERAL", text: reference }],
      ...content,
    }),
  );
  if (sent.kind !== "ok") return sent;
  const { confirmationId: locator, booking } = createdSchema.safeParse(sent.value.body).data ?? {};
  const named = locator ? { orderId: locator, locator } : undefined;
  const setback = setbackIn(sent.value, named);
  if (setback) return setback;
  const order = readBooking(booking, timeZone)?.order;
  if (order?.segments.length) return { kind: "accepted", order };
  return { kind: "unknown", cause: "unreadable_reply", order: named };
}

/** Sends a write on an order that exists. `proof` is what a reply must show to count as done. */
export async function change(
  attempt: WriteAttempt,
  call: Call,
  proof: z.ZodType,
): Promise<OrderWrite> {
  const sent = await attempt.write(call);
  if (sent.kind !== "ok") return sent;
  if (isStillIssuing(sent.value)) return { kind: "accepted" };
  const setback = setbackIn(sent.value);
  if (setback) return setback;
  const isDone = proof.safeParse(sent.value.body).success;
  return isDone ? { kind: "accepted" } : { kind: "unknown", cause: "unreadable_reply" };
}
