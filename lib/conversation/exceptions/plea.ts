import { digestOf } from "@/lib/platform/digest";
import { say } from "@/lib/replies/statement";
import type { TripRequest } from "@/lib/travel/request";
import { isFrustrated } from "@/lib/understanding/cues/cues";
import { opensAsSearch, type Plea, pleaIn, subjectOfPlea } from "@/lib/understanding/plea";
import type { Reading } from "@/lib/understanding/reading";
import { openingContext } from "@/lib/understanding/understand";
import { refuseWhileBooking } from "../checkout/booked-trip";
import { advance } from "../planning/advance";
import { changeRequest } from "../planning/change-request";
import { resume } from "../responding/moves";
import { openKinds } from "../state";
import type { Turn } from "../turn/turn";
import { answerClaim } from "./claim";
import { aboutPhrase, askForException, tellIfPending, withdrawRequests } from "./request";

/** A reply this short that reads as a command is one. A longer one is the reason that was asked for. */
const LONGEST_COMMAND = 24;

/** True when the words were about the policy or an exception to it, and have been answered. */
export async function answerPlea(turn: Turn, reading: Reading): Promise<boolean> {
  const { state, typed, conversation } = turn;
  const awaited = state.awaitsReasonFor;
  state.awaitsReasonFor = undefined;
  const plea = pleaIn(typed);
  if (!plea && !awaited) return false;
  const context = {
    ...openingContext(turn.today, conversation.locale),
    language: reading.language,
  };
  const named = subjectOfPlea(typed, context);

  if (awaited === "which" && !plea) {
    if (!named.kind || !isShort(typed)) return false;
    await askForException(turn, { about: named.kind, reason: reasonGiven(turn) });
    return true;
  }
  if (awaited && awaited !== "which" && plea?.type !== "withdraw") {
    const isDropped =
      ["no", "dont_book", "cancel_trip"].includes(reading.act.type) && isShort(typed);
    if (isDropped) await withdrawRequests(turn, awaited);
    else if (!plea && !isReason(typed, reading)) return false;
    else
      await askForException(turn, {
        about: awaited,
        reason: plea?.reason ?? typed,
        amount: named.amount,
      });
    return true;
  }
  if (!plea || isFrustrated(typed)) return false;
  if (await refuseWhileBooking(turn)) return true;
  if (plea.type === "withdraw") await withdrawRequests(turn);
  else if (plea.type === "status") await tellStandings(turn);
  else if (await takeWishes(turn, reading, plea)) {
    const about = named.kind && state.aisles[named.kind] ? named.kind : undefined;
    if (plea.type === "claim") await answerClaim(turn, named);
    else await askForException(turn, { about, reason: plea.reason, amount: named.amount });
  }
  return true;
}

function isShort(text: string): boolean {
  return Buffer.byteLength(text) <= LONGEST_COMMAND;
}

function isReason(text: string, { act }: Reading): boolean {
  if (opensAsSearch(text) || !/\p{L}/u.test(text)) return false;
  return !isShort(text) || ["plan", "unclear", "off_topic", "general_question"].includes(act.type);
}

/** The reason that came with the request, which the taps beneath "what is it for?" still carry. */
function reasonGiven({ state }: Turn): string | undefined {
  const [sent] = state.suggestions.map(({ send }) => ("action" in send ? send.action : undefined));
  return sent?.type === "request_exception" ? sent.reason : undefined;
}

/**
 * A wish said beside a plea still applies, and the gate then answers it. A price in a plea is no
 * limit, and a place in a reason is no new trip. False when a question must be settled first.
 */
async function takeWishes(turn: Turn, reading: Reading, plea: Plea): Promise<boolean> {
  const { state } = turn;
  const isUnderWay = openKinds(state).length > 0;
  const isNewTrip =
    !isUnderWay || (!plea.reason && outlineOf(reading.request) !== outlineOf(state.request));
  const request = isNewTrip ? reading.request : withWishesOf(state.request, reading.request);
  if (digestOf(request) === digestOf(state.request)) return true;
  changeRequest(turn, request, isNewTrip ? reading.questions : state.questions);
  await advance(turn);
  if (state.asked.length > 0) {
    turn.say(say("exception.wordsChangeNothing"));
    return false;
  }
  // The answer to the plea brings its own taps.
  turn.suggestions.length = 0;
  return true;
}

function outlineOf({ flight, hotel, car }: TripRequest): string {
  const flown = flight?.slices.map(({ from, to, date }) => [from?.code, to?.code, date]);
  return digestOf([
    flown,
    hotel && [hotel.place?.code, hotel.checkIn, hotel.checkOut],
    car && [car.pickUpDate],
  ]);
}

function withWishesOf(request: TripRequest, said: TripRequest): TripRequest {
  const { flight, hotel, car } = request;
  return {
    ...request,
    flight: flight && { ...flight, cabin: said.flight?.cabin, airline: said.flight?.airline },
    hotel: hotel && { ...hotel, name: said.hotel?.name, stars: said.hotel?.stars },
    car: car && { ...car, carClass: said.car?.carClass },
  };
}

async function tellStandings(turn: Turn): Promise<void> {
  const open = turn.policy.requests.filter(
    ({ status }) => status === "pending" || status === "granted",
  );
  for (const { about, status, until } of open) {
    if (status === "pending") tellIfPending(turn, about);
    else turn.say(say("exception.inForce", { ...aboutPhrase(about), until: { instant: until } }));
  }
  if (open.length === 0) turn.say(say("exception.notAsked"));
  await resume(turn);
}
