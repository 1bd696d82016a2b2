import type { Transaction } from "@/lib/platform/database/client";
import { digestOf } from "@/lib/platform/digest";
import { ticketedName } from "@/lib/suppliers/names";
import type { Traveler } from "@/lib/travel/party";
import { type Passport, passportSchema } from "@/lib/travel/passport";
import { HOUR_MS } from "@/lib/travel/time";

// Passports have a table to themselves, from the travelers' form until the order is placed. So no
// copy is left in a state, a quote, a trip, the audit trail or a backup.

export type HeldPassport = { holder: Traveler; passport: Passport };

const ABANDONED_AFTER_MS = 24 * HOUR_MS;

/** The same wherever the traveler stands in the manifest, and another for anyone else. */
function holderOf(traveler: Traveler): string {
  return digestOf([ticketedName(traveler), traveler.bornOn]);
}

export async function keepPassports(
  db: Transaction,
  conversationId: string,
  passports: HeldPassport[],
): Promise<void> {
  for (const { holder, passport } of passports) {
    const key = { conversationId, holder: holderOf(holder) };
    await db.passport.upsert({
      where: { conversationId_holder: key },
      create: { ...key, ...passport },
      update: passport,
    });
  }
}

/** Each traveler's, in their order. */
export async function passportsOf(
  db: Transaction,
  conversationId: string,
  travelers: Traveler[],
): Promise<(Passport | undefined)[]> {
  const rows = await db.passport.findMany({ where: { conversationId } });
  return travelers.map((traveler) => {
    const row = rows.find(({ holder }) => holder === holderOf(traveler));
    return row && passportSchema.parse(row);
  });
}

export async function deletePassports(db: Transaction, conversationId: string): Promise<void> {
  await db.passport.deleteMany({ where: { conversationId } });
}

/** Those that were given for a trip that was never confirmed. */
export async function deleteAbandonedPassports(db: Transaction, now: Date): Promise<void> {
  const updatedAt = { lt: new Date(now.getTime() - ABANDONED_AFTER_MS) };
  await db.passport.deleteMany({
    where: { conversation: { updatedAt, trips: { none: { underWayIn: { not: null } } } } },
  });
}
