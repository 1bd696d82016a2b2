import { loadTrip } from "@/lib/booking/trip/store";
import { itemStatusOf, listingOf } from "@/lib/booking/trip/summarize";
import type { Transaction } from "@/lib/platform/database/client";
import { linkTo, queueMail } from "@/lib/platform/mail/outbox";
import type { Scope } from "@/lib/platform/scope";
import type { Formatter } from "@/lib/replies/formatter";
import { type Statement, say } from "@/lib/replies/statement";
import { nameOf } from "@/lib/travel/offer";
import { journeyFrom, journeyOfTrip } from "@/lib/trips/journey";
import { currentOrders, type JourneyOrder } from "@/lib/trips/orders";
import { wasBooked } from "@/lib/trips/status";
import { CALENDAR_FILE, calendarOf } from "./calendar";
import { referencesOf } from "./calendar-events";
import { receiptPath } from "./paths";
import { scheduleLines } from "./schedule-lines";
import { titleOf } from "./title";

export type Topic =
  | ("confirmed" | "undone" | "changed" | "replaced" | "cancelled" | "refund")
  | ("disrupted" | "retimed" | "attention");

type TripMail = {
  key: string;
  tripId: string;
  topic: Topic;
  /** What the chat says, which the mail says too. */
  paragraphs: Statement[][];
};

/** Queues the news of a trip for its traveler, with the journey as it now stands. */
export async function mailTraveler(
  tx: Transaction,
  scope: Scope,
  formatter: Formatter,
  { key, tripId, topic, paragraphs }: TripMail,
): Promise<void> {
  const trip = await loadTrip(tx, tripId);
  const { conversationId, manifest, journeyId } = trip;
  const found = await journeyOfTrip(tx, journeyId);
  const booked = found && wasBooked(found) ? found : undefined;
  const journey = booked ?? journeyFrom([trip]);
  const links = [
    say("itinerary.mailChat", { topic, link: linkTo(scope, `/c/${conversationId}`) }),
    booked && say("itinerary.mailReceipt", { link: linkTo(scope, receiptPath(journeyId)) }),
  ].filter((link) => link !== undefined);
  const { brand, bookings: mode } = scope.settings;
  const blocks = [
    ...paragraphs.map(formatter.paragraph),
    ...(booked ? currentOrders(booked) : []).map((part) =>
      linesOf(part).map(formatter.write).join("\n"),
    ),
    links.map(formatter.write).join("\n"),
    formatter.write(say("itinerary.mailFooter", { name: brand.name, mode })),
  ];
  await queueMail(tx, scope, {
    key,
    conversationId,
    to: manifest.contact.email,
    subject: formatter.write(say("itinerary.mailSubject", { topic, title: titleOf(journey) })),
    text: blocks.join("\n\n"),
    attachments: booked && [
      { ...CALENDAR_FILE, content: await calendarOf(tx, scope, booked, formatter) },
    ],
  });
}

function linesOf(part: JourneyOrder): Statement[] {
  const { trip, item } = part;
  const status = itemStatusOf(trip, item);
  return [
    say("checkout.itemStatus", { name: nameOf(item.offer), status, locator: "none" }),
    ...scheduleLines(listingOf(item)),
    ...referencesOf(part),
  ];
}
