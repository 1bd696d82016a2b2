import { afterAll, beforeAll, vi } from "vitest";
import { acceptQuote } from "@/lib/booking/checkout/accept-quote";
import type { OptionView, View } from "@/lib/conversation/view/schema";
import type { Fault } from "@/sandbox/control/schema";
import type { Conversation } from "@/testing/visitor";
import { startTestApp, type TestApp } from "../support/app";
import { judge } from "./judge";

/** A Wednesday morning in Chicago. */
const NOW = "2027-03-10T15:00:00Z";
const ROUTE = "Chicago to San Francisco next Tuesday, back Friday";
export const DAY_MINUTES = 24 * 60;
export const IS_FULL_RUN = process.env.HOLDFAST_TEST_FULL === "1";

export type Wish = {
  /** Who sells each part. Null leaves it out. */
  flight?: string | null;
  hotel?: string | null;
  car?: string;
  rates?: "flexible" | "nonrefundable";
  /** A fare that cannot be held. */
  isInstant?: boolean;
  /** Takes a seat and a bag, where they are on sale. */
  hasExtras?: boolean;
  party?: string;
  /** What else each chosen option must meet. */
  fits?(option: OptionView): boolean;
  world?: object;
};

export type Booking = Awaited<ReturnType<typeof reviewedIn>>;

/** Starts one app for a test file. Each test gets a trip that awaits Confirm, in its own world. */
export function bookingsIn(env?: Record<string, string>) {
  // Tests overlap only to share their pauses: the app and the sandbox have one thread.
  vi.setConfig({ maxConcurrency: 3, testTimeout: 180_000 });
  let app: TestApp;
  beforeAll(async () => {
    app = await startTestApp({ env });
  });
  afterAll(() => app.stop());
  return Object.assign((wish: Wish = {}) => reviewedIn(app, wish), { app: () => app });
}

export async function planned(app: TestApp, wish: Wish) {
  const { flight = "sabre", hotel = "sabre", car, rates = "flexible", party = "" } = wish;
  const suppliers = [...new Set([flight, hotel, car].filter(Boolean))];
  const world = await app.world({ seed: 1, now: NOW, suppliers, hotelRates: rates, ...wish.world });
  const chat = await app.visitor().converse({ world, policy: "leisure" });
  const extras = [hotel && "a hotel", car && "a rental car"].filter(Boolean).join(" and ");
  const words = flight
    ? `${ROUTE}${extras && `, with ${extras}`}`
    : "A hotel in San Francisco from March 16 to March 19";
  // Duffel's cheapest fares are basic ones, which cannot be held.
  // At Sabre they have no free seats.
  const fares =
    (flight === "duffel" || wish.hasExtras) && !wish.isInstant ? ", no basic economy" : "";
  return { world, chat, words: `${words} ${party}${fares}`, sellers: { flight, hotel, car } };
}

export async function reviewedIn(app: TestApp, wish: Wish) {
  return reviewOf(app, wish, await planned(app, wish));
}

/** The same wish, taken to a quote by the same visitor in a new conversation. */
export async function quotedAgain({ app, wish, plan }) {
  const chat = await plan.chat.visitor.converse({ world: plan.world, policy: "leisure" });
  return reviewOf(app, wish, { ...plan, chat });
}

async function reviewOf(app: TestApp, wish: Wish, plan) {
  const { world, chat, words, sellers } = plan;
  const isSold = ({ kind, supplier, listing }: OptionView) =>
    sellers[kind] === supplier && (kind !== "flight" || listing.canHold === !wish.isInstant);
  const fits = (option: OptionView) => isSold(option) && (wish.fits?.(option) ?? true);
  const chosen = await choose(chat, await chat.say(words), fits);
  if (wish.hasExtras) {
    const firsts = ["seat", "bag"].map((kind) => chosen.extras.find(({ type }) => type === kind));
    await chat.act({ type: "extras", extraIds: firsts.flatMap((extra) => extra?.id ?? []) });
  }
  const review = await chat.act({ type: "travelers", ...chosen.sandbox.sampleManifest });
  if (!review.quote) throw new Error(`No quote: ${review.reply}`);

  const booking = {
    app,
    wish,
    plan,
    world,
    chat,
    review,
    quote: review.quote,
    async confirm(faults: Fault[] = [], paymentMethod = "pm_card_visa") {
      await world.faults(faults);
      return chat.act({ type: "confirm", quoteId: review.quote.id, paymentMethod });
    },
    async after(minutes: number) {
      await world.advanceClock(minutes);
      return chat.view();
    },
    cases: () => app.db.case.findMany({ where: { conversationId: chat.id, closedAt: null } }),
    /** Fails unless the ledger bears out the trip and all that was said of it. */
    judge: () => judge(booking),
    async orders(kind: string) {
      return (await world.ledger()).orders.filter((order) => order.kind === kind);
    },
    async calls(op: string) {
      return (await world.ledger()).calls.filter((call) => call.op === op);
    },
  };
  return booking;
}

async function choose(chat: Conversation, first: View, fits: (option: OptionView) => boolean) {
  let view = first;
  const pick = (kind: string) => view.options.find((o) => o.kind === kind && fits(o));
  for (const kind of first.wanted) {
    while (!pick(kind) && view.more.includes(kind))
      view = await chat.act({ type: "show_more", kind });
    if (!pick(kind)) throw new Error(`No ${kind} fits: ${view.reply}`);
  }
  return chat.act({ type: "select", optionIds: first.wanted.map((kind) => pick(kind).id) });
}

export const fault = (on: Fault["on"], effect: Fault["do"], more: object = {}): Fault => ({
  on,
  do: effect,
  ...more,
});

export const always = (on: Fault["on"], effect: Fault["do"]) => fault(on, effect, { times: 999 });

/** Left as a request for so long, and then answered. */
export const pending = (on: Fault["on"], minutes: number, answer = "confirmed") =>
  // biome-ignore lint/suspicious/noThenProperty: the public name of this field
  fault(on, "pending", { minutes, then: answer });

export const saidIn = (view: View) =>
  view.messages.flatMap(({ author, text }) => (author === "assistant" ? text : [])).join("\n");

/** Commits the consent and starts nothing, as a process that died just then would have. */
export async function accepted({ world: { scope }, chat, quote }: Booking) {
  const confirm = { conversationId: chat.id, quoteId: quote.id, paymentMethod: "pm_card_visa" };
  return (await scope.db.$transaction((tx) => acceptQuote(tx, scope, confirm))).tripIds[0];
}
