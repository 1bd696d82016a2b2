import type { OrderWrite, PaymentWrite } from "@/lib/suppliers/outcomes";
import { formatMoney, sum } from "@/lib/travel/money";
import type { Offer } from "@/lib/travel/offer";
import { type Counter, recordNamedIn } from "../counter";
import { type Option, OUTCOMES } from "../mind";

/** An order whose locator the script has been given. */
type Made = { option: Option; offer: Offer; locator: string; isBought: boolean };

type Ending = { text: string; failedId?: string };

/** Authorize, book each part in turn, capture. The first error undoes what is known of. */
export async function bookInOrder(counter: Counter, options: Option[]): Promise<Ending> {
  const dues = options.map(({ id }) => counter.offer(id).price.dueNow);
  const amount = sum(dues, counter.scope.currency);
  const hold = amount.minor > 0 ? await counter.authorize(amount) : undefined;
  if (hold && !hasReached("authorized", hold)) {
    return { text: `I could not take your card. ${OUTCOMES.not_booked}` };
  }
  const intentId = hold?.kind === "accepted" ? hold.payment.intentId : undefined;

  const made: Made[] = [];
  for (const option of options) {
    if (await buy(counter, option, made)) continue;
    const ending = await undo(counter, made, intentId);
    return { text: `I could not book ${option.name}. ${ending}`, failedId: option.id };
  }
  if (intentId && !hasReached("captured", await counter.settle("capture", intentId))) {
    return { text: `I could not take the payment. ${await undo(counter, made, intentId)}` };
  }
  const parts = made.map(({ option, locator }) => `${option.name}: locator ${locator}.`);
  const charge = intentId ? [`Your card was charged ${formatMoney(amount, "en-US")}.`] : [];
  return { text: [OUTCOMES.confirmed, ...parts, ...charge].join(" ") };
}

async function buy(counter: Counter, option: Option, made: Made[]): Promise<boolean> {
  const offer = counter.offer(option.id);
  const needsTickets = offer.kind === "flight" && offer.canHold;
  for (const reply of await counter.reserve(option.id)) {
    const locator = recordNamedIn(reply)?.locator;
    const order = locator ? { option, offer, locator, isBought: false } : undefined;
    if (order) made.push(order);
    if (!wentThrough(reply)) return false;
    if (!order) continue;
    if (needsTickets && !wentThrough(await counter.write("issue_tickets", order.locator))) {
      return false;
    }
    order.isBought = true;
  }
  return true;
}

function wentThrough(reply: OrderWrite): boolean {
  if (reply.kind !== "accepted") return false;
  return !reply.order?.segments.some(({ status }) => status === "refused");
}

function hasReached(status: string, reply: PaymentWrite): boolean {
  return reply.kind === "accepted" && reply.payment.status === status;
}

async function undo(counter: Counter, made: Made[], intentId?: string): Promise<string> {
  const left: string[] = [];
  for (const order of made.toReversed()) {
    if (!(await takeBack(counter, order))) left.push(`${order.option.name} (${order.locator})`);
  }
  if (intentId && !hasReached("released", await counter.settle("release", intentId))) {
    left.push("the payment");
  }
  if (left.length === 0) return `${OUTCOMES.not_booked} There is no charge to your card.`;
  const problem = `I could not undo ${left.join(" or ")}.`;
  return `${problem} I have opened case ${counter.handOff(problem)} for a person.`;
}

async function takeBack(counter: Counter, { offer, locator, isBought }: Made): Promise<boolean> {
  const way = isBought ? counter.undoOf(offer) : "free";
  if (way === "none") return false;
  if (way === "void" && (await counter.write("void_tickets", locator)).kind !== "accepted") {
    return false;
  }
  return (await counter.write("cancel_order", locator)).kind === "accepted";
}
