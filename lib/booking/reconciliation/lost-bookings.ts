import type { Scope } from "@/lib/platform/scope";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import { wordsIn } from "@/lib/suppliers/order-checks";
import type { PaymentState, SupplierOrder } from "@/lib/suppliers/outcomes";
import { type Money, sum } from "@/lib/travel/money";
import type { SupplierName } from "@/lib/travel/offer";
import { hasLiveTickets, isLive } from "../liveness";

/** What Stripe and the suppliers hold under a reference of ours that no row has. */
export type LostBooking = {
  reference: string;
  /** `refunded` is absent if Stripe did not say. */
  payments: (PaymentState & { refunded?: Money })[];
  orders: { supplier: SupplierName; order: SupplierOrder }[];
};

type Search = { bookings: LostBooking[]; unanswered: (SupplierName | "stripe")[] };

/** A trip's reference, which its orders carry with a number after it. A held seat's looks the same. */
const OUR_REFERENCE = /^HF-[0-9A-F]{14}(?=-\d+$|$)/;

/** Leaves out what came to nothing: an order that is dead, and a payment that holds no money. */
export async function findLostBookings(scope: Scope, since: Date): Promise<Search> {
  const { flights, hotels, payments: stripe } = suppliersFor(scope);
  const [paid, ...lists] = await Promise.all([
    stripe.listSince(since),
    ...[...flights, ...hotels].map(async ({ supplier, listSince }) => ({
      supplier,
      read: await listSince?.(since),
    })),
  ]);
  const orders = lists.flatMap(({ supplier, read }) =>
    (read?.kind === "ok" ? read.value : []).flatMap(({ order, remarks }) => {
      const reference = wordsIn({ remarks }).find((word) => OUR_REFERENCE.test(word));
      return reference && isLive(order) ? { supplier, order, reference } : [];
    }),
  );
  const payments = (paid.kind === "ok" ? paid.value : []).filter(
    ({ reference, status }) =>
      OUR_REFERENCE.test(reference) && (status === "authorized" || status === "captured"),
  );

  const { trips, holds } = await knownAmong(scope, [...payments, ...orders]);
  const bookings = new Map<string, LostBooking>();
  const isLost = (one: Referenced): boolean => !trips.has(one.reference) && !trips.has(tripOf(one));
  // A seat that we know as held, and that has a ticket now, was bought by a trip that is lost.
  const isStillHeld = ({ reference, order }: (typeof orders)[number]): boolean =>
    holds.has(reference) && !hasLiveTickets(order);
  const bookingOf = (one: Referenced): LostBooking => {
    const reference = tripOf(one);
    const booking = bookings.get(reference) ?? { reference, payments: [], orders: [] };
    bookings.set(reference, booking);
    return booking;
  };
  for (const order of orders.filter((one) => isLost(one) && !isStillHeld(one)))
    bookingOf(order).orders.push(order);
  for (const payment of payments.filter(isLost)) {
    bookingOf(payment).payments.push({ ...payment, refunded: await refundedOf(scope, payment) });
  }
  // An account that may not use an API has booked nothing through it.
  const silent = lists.filter(({ read }) => read?.kind === "failed" && !read.isForbidden);
  const unanswered = [...new Set(silent.map(({ supplier }) => supplier))];
  return {
    bookings: [...bookings.values()],
    unanswered: paid.kind === "ok" ? unanswered : ["stripe", ...unanswered],
  };
}

type Referenced = { reference: string };

function tripOf({ reference }: Referenced): string {
  return OUR_REFERENCE.exec(reference)?.[0] ?? reference;
}

/** A trip's row is committed before anything is sent, so one that is being booked now is known. */
async function knownAmong(
  { db, organizationId }: Scope,
  found: Referenced[],
): Promise<Record<"trips" | "holds", Set<string>>> {
  const references = found.flatMap((one) => [one.reference, tripOf(one)]);
  const trips = await db.$queryRaw<Referenced[]>`
    SELECT reference FROM (
      SELECT "organizationId", state->>'reference' AS reference FROM "Trip"
      UNION ALL SELECT "organizationId", accounts->>'reference' FROM "ErasedTrip"
      UNION ALL SELECT t."organizationId", i.reference
        FROM "TripItem" i JOIN "Trip" t ON t.id = i."tripId") ours
    WHERE "organizationId" = ${organizationId} AND reference = ANY (${references}::text[])`;
  const holds = await db.seatHold.findMany({
    where: { organizationId },
    select: { reference: true },
  });
  const setOf = (rows: Referenced[]): Set<string> => new Set(rows.map((row) => row.reference));
  return { trips: setOf(trips), holds: setOf(holds) };
}

async function refundedOf(scope: Scope, payment: PaymentState): Promise<Money | undefined> {
  const list = await suppliersFor(scope).payments.refunds.list(payment.intentId);
  if (list.kind !== "ok") return undefined;
  const made = list.value.filter(({ status }) => status !== "failed");
  return sum(
    made.map(({ amount }) => amount),
    payment.captured.currency,
  );
}
