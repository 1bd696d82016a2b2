import { newId } from "@/lib/platform/ids";
import type { Quote } from "../quote";
import { LEASE_MS } from "../timing";
import type { OrderReading, Trip, TripItem } from "./trip";

type Consent = { ownerId: string; organizationId: string; paymentMethod?: string; now: number };

const UNSEEN: OrderReading = { status: "outdated" };

export function newTrip(quote: Quote, consent: Consent): Trip {
  const { ownerId, organizationId, paymentMethod, now } = consent;
  const id = newId("trip");
  const reference = `HF-${id.slice(-14).toUpperCase()}`;
  const items = quote.items.map((item): TripItem => {
    const { position } = item;
    const taken = item.kept ?? item.held;
    if (!taken) return { ...item, reference: `${reference}-${position + 1}`, reading: UNSEEN };
    const { orderId, locator } = taken.order;
    return { ...item, ...taken, ref: { orderId, locator }, reading: UNSEEN };
  });
  return {
    id,
    ownerId,
    organizationId,
    conversationId: quote.conversationId,
    quoteId: quote.id,
    version: 1,
    status: "booking",
    createdAt: now,
    // Should the process die before it starts the trip, the sweep does.
    dueAt: now + LEASE_MS,
    reference,
    manifest: quote.manifest,
    policy: quote.policy,
    dueLater: quote.dueLater,
    payment:
      paymentMethod && quote.dueNow.minor > 0
        ? { amount: quote.dueNow, method: paymentMethod, reading: UNSEEN }
        : undefined,
    pricing: UNSEEN,
    told: [],
    unfinishedRuns: 0,
    caseSubjectId: quote.settlesCaseOf ?? id,
    keepable: [],
    journeyId: quote.journeyId ?? id,
    replaces: quote.replaces ?? [],
    refunds: [],
    items,
    attempts: [],
  };
}
