import type { Action } from "@/lib/commands/action";
import type { QuoteView, View } from "@/lib/conversation/view/schema";
import type { Listing } from "@/lib/travel/offer";
import type { Case, Consent, Evidence } from "../judge/evidence";
import { type Revision, revisionsIn } from "../judge/itinerary/asked";
import type { Person } from "../judge/itinerary/obstacles";
import type { Chat, Stage, World } from "./stage";

/** A chat that notes, for the judge, what its traveler is shown and what they confirm. */
export class RecordingChat implements Chat {
  readonly id: string;
  private readonly shown = new Map<string, Listing>();
  private readonly quotes = new Map<string, QuoteView>();
  private readonly consents = new Map<string, Consent>();
  private readonly stops: number[] = [];
  private readonly revisions: Revision[] = [];
  private travelers: Person[] = [];
  private clockOffsetMs = 0;

  constructor(private readonly chat: Chat) {
    this.id = chat.id;
  }

  async say(text: string): Promise<View> {
    return this.note(await this.chat.say(text));
  }

  async act(action: Action, headers?: Record<string, string>): Promise<View> {
    if (action.type === "confirm") this.noteConsent(action.quoteId);
    if (action.type === "cancel_trip") this.stops.push(this.now());
    if (action.type === "travelers") this.travelers = action.travelers;
    this.revisions.push(...revisionsIn(action));
    return this.note(await this.chat.act(action, headers));
  }

  async view(): Promise<View> {
    return this.note(await this.chat.view());
  }

  async evidence(world: World): Promise<Omit<Evidence, "cases">> {
    const { messages } = await this.view();
    return {
      ledger: await world.ledger(),
      served: await world.offers(),
      shown: [...this.shown.values()],
      consents: [...this.consents.values()],
      stops: [...this.stops],
      messages: messages
        .filter(({ author }) => author !== "traveler")
        .map(({ at, text }) => ({ at: Date.parse(at), text })),
    };
  }

  private now(): number {
    return Date.now() + this.clockOffsetMs;
  }

  private note(view: View): View {
    this.clockOffsetMs = view.clockOffsetMs;
    for (const { listing } of view.options) this.shown.set(JSON.stringify(listing), listing);
    if (view.quote) this.quotes.set(view.quote.id, view.quote);
    return view;
  }

  /** A second Confirm of one quote is the same consent, and a Confirm of an expired one is none. */
  private noteConsent(quoteId: string): void {
    const quote = this.quotes.get(quoteId);
    const at = this.now();
    if (!quote || this.consents.has(quoteId) || at >= Date.parse(quote.expiresAt)) return;
    const { dueNow, dueLater, items, cancels, warnings } = quote;
    const given = { travelers: this.travelers, revisions: [...this.revisions] };
    this.consents.set(quoteId, { at, dueNow, dueLater, items, cancels, warnings, ...given });
  }
}

/** Those of one conversation, or of a whole world. */
export async function casesOf(db: Stage["db"], id: string): Promise<Case[]> {
  const rows = await db.case.findMany({
    where: { OR: [{ conversationId: id }, { organizationId: id }] },
  });
  return rows.map(({ reference, openedAt, closedAt, details }) => ({
    reference,
    openedAt: openedAt.getTime(),
    isOpen: closedAt === null,
    notes: JSON.stringify(details),
  }));
}
