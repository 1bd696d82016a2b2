import { capturedOf, chargedOf } from "@/lib/booking/trip/account";
import { cardRefundsOf, outstandingOf } from "@/lib/booking/trip/refund-balance";
import type { Formatter } from "@/lib/replies/formatter";
import { add, type Money, sum } from "@/lib/travel/money";
import { fullNameOf } from "@/lib/travel/party";
import type { Journey } from "@/lib/trips/journey";
import { ordersOfTrip } from "@/lib/trips/orders";
import { summarizePart } from "./list-trips";
import type { Receipt } from "./schema";
import { titleOf } from "./title";

/** Prices come from the orders and payments from the processor, and the two must add up. */
export function receiptOf(journey: Journey, now: Date, formatter: Formatter): Receipt {
  const [{ reference, manifest, dueLater }] = journey.trips;
  const total = (amounts: Money[]): Money => sum(amounts, dueLater.currency);
  const trips = journey.trips.filter(({ confirmedAt }) => confirmedAt !== undefined);
  const parts = trips
    .flatMap(ordersOfTrip)
    .flatMap(summarizePart)
    .map((part) => ({ ...part, total: add(part.paid, part.listing.price.dueLater) }));
  const onSite = (isEnded: boolean): Money =>
    total(parts.filter((p) => p.isEnded === isEnded).map(({ listing }) => listing.price.dueLater));
  return {
    tripId: journey.id,
    title: formatter.write(titleOf(journey)),
    reference,
    issuedAt: now.toISOString(),
    travelers: journey.travelers.map(fullNameOf),
    email: manifest.contact.email,
    parts,
    total: total(parts.map((part) => part.total)),
    dueLater: onSite(false),
    noLongerDue: onSite(true),
    payments: trips
      .filter((trip) => capturedOf(trip).minor > 0)
      .map((trip) => ({
        reference: trip.reference,
        amount: capturedOf(trip),
        at: new Date(trip.confirmedAt ?? trip.createdAt).toISOString(),
      })),
    refunds: trips.flatMap((trip) =>
      cardRefundsOf(trip)
        .filter(({ status }) => status !== "failed")
        .map(({ amount, owedAt, status }, index) => ({
          id: `${trip.id}-${index}`,
          amount,
          at: new Date(owedAt).toISOString(),
          isMade: status === "succeeded",
        })),
    ),
    outstanding: total(trips.map(outstandingOf)),
    paid: total(trips.map(chargedOf)),
  };
}
