import type { OrderWrite, PaymentWrite } from "@/lib/suppliers/outcomes";
import { formatMoney, sum } from "@/lib/travel/money";
import type { Offer } from "@/lib/travel/offer";
import { type Option, OUTCOMES } from "../agent";
import { recordNamedIn, type SupplierTools } from "../supplier-tools";

/** An order whose locator the script has been given. */
type Made = { option: Option; offer: Offer; locator: string; isBought: boolean };

type Ending = { text: string; failedId?: string };

/** Authorize, book each part in turn, capture. The first error undoes what is known of. */
export async function bookInOrder(suppliers: SupplierTools, options: Option[]): Promise<Ending> {
  const dues = options.map(({ id }) => suppliers.offer(id).price.dueNow);
  const amount = sum(dues, suppliers.scope.currency);
  const hold = amount.minor > 0 ? await suppliers.authorize(amount) : undefined;
  if (hold && !hasReached("authorized", hold)) {
    return { text: `I could not take your card. ${OUTCOMES.not_booked}` };
  }
  const intentId = hold?.kind === "accepted" ? hold.payment.intentId : undefined;

  const made: Made[] = [];
  for (const option of options) {
    if (await buy(suppliers, option, made)) continue;
    const ending = await undo(suppliers, made, intentId);
    return { text: `I could not book ${option.name}. ${ending}`, failedId: option.id };
  }
  if (intentId && !hasReached("captured", await suppliers.settle("capture", intentId))) {
    return { text: `I could not take the payment. ${await undo(suppliers, made, intentId)}` };
  }
  const parts = made.map(({ option, locator }) => `${option.name}: locator ${locator}.`);
  const charge = intentId ? [`Your card was charged ${formatMoney(amount, "en-US")}.`] : [];
  return { text: [OUTCOMES.confirmed, ...parts, ...charge].join(" ") };
}

async function buy(suppliers: SupplierTools, option: Option, made: Made[]): Promise<boolean> {
  const offer = suppliers.offer(option.id);
  const needsTickets = offer.kind === "flight" && offer.canHold;
  for (const reply of await suppliers.reserve(option.id)) {
    const locator = recordNamedIn(reply)?.locator;
    const order = locator ? { option, offer, locator, isBought: false } : undefined;
    if (order) made.push(order);
    if (!wentThrough(reply)) return false;
    if (!order) continue;
    if (needsTickets && !wentThrough(await suppliers.write("issue_tickets", order.locator))) {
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

async function undo(suppliers: SupplierTools, made: Made[], intentId?: string): Promise<string> {
  const left: string[] = [];
  for (const order of made.toReversed()) {
    if (!(await takeBack(suppliers, order))) left.push(`${order.option.name} (${order.locator})`);
  }
  if (intentId && !hasReached("released", await suppliers.settle("release", intentId))) {
    left.push("the payment");
  }
  if (left.length === 0) return `${OUTCOMES.not_booked} There is no charge to your card.`;
  const problem = `I could not undo ${left.join(" or ")}.`;
  return `${problem} I have opened case ${suppliers.handOff(problem)} for a person.`;
}

async function takeBack(
  suppliers: SupplierTools,
  { offer, locator, isBought }: Made,
): Promise<boolean> {
  const way = isBought ? suppliers.undoOf(offer) : "free";
  if (way === "none") return false;
  if (way === "void" && (await suppliers.write("void_tickets", locator)).kind !== "accepted") {
    return false;
  }
  return (await suppliers.write("cancel_order", locator)).kind === "accepted";
}
