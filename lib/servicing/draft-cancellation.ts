import type { AuditEntry } from "@/lib/audit/entry";
import { refundOf } from "@/lib/booking/cancellation-line";
import type { CancelQuote } from "@/lib/booking/cancellation-quote";
import { consentDigestOf, expiryOf } from "@/lib/booking/terms";
import { newId } from "@/lib/platform/ids";
import type { Scope } from "@/lib/platform/scope";
import { zero } from "@/lib/travel/money";
import type { JourneyOrder } from "@/lib/trips/orders";
import { draftLines, type Unanswered } from "./draft-lines";

type CancellationDraft = { audit: AuditEntry[] } & (
  | { kind: "quoted"; quote: CancelQuote }
  | Unanswered
);

/** What cancelling these orders would bring, as of now. It writes nothing and cancels nothing. */
export async function draftCancellation(
  scope: Scope,
  conversationId: string,
  orders: JourneyOrder[],
): Promise<CancellationDraft> {
  const drafted = await draftLines(scope, orders);
  if (drafted.kind === "unanswered") return drafted;
  const { lines, audit } = drafted;
  const [first, ...rest] = lines;
  if (!first) throw new Error("A cancellation needs something to cancel");
  const quote: CancelQuote = {
    id: newId("quote"),
    conversationId,
    cancels: [first, ...rest],
    termsDigest: consentDigestOf([], lines),
    expiresAt: expiryOf(scope.clock.now(), lines),
  };
  const nothing = zero(first.paid.currency);
  const money = { dueNow: nothing, dueLater: nothing, refund: refundOf(lines, nothing.currency) };
  const data = { quoteId: quote.id, ...money, termsDigest: quote.termsDigest };
  return { kind: "quoted", quote, audit: [...audit, { type: "quote_issued", data }] };
}
