import { digestOf } from "@/lib/platform/digest";
import type { About } from "@/lib/policy/exceptions/summary";
import { say } from "@/lib/replies/statement";
import type { Money } from "@/lib/travel/money";
import type { Kind } from "@/lib/travel/offer";
import type { TripRequest } from "@/lib/travel/request";
import { asksForPerson, isFrustrated } from "@/lib/understanding/cues/cues";
import {
  isBrief,
  isReason,
  isRefusal,
  type Plea,
  pleaIn,
  subjectOfPlea,
} from "@/lib/understanding/plea";
import type { Reading } from "@/lib/understanding/reading";
import { openingContext } from "@/lib/understanding/understand";
import { refuseWhileBooking } from "../checkout/booked-trip";
import { advance } from "../planning/advance";
import { changeRequest } from "../planning/change-request";
import { resume } from "../responding/moves";
import { tellNotes } from "../responding/remarks";
import { isBooked, openKinds } from "../state";
import type { Turn } from "../turn/turn";
import { answerClaim } from "./claim";
import { type Ask, aboutPhrase, askForException, tellIfPending, withdrawRequests } from "./request";

type Said = { reading: Reading; plea?: Plea; kind?: Kind; amount?: Money };

/** True when the words were about the policy or an exception to it, and have been answered. */
export async function answerPlea(turn: Turn, reading: Reading): Promise<boolean> {
  const { state, typed, conversation } = turn;
  const awaited = state.awaitsReasonFor;
  state.awaitsReasonFor = undefined;
  const plea = pleaIn(typed);
  if (!plea && !awaited) return false;
  // An admin is a person too, so only a plea to be put to one is not a call for an agent.
  if (isFrustrated(typed) || (asksForPerson(typed) && plea?.type !== "request")) return false;
  // Of a booked trip, "my boss approved it" comes with a change or a cancellation.
  if (isBooked(state) && plea?.type !== "status") return false;
  const context = {
    ...openingContext(turn.today, conversation.locale),
    language: reading.language,
  };
  const said = { reading, plea, ...subjectOfPlea(typed, context) };
  if (awaited && (await takeAnswer(turn, awaited, said))) return true;
  if (!plea) return false;
  if (await refuseWhileBooking(turn)) return true;

  const { kind, amount } = said;
  // The words of a reason are no wishes, and those of the plea itself are not in the grammar.
  const unmet = reading.notes.filter(({ type }) => type === "cannot_arrange");
  if (!plea.reason) tellNotes(turn, unmet);
  if (plea.type === "withdraw") await withdrawRequests(turn);
  else if (plea.type === "status") await tellStandings(turn);
  else if (await takeWishes(turn, said, plea)) {
    const about = kind && state.aisles[kind] ? kind : undefined;
    if (plea.type === "claim") await answerClaim(turn, said);
    else await askForException(turn, { about, reason: plea.reason, amount });
  }
  return true;
}

/** False when the words are no answer to our question, and the traveler has moved on. */
async function takeAnswer(turn: Turn, awaited: About | "which", said: Said): Promise<boolean> {
  const { typed } = turn;
  const { reading, plea, kind } = said;
  const soFar = askSoFar(turn);
  const amount = said.amount ?? soFar?.amount;
  if (awaited === "which") {
    if (!kind || !isBrief(typed)) return false;
    await askForException(turn, { about: kind, reason: soFar?.reason, amount });
  } else if (plea?.type === "withdraw" || isRefusal(typed, reading.act)) {
    await withdrawRequests(turn, awaited);
  } else {
    if (!plea && !isReason(typed, reading.act)) return false;
    await askForException(turn, { about: awaited, reason: plea?.reason ?? typed, amount });
  }
  return true;
}

/** What was said before our question, which the taps beneath it still carry. */
function askSoFar({ state }: Turn): Ask | undefined {
  const [sent] = state.suggestions.map(({ send }) => ("action" in send ? send.action : undefined));
  return sent?.type === "request_exception" ? sent : undefined;
}

/**
 * A wish said beside a plea still applies, and the gate then answers it. A price in a plea is no
 * limit, and a place in a reason is no new trip. False when that has answered the plea too.
 */
async function takeWishes(turn: Turn, { reading, amount }: Said, plea: Plea): Promise<boolean> {
  const { state } = turn;
  if (!namesAPlace(reading.request)) return true;
  const isUnderWay = openKinds(state).length > 0;
  const isNewTrip =
    !isUnderWay || (!plea.reason && outlineOf(reading.request) !== outlineOf(state.request));
  const request = isNewTrip ? reading.request : withWishesOf(state.request, reading.request);
  if (digestOf(request) === digestOf(state.request)) return true;
  changeRequest(turn, request, isNewTrip ? reading.questions : state.questions);
  await advance(turn);
  const isExplained = Object.values(state.aisles).some(
    ({ shelf }) => shelf.emptiness?.why === "policy",
  );
  if (state.asked.length > 0 || (isExplained && plea.type === "claim" && !amount)) {
    turn.say(say("exception.wordsChangeNothing"));
    return false;
  }
  // The answer to the plea brings its own taps.
  turn.suggestions.length = 0;
  return true;
}

function namesAPlace({ flight, hotel, car }: TripRequest): boolean {
  return !!(
    flight?.slices.some(({ from, to }) => from ?? to) ||
    hotel?.place ||
    hotel?.name ||
    car?.place
  );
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
