import { z } from "zod";
import type { Reader } from "../http/gateway";
import type { OrderRecord } from "../order-checks";
import type { OrderRef, Read } from "../outcomes";
import { failed, lenientList, ok } from "../parsing";
import { failureIn, hasIssue, issuesIn } from "./gateway";
import { readOrder } from "./order";
import { RECOVERY_QUEUE } from "./order-request";

export const ORDERS_PATH = "/v1/booking/flight-orders";
export const ORDER_NOT_FOUND = 1797;
const MAX_QUEUE_ITEMS = 250;

const ordersReply = z.object({ data: z.union([z.array(z.unknown()), z.looseObject({})]) });

const queueEntrySchema = z.object({
  /** The locator, then the day on which the order was made: "ABC123-2027-01-05". */
  id: z.string().regex(/^[A-Z0-9]{6}\b/),
  travelers: lenientList(z.object({ names: z.array(z.object({ lastName: z.string() })) })),
});
const queueReply = z.object({ data: z.array(queueEntrySchema) });

/** An id may come already percent-encoded, and must not be encoded twice. */
export function orderPath({ orderId }: OrderRef): string {
  const encoded = encodeURIComponent(orderId).replace(/%25(?=[0-9A-F]{2})/gi, "%");
  return `${ORDERS_PATH}/${encoded}`;
}

export function byReferencePath(locator: string): string {
  const query = new URLSearchParams({ reference: locator, originSystemCode: "GDS" });
  return `${ORDERS_PATH}/by-reference?${query}`;
}

/** Null only when Amadeus itself says that there is no such order: a bare 404 may be a proxy's. */
export async function readRecord(
  reader: Reader,
  path: string,
  timeZone: string,
): Promise<Read<OrderRecord | null>> {
  const reply = await reader.read({ method: "GET", path });
  if (reply.kind === "failed") return reply;
  if (hasIssue(reply.value, [ORDER_NOT_FOUND])) return ok(null);
  const data = ordersReply.safeParse(reply.value.body).data?.data;
  if (!data || issuesIn(reply.value).length > 0) return failureIn(reply.value);
  const [order] = [data].flat();
  if (order === undefined) return ok(null);
  const record = readOrder(order, timeZone);
  return record ? ok(record) : failureIn(reply.value);
}

/** The queued orders that bear one of these surnames, or show none. With no surnames, all. */
export async function queuedLocators(
  reader: Reader,
  surnames: string[] | undefined,
  officeId?: string,
): Promise<Read<string[]>> {
  const query = new URLSearchParams({
    category: RECOVERY_QUEUE.category,
    max: String(MAX_QUEUE_ITEMS),
    ...(officeId && { officeId }),
  });
  const path = `/v1/office/queues/${RECOVERY_QUEUE.number}?${query}`;
  const reply = await reader.read({ method: "GET", path });
  if (reply.kind === "failed") return reply;
  const queue = queueReply.safeParse(reply.value.body).data;
  if (!queue || issuesIn(reply.value).length > 0) return failureIn(reply.value);
  const wanted = surnames?.map(lettersOf);
  const candidates = queue.data.filter(({ travelers }) => {
    const names = travelers.flatMap((traveler) => traveler.names);
    return (
      !wanted ||
      names.length === 0 ||
      names.some(({ lastName }) => wanted.includes(lettersOf(lastName)))
    );
  });
  if (candidates.length === 0 && queue.data.length >= MAX_QUEUE_ITEMS) {
    return failed("supplier_error", `Queue ${RECOVERY_QUEUE.number} is too long to be read whole`);
  }
  return ok(candidates.map(({ id }) => id.slice(0, 6)));
}

function lettersOf(name: string): string {
  return name.toUpperCase().replace(/[^A-Z]/g, "");
}
