import ical, { ICalCalendarMethod, ICalEventStatus, ICalEventTransparency } from "ical-generator";
import type { Transaction } from "@/lib/platform/database/client";
import { digestOf } from "@/lib/platform/digest";
import type { Scope } from "@/lib/platform/scope";
import type { Formatter } from "@/lib/replies/formatter";
import { say } from "@/lib/replies/statement";
import type { Journey } from "@/lib/trips/journey";
import { type CalendarEvent, type EventStatus, eventsOf } from "./calendar-events";

export const CALENDAR_FILE = { filename: "trip.ics", contentType: "text/calendar; charset=utf-8" };

const STATUSES: Record<EventStatus, ICalEventStatus> = {
  confirmed: ICalEventStatus.CONFIRMED,
  tentative: ICalEventStatus.TENTATIVE,
  cancelled: ICalEventStatus.CANCELLED,
};

/**
 * A journey as an iCalendar file. Times are in UTC, which every calendar shows on its reader's own
 * clock: a flight has two zones, and an event that names two breaks some of them.
 */
export async function calendarOf(
  db: Transaction,
  { clock, settings }: Scope,
  journey: Journey,
  formatter: Formatter,
): Promise<string> {
  const calendar = ical({
    method: ICalCalendarMethod.PUBLISH,
    prodId: { company: settings.brand.name, product: "Trips", language: "EN" },
  });
  for (const event of eventsOf(journey)) {
    const { slot, standing, summary, description, location, start, end } = event;
    const id = `${journey.id}-${slot}@holdfast`;
    calendar.createEvent({
      id,
      sequence: await sequenceOf(db, journey, id, event),
      stamp: clock.now(),
      status: STATUSES[standing],
      // Some calendars ignore the status of an event that is imported.
      summary: formatter.write(
        standing === "cancelled" ? say("itinerary.cancelledEvent", { summary }) : summary,
      ),
      description: description.map(formatter.write).join("\n"),
      location,
      start: new Date(start),
      end: new Date(end),
      allDay: event.isAllDay,
      transparency: event.isBackground ? ICalEventTransparency.TRANSPARENT : undefined,
    });
  }
  return `${calendar.toString()}\r\n`;
}

/** Rises when the event's facts differ from those last exported, in whatever language. */
async function sequenceOf(
  db: Transaction,
  { conversationId }: Journey,
  uid: string,
  event: CalendarEvent,
): Promise<number> {
  const [{ sequence }] = await db.$queryRaw<[{ sequence: number }]>`
    INSERT INTO "CalendarEntry" AS entry ("uid", "conversationId", "digest", "sequence")
    VALUES (${uid}, ${conversationId}, ${digestOf(event)}, 0)
    ON CONFLICT ("uid") DO UPDATE SET "digest" = EXCLUDED."digest",
      "sequence" = entry."sequence" + (entry."digest" <> EXCLUDED."digest")::int
    RETURNING "sequence"`;
  return sequence;
}
