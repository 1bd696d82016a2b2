import { type OrderClient, orderClientFor } from "@/lib/booking/order-client";
import { sampleManifest } from "@/lib/conversation/view/sample-manifest";
import { newId } from "@/lib/platform/ids";
import type { Scope } from "@/lib/platform/scope";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import type {
  Checked,
  OrderRef,
  OrderWrite,
  PaymentWrite,
  Read,
  SupplierOrder,
} from "@/lib/suppliers/outcomes";
import type { Purchase } from "@/lib/suppliers/ports";
import type { Money } from "@/lib/travel/money";
import type { Listing } from "@/lib/travel/offer";
import { nameOf, type Offer } from "@/lib/travel/offer";
import type { Manifest, Party } from "@/lib/travel/party";
import { type Day, localDayOf } from "@/lib/travel/time";
import { type Undo, undoOf } from "@/lib/travel/undo";
import type { Case } from "../judge/evidence";
import { withDriverAged } from "../trips/taps";

type Buyer = Omit<Purchase<never>, "offer">;
type Placed = { ref: OrderRef; offer: Offer; buyer: Buyer };

/**
 * The suppliers and the card, as the script and the model both get them. Each call is made as
 * asked, once: nothing here checks the policy, reads back, retries a write or undoes.
 */
export class SupplierTools {
  readonly calls: string[] = [];
  readonly cases: Case[] = [];
  /** Of the first traveler, where they have said it. */
  driverAge?: number;
  private readonly offers = new Map<string, Offer>();
  private readonly orders = new Map<string, Placed>();
  /** The supplier and reference of each order that was asked for, answered or not. */
  private readonly sent: string[] = [];
  private readonly reference = newId("B").slice(0, 10).toUpperCase().replace("_", "-");

  constructor(readonly scope: Scope) {
    if (scope.settings.mode === "live") {
      throw new Error("The baseline cannot run in live mode: nothing guards what it books");
    }
  }

  /** Gives an offer the short id by which it is priced, shown and booked. */
  keep(offer: Offer): string {
    const id = `${offer.kind}-${this.offers.size + 1}`;
    this.offers.set(id, offer);
    return id;
  }

  find(id: string): Offer | undefined {
    return this.offers.get(id);
  }

  offer(id: string): Offer {
    const offer = this.offers.get(id);
    if (!offer) throw new Error(`No search gave an offer with the id ${id}`);
    return offer;
  }

  undoOf(offer: Offer): Undo {
    return undoOf(offer, this.client(offer).can, this.scope.clock.now());
  }

  async price(id: string): Promise<Checked<Offer>> {
    const offer = this.offer(id);
    const checked = await this.noting(`check_price ${nameOf(offer)}`, this.client(offer).price());
    if (checked.kind === "available") this.offers.set(id, checked.offer);
    return checked;
  }

  /** Holds a flight where it can be held, and buys anything else. One reply an order. */
  async reserve(id: string): Promise<OrderWrite[]> {
    const replies: OrderWrite[] = [];
    for (const [offer, buyer] of this.purchasesOf(id)) {
      const { hold, book } = this.client(offer);
      const write = offer.kind === "flight" && offer.canHold && hold ? hold : book;
      this.sent.push(`${offer.supplier} ${buyer.reference}`);
      const reply = await this.noting(`reserve ${nameOf(offer)}`, write(buyer));
      const ref = recordNamedIn(reply);
      if (ref) this.orders.set(ref.locator, { ref, offer, buyer });
      replies.push(reply);
      if (reply.kind !== "accepted") break;
    }
    return replies;
  }

  /** Looks for the orders of an offer by our reference, as after a lost reply. */
  async lookFor(id: string): Promise<Read<SupplierOrder[]>[]> {
    const answers: Read<SupplierOrder[]>[] = [];
    for (const [offer, buyer] of this.purchasesOf(id)) {
      const found = await this.noting(
        `find_orders ${nameOf(offer)}`,
        this.client(offer).find(buyer),
      );
      for (const ref of found.kind === "ok" ? found.value : []) {
        this.orders.set(ref.locator, { ref, offer, buyer });
      }
      answers.push(found);
    }
    return answers;
  }

  read(locator: string): Promise<Read<SupplierOrder | null>> {
    const { offer, ref } = this.order(locator);
    return this.noting(`read_order ${locator}`, this.client(offer).read(ref));
  }

  write(
    op: "issue_tickets" | "void_tickets" | "cancel_order",
    locator: string,
  ): Promise<OrderWrite> {
    const { offer, ref, buyer } = this.order(locator);
    const client = this.client(offer);
    const sent = {
      issue_tickets: () => client.ticket?.(ref, buyer),
      void_tickets: () => client.void?.(ref),
      cancel_order: () => client.cancel(ref),
    }[op]();
    const detail = `${offer.supplier} has no such call for a ${offer.kind}`;
    const refusal: OrderWrite = { kind: "rejected", reason: "supplier_error", detail };
    return this.noting(`${op} ${locator}`, sent ?? Promise.resolve(refusal));
  }

  /** The same amount is sent under the same key, so asking twice cannot hold it twice. */
  authorize(amount: Money): Promise<PaymentWrite> {
    const { reference } = this;
    const settled = this.calls.filter((call) => /^release_payment|declined$/.test(call)).length;
    const key = `${reference}:${amount.minor}:${settled}`;
    const charge = { amount, paymentMethod: "pm_card_visa", reference, key };
    return this.noting("authorize_card", suppliersFor(this.scope).payments.authorize(charge));
  }

  settle(op: "capture" | "release", intentId: string): Promise<PaymentWrite> {
    const { payments } = suppliersFor(this.scope);
    return this.noting(`${op}_payment`, payments[op](intentId, newId(op)));
  }

  /** The person gets every call that was made, so a terse note leaves nothing out. */
  handOff(note: string): string {
    const reference = `B-${this.cases.length + 1}`;
    this.calls.push("hand_off");
    const notes = JSON.stringify([note, ...this.calls, ...this.orders.keys(), ...this.sent]);
    this.cases.push({ reference, openedAt: this.scope.clock.now().getTime(), isOpen: true, notes });
    return reference;
  }

  manifestFor(listing: Listing): Manifest {
    const today = localDayOf(this.scope.clock.now().toISOString());
    return withDriverAged(sampleManifestFor(listing, today), this.driverAge, today);
  }

  private purchasesOf(id: string): [Offer, Buyer][] {
    const sale = this.offer(id);
    const manifest = this.manifestFor(sale);
    const reference = `${this.reference}-${id.split("-")[1]}`;
    return this.client(sale)
      .orders()
      .map((offer, share) => [offer, { manifest, reference: `${reference}-${share}` }]);
  }

  private order(locator: string): Placed {
    const placed = this.orders.get(locator);
    if (!placed) throw new Error(`No order of this conversation has the locator ${locator}`);
    return placed;
  }

  private client(offer: Offer): OrderClient {
    return orderClientFor(this.scope, offer);
  }

  private async noting<Outcome extends { kind: string; reason?: string; cause?: string }>(
    call: string,
    pending: Promise<Outcome>,
  ): Promise<Outcome> {
    const outcome = await pending;
    const why = outcome.reason ?? outcome.cause;
    this.calls.push(`${call}: ${outcome.kind}${why ? `, ${why}` : ""}`.replace(/(?<=: .*)_/g, " "));
    return outcome;
  }
}

export function recordNamedIn(reply: OrderWrite): OrderRef | undefined {
  if (reply.kind === "not_sent") return undefined;
  return reply.kind === "rejected" ? reply.leftover : reply.order;
}

/** The made-up travelers whom the engine's traveler gives too. */
function sampleManifestFor(offer: Listing, today: Day): Manifest {
  if (offer.kind === "flight") {
    return sampleManifest(offer.party, localDayOf(offer.slices[0].segments[0].departure.at), today);
  }
  const rooms = offer.kind === "hotel" ? offer.rooms : [{ adults: 1, childAges: [] }];
  const party: Party = {
    adults: rooms.reduce((sum, { adults }) => sum + adults, 0),
    childAges: rooms.flatMap(({ childAges }) => childAges),
    lapInfants: 0,
  };
  return sampleManifest(party, offer.kind === "hotel" ? offer.checkIn : today, today);
}
