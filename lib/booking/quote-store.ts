import type { Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";
import { type Quote, quoteSchema } from "./quote";
import { toJson } from "./to-json";

export type QuoteStanding =
  | { kind: "unknown" | "superseded" | "expired" | "accepted" }
  | { kind: "open"; needsPayment: boolean };

/** What a Confirm would meet just now. Only `acceptQuote`, in its transaction, has the last word. */
export async function standingOfQuote(
  { db, clock }: Scope,
  conversationId: string,
  quoteId: string,
): Promise<QuoteStanding> {
  const row = await db.quote.findFirst({ where: { id: quoteId, conversationId } });
  if (!row) return { kind: "unknown" };
  if (!row.openIn) {
    return { kind: (await db.trip.count({ where: { quoteId } })) > 0 ? "accepted" : "superseded" };
  }
  if (row.expiresAt <= clock.now()) return { kind: "expired" };
  return { kind: "open", needsPayment: quoteSchema.parse(row.content).dueNow.minor > 0 };
}

/** Makes this the conversation's open quote, in place of any other. */
export async function saveQuote(tx: Transaction, quote: Quote): Promise<void> {
  const { id, conversationId, termsDigest, expiresAt } = quote;
  await withdrawQuotes(tx, conversationId);
  await tx.quote.create({
    data: {
      id,
      conversationId,
      openIn: conversationId,
      content: toJson(quote),
      termsDigest,
      expiresAt,
      createdAt: new Date(),
    },
  });
}

export async function withdrawQuotes(tx: Transaction, conversationId: string): Promise<void> {
  await tx.quote.updateMany({ where: { openIn: conversationId }, data: { openIn: null } });
}
