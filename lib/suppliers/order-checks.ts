import { type Money, sameMoney, toDecimal } from "@/lib/travel/money";
import type { FlightOffer } from "@/lib/travel/offer";
import { totalDueFor } from "./extras";
import type { Failed, OrderWrite, Read, SupplierOrder, TicketStatus } from "./outcomes";
import { ok } from "./parsing";
import type { Purchase } from "./ports";

/** An order, with the parts of the supplier's record that stay inside the adapters. */
export type OrderRecord = {
  order: SupplierOrder;
  remarks: string[];
  /** The fare stored in it, which is what a ticket would cost. */
  fare: Money | null;
};

const CONCURRENT_READS = 4;

/** A hold made at another price than the offer's is refused, and is left to be cancelled. */
export function heldAt(purchase: Purchase<FlightOffer>, { order, fare }: OrderRecord): OrderWrite {
  if (!fare || sameMoney(fare, totalDueFor(order, purchase))) return { kind: "accepted", order };
  const leftover = { orderId: order.orderId, locator: order.locator };
  return { kind: "rejected", reason: "price_changed", leftover };
}

export function orderIn(record: Read<OrderRecord | null>): Read<SupplierOrder | null> {
  return record.kind === "ok" ? ok(record.value?.order ?? null) : record;
}

export function ticketStatusesOf({ tickets, ticketless }: SupplierOrder): TicketStatus[] {
  return [...tickets.map(({ status }) => status), ...(ticketless ? [ticketless] : [])];
}

/** A ticket that is not known to be dead counts as live. */
export function hasLiveTicket(order: SupplierOrder): boolean {
  return ticketStatusesOf(order).some((status) => status === "issued" || status === "unrecognized");
}

/** A write is not sent if the read that guards it has failed. */
export function unsentFor({ cause, detail }: Failed): OrderWrite {
  return { kind: "not_sent", cause, detail };
}

/** What a ticket call answers without being sent: it may neither issue twice nor pay more. */
export function ticketingBar(
  record: Read<OrderRecord | null>,
  agreed: Money,
): OrderWrite | undefined {
  if (record.kind === "failed") return unsentFor(record);
  if (!record.value) return { kind: "rejected", reason: "offer_expired", detail: "No such order" };
  const { order, fare } = record.value;
  if (hasLiveTicket(order)) return { kind: "accepted", order };
  if (!fare) return { kind: "rejected", reason: "offer_expired", detail: "No fare is stored" };
  if (fare.currency !== agreed.currency || fare.minor > agreed.minor) {
    const detail = `The stored fare is ${toDecimal(fare)} ${fare.currency}`;
    return { kind: "rejected", reason: "price_changed", detail };
  }
  return undefined;
}

/** Reads each candidate. One that cannot be read might be ours, so it fails the whole search. */
export async function ordersCarrying(
  reference: string,
  locators: readonly string[],
  readRecord: (locator: string) => Promise<Read<OrderRecord | null>>,
): Promise<Read<SupplierOrder[]>> {
  const records = await readEach(locators, readRecord);
  if (records.kind === "failed") return records;
  return ok(
    records.value.filter((one) => wordsIn(one).includes(reference)).map(({ order }) => order),
  );
}

/** Fails if any record cannot be read. */
export async function readEach(
  locators: readonly string[],
  readRecord: (locator: string) => Promise<Read<OrderRecord | null>>,
): Promise<Read<OrderRecord[]>> {
  const unread = [...new Set(locators)];
  const records: OrderRecord[] = [];
  while (unread.length > 0) {
    for (const record of await Promise.all(unread.splice(0, CONCURRENT_READS).map(readRecord))) {
      if (record.kind === "failed") return record;
      if (record.value) records.push(record.value);
    }
  }
  return ok(records);
}

export function wordsIn({ remarks }: Pick<OrderRecord, "remarks">): string[] {
  return remarks.flatMap((remark) => remark.split(/\s+/));
}
