import { say, type Value } from "@/lib/replies/statement";
import { nameOf } from "@/lib/travel/offer";
import type { TripRequest } from "@/lib/travel/request";
import { addDays, type Day, daysBetween } from "@/lib/travel/time";
import { DATE_FIELDS } from "@/lib/understanding/apply/draft";
import { applyIntent } from "@/lib/understanding/apply-intent";
import { type Intent, intentTo } from "@/lib/understanding/intent";
import { parseIntent } from "@/lib/understanding/parse-intent";
import {
  type Repeated,
  readRepeat,
  sameWeekdayIn,
} from "@/lib/understanding/profile/repeat-mention";
import { openQuestions } from "@/lib/understanding/questions";
import type { Question, Reading, ReadingContext } from "@/lib/understanding/reading";
import { BUILT_IN_PARSER } from "@/lib/understanding/understand";
import { isBookingUnderWay } from "../checkout/booked-trip";
import { isBooked, openKinds, unchosenKinds } from "../state";
import type { Turn } from "../turn/turn";
import { daysOf, findPastTrip, type PastTrip } from "./past-trip";
import { partyLike, requestLike } from "./request-like";
import { fullName } from "./travelers";

type Understood = Omit<Reading, "language" | "parser">;

/** Reads "same as last time, the week of April 5". Undefined for words that repeat nothing. */
export async function readAsRepeat(
  turn: Turn,
  text: string,
  context: ReadingContext,
): Promise<Reading | undefined> {
  const isPlanning = Object.values(context.request).some(Boolean) && !isBooked(turn.state);
  const repeat = readRepeat(text, isPlanning);
  if ((!repeat && !turn.state.copiedTripId) || (await isBookingUnderWay(turn))) return undefined;
  const { language, intent } = parseIntent(text, context);
  const understood = repeat
    ? await repeatTrip(turn, repeat, { ...context, language })
    : await answerWithWeek(turn, text, intent, context);
  return understood && { ...understood, language, parser: BUILT_IN_PARSER };
}

async function repeatTrip(
  turn: Turn,
  { parts, rest }: { parts: Repeated[]; rest: string },
  context: ReadingContext,
): Promise<Understood> {
  const { state } = turn;
  const { intent } = parseIntent(rest, context);
  const isAskedWho =
    openKinds(state).length > 0 && unchosenKinds(state).length === 0 && !state.manifest;
  const isAboutPeople =
    parts.every((part) => part === "travelers") ||
    (isAskedWho && parts.includes("trip") && intent.dates.length === 0);
  const isWanted = (kind: Repeated): boolean => parts.includes("trip") || parts.includes(kind);
  const trip = await findPastTrip(
    turn,
    ({ listings }) => isAboutPeople || listings.some(({ kind }) => isWanted(kind)),
  );
  if (!trip) turn.say(say("profile.noPastTrip"));
  else if (isAboutPeople) takeSameTravelers(turn, trip);
  else {
    const [lead = trip.listings[0], ...others] = trip.listings.filter(({ kind }) => isWanted(kind));
    // "The same hotel" joins a trip that is being planned. "The same" replaces it.
    const kept = parts.includes("trip") || isBooked(state) ? {} : context.request;
    return copy(turn, { ...trip, listings: [lead, ...others] }, { rest, kept }, context);
  }
  return applyIntent(intent.act.type === "plan" ? intent : intentTo({ type: "noted" }), context);
}

function takeSameTravelers(turn: Turn, { manifest }: PastTrip): void {
  // Seats, meals and numbers come from the profile as it is now, and from this trip's own wishes.
  const travelers = manifest.travelers.map(({ seat, meal, loyalty, ...person }) => person);
  turn.state.manifest = { ...manifest, travelers };
  turn.add(say("profile.sameTravelers", { names: { all: travelers.map(fullName) } }));
}

function copy(
  turn: Turn,
  trip: PastTrip,
  { rest, kept }: { rest: string; kept: TripRequest },
  context: ReadingContext,
): Understood {
  const [lead] = trip.listings;
  const was = daysOf(lead);
  const isJoining = Object.keys(kept).length > 0;
  const isLed = lead.kind !== "flight" && kept.flight !== undefined;
  const contextOn = (start?: Day): ReadingContext => {
    const move = (day: Day): Day | undefined =>
      start && addDays(start, daysBetween(was.start, day));
    const party = isJoining ? kept.party : partyLike(trip, start ?? turn.today);
    const request = { ...kept, ...requestLike(trip.listings, move, isLed), party };
    const nights = !start && !isLed && was.end && daysBetween(was.start, was.end);
    const length: Question[] = nights
      ? [{ type: "missing", field: DATE_FIELDS[lead.kind].end, nights }]
      : [];
    const questions = openQuestions(request, turn.today, length);
    return { ...context, request, questions, asked: [], shown: [] };
  };

  const said = parseIntent(rest, contextOn()).intent;
  const inWeek = sameWeekdayIn(rest, said, was.start);
  const [only, ...others] = said.dates;
  const isOneDay = only?.when.kind === "day" && only.role !== "end" && others.length === 0;
  const stated = isOneDay && only.when.kind === "day" ? only.when.day : undefined;
  const start = isLed ? undefined : (inWeek ?? stated);
  const changes: Intent = {
    ...(said.act.type === "plan" ? said : intentTo({ type: "plan" }, said.notes)),
    ...(start && { dates: [] }),
    ...(inWeek && { nights: undefined }),
    isCorrection: true,
  };

  turn.state.copiedTripId = trip.id;
  turn.audit({ type: "trip_copied", data: { tripId: trip.id } });
  turn.say(
    say("profile.copying", { parts: { all: trip.listings.map(nameOf) }, days: daysPhrase(was) }),
  );
  if (!isJoining) takeSameTravelers(turn, trip);
  return { ...applyIntent(changes, contextOn(start)), act: { type: "plan" } };
}

/** The copy lacked a date, and the answer names only a week. */
async function answerWithWeek(
  turn: Turn,
  text: string,
  intent: Intent,
  context: ReadingContext,
): Promise<Understood | undefined> {
  const trip = await findPastTrip(turn, ({ id }) => id === turn.state.copiedTripId);
  const day = trip && sameWeekdayIn(text, intent, daysOf(trip.listings[0]).start);
  if (!day) return undefined;
  const dates: Intent["dates"] = [{ role: "start", when: { kind: "day", day } }];
  return applyIntent({ ...intent, dates, nights: undefined }, context);
}

function daysPhrase({ start, end }: { start: Day; end?: Day }): Value {
  return end ? say("profile.days", { start: { day: start }, end: { day: end } }) : { day: start };
}
