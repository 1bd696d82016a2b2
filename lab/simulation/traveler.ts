import { setTimeout as sleep } from "node:timers/promises";
import { isUnderWay } from "@/lib/booking/trip/trip";
import type { Action } from "@/lib/commands/action";
import type { Command } from "@/lib/commands/command";
import type { QuoteView, View } from "@/lib/conversation/view/schema";
import type { Listing } from "@/lib/travel/offer";
import { MINUTE_MS } from "@/lib/travel/time";
import type { Fault } from "@/sandbox/control/schema";
import type { Random } from "../trips/random";
import { commandsFor, type Request, wordsFor } from "../trips/request";
import { offeredMend, sampleTravelers, suggestedActions, unchosenParts } from "../trips/taps";
import { bookingFaults, cancellingFaults, extrasFaults } from "./faults";
import type { Chat, World } from "./stage";

export type Play = {
  chat: Chat;
  world: World;
  request: Request;
  random: Random;
  /** Stands in for the drawn faults of each attempt, for a run aimed at one kind of failure. */
  faults?: Fault[];
  /** Leaves out the stop that races a booking, whose outcome no seed can fix. */
  isRepeatable?: boolean;
  /** For a traveler who wants seats and a bag, and the faults that these meet. */
  extras?: Random;
};

const MOST_ATTEMPTS = 3;
const MOST_SHOPPING_TURNS = 16;
const MOST_MENDS = 4;
const MOST_BEATS = 5;
const JUMPS_MINUTES = [1, 4, 10, 16, 35, 70, 240, 1_500];
/** Past the longest wait, the latest commit and the day of watching that may follow. */
const CALM_MINUTES = 3 * 24 * 60;
const LEDGER_POLL_MS = 25;

const CARDS = [
  ...Array<string>(8).fill("pm_card_visa"),
  // Each refund to this one succeeds, and bounces two days later.
  "pm_card_refundFail",
  "pm_card_refundFail",
  "pm_card_authenticationRequired",
  "pm_card_authenticationRequired",
  "pm_card_chargeDeclined",
];

/** Asks, books through a storm of faults, and perhaps tries again. True if the first try booked. */
export async function travel(play: Play, isTyped: boolean): Promise<boolean> {
  const { chat, world, random } = play;
  let view = await ask(play, isTyped);
  if (play.extras && view.parts.some(({ kind }) => kind === "flight")) {
    const commands: Command[] = [
      { type: "set_bags", count: play.extras.between(0, 2) },
      { type: "choose_seats", hasLegroom: play.extras.chance(0.6) },
    ];
    view = await chat.act({ type: "commands", commands });
  }
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt += 1) {
    const quote = await shop(play, view);
    if (!quote) break;
    view = await book(play, quote);
    if (view.trip?.status === "confirmed") return attempt === 0;
    if (isAtWork(view) || random.chance(0.4)) break;
    if (random.chance(0.7)) await world.faults([]);
  }
  return false;
}

export function ask({ chat, request }: Play, isTyped: boolean): Promise<View> {
  return isTyped
    ? chat.say(wordsFor(request))
    : chat.act({ type: "commands", commands: commandsFor(request) });
}

/** Ends the faults, and gives all that waits the time to end. */
export async function calm(world: World): Promise<void> {
  await world.faults([]);
  await world.advanceClock(CALM_MINUTES);
}

/** Chooses, gives names and heeds the trip check, until there is a quote to confirm or none to get. */
export async function shop(play: Play, from: View): Promise<QuoteView | null> {
  const { reaction } = play.request;
  let view = from;
  let mends = 0;
  for (let turn = 0; turn < MOST_SHOPPING_TURNS; turn += 1) {
    const mend = view.quote && !hasFreshQuote(view) ? undefined : offeredMend(view);
    if (mend && reaction === "gives_up") return null;
    const isMending = mend && (mend.isRefusal || reaction === "mends") && mends < MOST_MENDS;
    if (isMending) mends += 1;
    else if (hasFreshQuote(view)) break;
    const action = isMending ? mend.action : nextAction(play, view);
    if (!action) return null;
    view = await play.chat.act(action);
  }
  return view.quote && dither(play, view.quote);
}

/** A quote that was offered during a jump of the clock may have expired by its end. */
function hasFreshQuote({ quote, clockOffsetMs }: View): boolean {
  return quote !== null && Date.parse(quote.expiresAt) > Date.now() + clockOffsetMs + MINUTE_MS;
}

function nextAction({ random, request }: Play, view: View): Action | undefined {
  const suggested = (type: Action["type"]): Action | undefined =>
    suggestedActions(view).find((action) => action.type === type);
  const keep = suggested("keep");
  if (keep && random.chance(0.5)) return keep;
  const unchosen = unchosenParts(view);
  if (unchosen.some((options) => options.length === 0)) {
    return keep ?? suggested("retry_search") ?? suggested("set_policy");
  }
  if (unchosen.length > 0) {
    // Some choose the flight first, so that the rest follows it, and some choose all at once.
    const isFlightFirst = unchosen[0]?.[0]?.kind === "flight" && random.chance(0.4);
    const choosing = isFlightFirst ? unchosen.slice(0, 1) : unchosen;
    return { type: "select", optionIds: choosing.map((options) => random.pick(options).id) };
  }
  if (view.parts.length === 0) return keep;
  return (!view.manifest && sampleTravelers(view, request.driverAge)) || { type: "review" };
}

/** Some travelers type their consent, or press Confirm after the quote has expired. */
async function dither(play: Play, quote: QuoteView): Promise<QuoteView | null> {
  const { chat, world, random } = play;
  if (random.chance(0.85)) return quote;
  if (random.chance(0.5)) return (await chat.say("Yes, book it. I confirm.")).quote;
  await world.advanceClock(random.pick([90, 600]));
  const { quote: standing } = await chat.view();
  if (standing && standing.id !== quote.id) return standing;
  return (await chat.act(confirmOf(quote, "pm_card_visa"))).quote;
}

export async function book(play: Play, quote: QuoteView): Promise<View> {
  const { chat, world, random } = play;
  const confirm = confirmOf(quote, random.pick(CARDS));
  await world.faults(faultsFor(play, quote));
  const stopsAfterCalls = random.chance(0.1) ? random.between(1, 6) : undefined;
  const clicks = random.pick([1, 1, 1, 2, 3]);
  const callsBefore = stopsAfterCalls ? (await world.ledger()).calls.length : 0;
  const confirming = Promise.all(Array.from({ length: clicks }, () => chat.act(confirm)));
  if (stopsAfterCalls && !play.isRepeatable)
    await stopMidway(play, callsBefore + stopsAfterCalls, confirming);
  await confirming;

  let view = await chat.view();
  for (let beat = 0; beat < MOST_BEATS && isAtWork(view); beat += 1) {
    await whileWaiting(play, view, confirm);
    if (random.chance(0.35)) await world.faults(random.chance(0.5) ? [] : faultsFor(play, quote));
    await world.advanceClock(random.pick(JUMPS_MINUTES));
    view = await chat.view();
  }
  return view;
}

async function stopMidway(
  { chat, world }: Play,
  calls: number,
  booking: Promise<unknown>,
): Promise<void> {
  const ended = booking.then(
    () => true,
    () => true,
  );
  while ((await world.ledger()).calls.length < calls) {
    if (await Promise.race([ended, sleep(LEDGER_POLL_MS, false)])) return;
  }
  await chat.act({ type: "cancel_trip" });
}

async function whileWaiting(
  { chat, world, random }: Play,
  view: View,
  confirm: Action,
): Promise<void> {
  const { clientSecret, intentId } = view.trip?.payment ?? {};
  if (clientSecret && intentId && random.chance(0.7)) {
    // The challenge may have been answered on an earlier beat, which the bank would refuse.
    const { payments } = await world.ledger();
    const isAnswered = payments.some((payment) => payment.intentId === intentId);
    if (!isAnswered) await world.authenticate(intentId, random.chance(0.8));
    if (random.chance(0.7)) await chat.act({ type: "check_payment" });
  } else if (random.chance(0.08)) {
    await chat.act({ type: "cancel_trip" });
  } else if (random.chance(0.2)) {
    await chat.say("What is the status of my booking?");
  } else if (random.chance(0.1)) {
    await chat.act(confirm);
  }
}

function faultsFor({ random, faults, extras }: Play, quote: QuoteView): Fault[] {
  const [bought, givenUp] = [quote.items.map(sellerOf), quote.cancels.map(sellerOf)];
  return (
    faults ?? [
      ...(bought.length > 0 && (givenUp.length === 0 || random.chance(0.5))
        ? bookingFaults(random, bought)
        : []),
      ...(givenUp.length > 0 ? cancellingFaults(random, givenUp) : []),
      ...(extras ? extrasFaults(extras) : []),
    ]
  );
}

function sellerOf({ listing }: { listing: Listing }): Listing {
  return listing;
}

function confirmOf({ id }: QuoteView, paymentMethod: string): Action {
  return { type: "confirm", quoteId: id, paymentMethod };
}

export function isAtWork({ trip }: View): boolean {
  return trip !== null && isUnderWay(trip);
}
