import type { Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";
import { type AnyQuote, anyQuoteSchema } from "./quote";
import { toJson } from "./to-json";

export type QuoteState =
  | { kind: "unknown" | "superseded" | "expired" | "accepted" }
  | { kind: "open"; needsPayment: boolean };

/** What a Confirm would meet just now. Only `acceptQuote`, in its transaction, has the last word. */
export async function quoteStateOf(
  { db, clock }: Scope,
  conversationId: string,
  quoteId: string,
): Promise<QuoteState> {
  const row = await db.quote.findFirst({ where: { id: quoteId, conversationId } });
  if (!row) return { kind: "unknown" };
  if (!row.openIn) return { kind: row.acceptedAt ? "accepted" : "superseded" };
  if (row.expiresAt <= clock.now()) return { kind: "expired" };
  const quote = anyQuoteSchema.parse(row.content);
  return { kind: "open", needsPayment: "dueNow" in quote && quote.dueNow.minor > 0 };
}

/** The conversation's open quote, even one that has expired. */
export async function openQuoteOf(
  db: Transaction,
  conversationId: string,
): Promise<AnyQuote | undefined> {
  const row = await db.quote.findUnique({
    where: { openIn: conversationId },
    select: { content: true },
  });
  return row ? anyQuoteSchema.parse(row.content) : undefined;
}

/** Makes this the conversation's open quote, in place of any other. */
export async function saveQuote(tx: Transaction, quote: AnyQuote): Promise<void> {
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
