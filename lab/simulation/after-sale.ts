import type { TripSummary } from "@/lib/booking/summary";
import type { QuoteView, View } from "@/lib/conversation/view/schema";
import type { Episode } from "../judge/after-sale/episode";
import { suggestedActions } from "../trips/taps";
import { bookingFaults } from "./faults";
import { book, calm, type Play, shop } from "./traveler";

export const ERRANDS = ["cancel", "cancel_part", "change", "disruption", "by_hand"] as const;
export type Errand = (typeof ERRANDS)[number];

/** Inside the void window, and past it. */
const DELAYS_MINUTES = [0, 0, 90, 4 * 24 * 60];
/** Every upcoming order is read at least hourly. */
const UNTIL_NOTICED_MINUTES = 65;

const CHANGES = [
  "Move the trip a week later",
  "Postpone the trip by 2 days",
  "Stay one more night",
];

export function errandFor({ random }: Play, { standing }: View): Errand {
  const flies = standing.some(({ items }) =>
    items.some(({ kind, isEnded }) => kind === "flight" && !isEnded),
  );
  return random.pick(ERRANDS.filter((errand) => flies || errand !== "disruption"));
}

/** What was done to an order outside the app. */
export type Meddling = Omit<Episode, "before" | "after">;

/** Does one thing about the booked trip, through faults, and gives it time to end. */
export async function runErrand(play: Play, errand: Errand): Promise<Meddling> {
  const meddling = await beginErrand(play, errand);
  await calm(play.world);
  // A jump rereads orders only at its end, so one that faults hid is first seen there, and the seat
  // held for it needs its own time to lapse.
  if (meddling.disrupted) await calm(play.world);
  return meddling;
}

export async function beginErrand(play: Play, errand: Errand): Promise<Meddling> {
  const { chat, world, random } = play;
  const parts = (await chat.view()).standing.flatMap(({ items }) =>
    items.filter(({ isEnded }) => !isEnded),
  );
  const part = random.pick(parts);
  const { kind, partId } = part;
  const flight = errand === "disruption" ? parts.find((part) => part.kind === "flight") : undefined;
  // A flight must still be ahead to be disrupted.
  await world.advanceClock(flight ? 0 : random.pick(DELAYS_MINUTES));

  const cancelledByHand = errand === "by_hand" ? await meddleWith(play, part) : undefined;
  let quote: QuoteView | null;
  if (flight?.locator) {
    quote = await meetDisruption(play, flight.locator, flight.listing);
  } else if (errand === "change") {
    const asking = random.chance(0.6)
      ? chat.say(random.pick(CHANGES))
      : chat.act({ type: "change_trip", partIds: [partId] });
    const view = await asking;
    quote = view.stage === "settled" ? null : await shop(play, view);
  } else {
    const isWhole = errand === "cancel" || (errand === "by_hand" && random.chance(0.5));
    const words = isWhole ? "What if I cancel?" : `Cancel the ${kind}`;
    const partIds = isWhole ? undefined : [partId];
    ({ quote } = await (random.chance(0.5)
      ? chat.say(words)
      : chat.act({ type: "cancel_trip", partIds })));
  }
  if (quote && random.chance(0.9)) await book(play, quote);
  return { disrupted: flight?.locator, cancelledByHand };
}

/** Someone cancels the order at its supplier, refunds it in Stripe, or both. Gives it if cancelled. */
async function meddleWith(
  { world, random }: Play,
  { locator = "", paid }: TripSummary["items"][number],
): Promise<string | undefined> {
  const { orders, payments } = await world.ledger();
  const [payment, ...others] = payments;
  const reference = orders.find((order) => order.locator === locator)?.reference;
  const isRefundable =
    paid.minor > 0 &&
    others.length === 0 &&
    !payment?.refunds &&
    !!payment &&
    !!reference?.startsWith(payment.reference);
  const isRefunded = isRefundable && random.chance(0.5);
  const isCancelled = !isRefunded || random.chance(0.7);
  if (isCancelled) await world.raise({ type: "cancelled_by_hand", locator });
  if (isRefunded) await world.raise({ type: "refunded_by_hand", locator });
  return isCancelled ? locator : undefined;
}

async function meetDisruption(
  { chat, world, random }: Play,
  locator: string,
  seller: Parameters<typeof bookingFaults>[1][number],
): Promise<QuoteView | null> {
  const event = random.chance(0.7)
    ? ({ type: "flight_cancelled" } as const)
    : ({ type: "flight_delayed", minutes: random.pick([45, 420]) } as const);
  await world.faults(random.chance(0.5) ? bookingFaults(random, [seller]) : []);
  await world.raise({ ...event, locator });
  await world.advanceClock(UNTIL_NOTICED_MINUTES);
  await world.faults([]);
  const offered = suggestedActions(await chat.view()).filter(({ type }) => type === "disruption");
  const [first] = offered;
  if (!first || random.chance(0.15)) return null;
  return (await chat.act(random.chance(0.5) ? first : random.pick(offered))).quote;
}
