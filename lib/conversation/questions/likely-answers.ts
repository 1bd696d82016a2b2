import { say, type Value } from "@/lib/replies/statement";
import { legsOf } from "@/lib/travel/itinerary";
import type { Place } from "@/lib/travel/place";
import { placeForTimeZone } from "@/lib/travel/places/gazetteer";
import { addDays, type Day, onOrAfter } from "@/lib/travel/time";
import type { Turn } from "../turn/turn";

const HUB_ZONES = ["America/New_York", "America/Chicago", "America/Los_Angeles", "Europe/London"];
const HOLIDAY_ZONES = ["America/New_York", "Europe/Lisbon", "Europe/Paris", "Asia/Tokyo"];
const [TUESDAY, FRIDAY] = [2, 5];

/** The city of the browser's time zone comes first. */
export function suggestOrigins(turn: Turn): void {
  suggestPlaces(turn, [turn.conversation.timeZone, ...HUB_ZONES]);
}

export function suggestDestinations(turn: Turn): void {
  suggestPlaces(turn, HOLIDAY_ZONES);
}

function suggestPlaces(turn: Turn, zones: string[]): void {
  const { from, to } = legsOf(turn.state.plan)[0] ?? {};
  const isFree = (place: Place | undefined): place is Place =>
    place !== undefined && place.name !== from?.name && place.name !== to?.name;
  for (const place of zones.map(placeForTimeZone).filter(isFree).slice(0, 4)) turn.suggest(place);
}

export function suggestDates(
  turn: Turn,
  { shape, after }: { shape: "day" | "range" | "either"; after?: Day },
): void {
  const inFull = (day: Day): Value => ({ day, inFull: true });
  if (after) {
    for (const days of [2, 4, 7]) turn.suggest(inFull(addDays(after, days)));
    return;
  }
  const tuesday = onOrAfter(addDays(turn.today, 2), TUESDAY);
  const friday = onOrAfter(tuesday, FRIDAY);
  if (shape !== "range") turn.suggest(inFull(tuesday));
  const stays: [Day, number][] = [
    [tuesday, 3],
    [friday, 2],
  ];
  for (const [start, nights] of stays) {
    const range = say("tap.dateRange", {
      start: inFull(start),
      end: inFull(addDays(start, nights)),
    });
    turn.suggest(shape === "day" ? inFull(start) : range);
  }
}
