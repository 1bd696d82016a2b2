import type { Command } from "@/lib/commands/command";
import { editPlan } from "@/lib/commands/edit-plan";
import type { PlanCommand } from "@/lib/commands/plan-commands";
import type { Planning } from "@/lib/commands/planning";
import { isRefusal } from "@/lib/commands/refusal";
import type { Listing } from "@/lib/travel/offer";
import { EMPTY_PLAN, firstPart } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import { daysOf } from "@/lib/travel/travel-order";
import type { PastTrip } from "@/lib/trips/past-trips";
import { applyIntent } from "../apply/apply-intent";
import type { ReadingContext } from "../intent/context";
import type { Intent } from "../intent/intent";
import { intentTo, whyLost } from "../intent/intent";
import { intentIn } from "../reader/intent-in";
import { parseMessage } from "../reader/parse-message";
import type { Reading } from "../reader/read-message";
import { BUILT_IN_PARSER } from "../reader/read-message";
import type { Message } from "../roles/message";
import { commandsLike } from "./commands-like";
import type { ConversationContext } from "./conversation-context";
import type { Repeated } from "./profile/repeat-mention";
import { readRepeat, sameWeekdayIn } from "./profile/repeat-mention";

/** Reads "same as last time, the week of April 5". Undefined for words that repeat nothing. */
export async function readAsRepeat(
  text: string,
  message: Message,
  context: ConversationContext,
): Promise<Reading | undefined> {
  const isPlanning = context.plan.parts.length > 0 && context.phase !== "booked";
  const repeat = readRepeat(text, isPlanning);
  if ((!repeat && !context.copiedTripId) || context.phase === "booking") return undefined;
  const trips = await context.loadPastTrips();
  const own = { ...context, language: message.language };
  const read = repeat
    ? repeated(repeat, trips, own)
    : weekAsAnswer(
        text,
        message,
        trips.find(({ id }) => id === context.copiedTripId),
      );
  return read && { ...read, language: message.language, parser: BUILT_IN_PARSER };
}

type Read = Pick<Reading, "commands" | "planning">;

function repeated(
  { parts, rest }: { parts: Repeated[]; rest: string },
  trips: PastTrip[],
  context: ConversationContext,
): Read {
  const intent = intentIn(parseMessage(rest, context));
  const isAboutPeople =
    parts.every((part) => part === "travelers") ||
    (context.isAskedWho && parts.includes("trip") && intent.dates.length === 0);
  const isWanted = ({ kind }: Listing): boolean => parts.includes("trip") || parts.includes(kind);
  const trip = trips.find(({ listings }) => isAboutPeople || listings.some(isWanted));
  if (trip && !isAboutPeople) {
    const [lead = trip.listings[0], ...others] = trip.listings.filter(isWanted);
    // "The same hotel" joins a trip that is being planned. "The same" replaces it.
    const isJoining =
      !parts.includes("trip") && context.phase !== "booked" && context.plan.parts.length > 0;
    return copied({ ...trip, listings: [lead, ...others] }, rest, isJoining, context);
  }
  const { commands, planning } = applyIntent(intent.command ? intentTo() : intent, rest, context);
  const named: Command = { type: "repeat_trip", tripId: trip?.id, kinds: [], withTravelers: true };
  return { planning, commands: [named, ...commands.filter((command) => !whyLost(command))] };
}

function copied(
  trip: PastTrip,
  rest: string,
  isJoining: boolean,
  context: ConversationContext,
): Read {
  const [lead] = trip.listings;
  const was = daysOf(lead).start;
  const kept = isJoining ? context.plan : EMPTY_PLAN;
  const isLed = lead.kind !== "flight" && firstPart(kept, "flight") !== undefined;
  const copyOn = (start?: Day): { edits: PlanCommand[]; context: ReadingContext } => {
    const edits = commandsLike(trip, kept, { start, isLed, today: context.today });
    const planning = edits.reduce<Planning>(
      (sofar, edit) => {
        const edited = editPlan(sofar, edit, context);
        return isRefusal(edited) ? sofar : edited;
      },
      { plan: kept, questions: [] },
    );
    return { edits, context: { ...context, ...planning, asked: [], shown: [] } };
  };

  const said = intentIn(parseMessage(rest, copyOn().context));
  const inWeek = sameWeekdayIn(rest, said, was);
  const [only, other] = said.dates;
  const stated =
    !other && only?.role !== "end" && only?.when.kind === "day" ? only.when.day : undefined;
  const start = isLed ? undefined : (inWeek ?? stated);
  const changes: Intent = {
    ...(said.command ? intentTo(undefined, said.notices) : said),
    ...(start && { dates: [] }),
    ...(inWeek && { nights: undefined }),
    isCorrection: true,
  };
  const copy = copyOn(start);
  const { commands, planning } = applyIntent(changes, rest, copy.context);
  const kinds = [...new Set(trip.listings.map(({ kind }) => kind))];
  return {
    planning,
    commands: [
      ...(isJoining ? [] : [{ type: "start_over" } as const]),
      { type: "repeat_trip", tripId: trip.id, kinds, withTravelers: !isJoining },
      ...copy.edits,
      ...commands.filter((command) => !whyLost(command) && command.type !== "retry_search"),
    ],
  };
}

/** The copy lacked a date, and the answer names only a week. */
function weekAsAnswer(
  text: string,
  message: Message,
  trip: PastTrip | undefined,
): Read | undefined {
  const intent = intentIn(message);
  const day = trip && sameWeekdayIn(text, intent, daysOf(trip.listings[0]).start);
  if (!day) return undefined;
  const dates: Intent["dates"] = [{ role: "start", when: { kind: "day", day } }];
  return applyIntent({ ...intent, dates, nights: undefined }, text, message.context);
}
