import type { Transaction } from "@/lib/platform/database/client";
import { airlineName } from "@/lib/travel/airlines";
import { maskLoyaltyNumber } from "./loyalty";
import { type Profile, type ProfileView, profileSchema, profileViewSchema } from "./schema";

export function profileFrom(row?: { details: unknown } | null): Profile {
  return profileSchema.parse(row?.details ?? {});
}

export async function loadProfile(db: Transaction, userId: string): Promise<Profile> {
  return profileFrom(await db.profile.findUnique({ where: { userId } }));
}

export async function changeProfile(
  tx: Transaction,
  userId: string,
  change: (profile: Profile) => Profile,
): Promise<void> {
  // Writing first locks the row, so that a change from another tab is built on and not lost.
  const row = await tx.profile.upsert({
    where: { userId },
    create: { userId, details: {} },
    update: { updatedAt: new Date() },
  });
  await tx.profile.update({ where: { userId }, data: { details: change(profileFrom(row)) } });
}

export function viewOfProfile(profile: Profile): ProfileView {
  const loyalty = profile.loyalty.map(({ id, airline, number }) => ({
    id,
    airline,
    airlineName: airline && airlineName(airline),
    masked: maskLoyaltyNumber(number),
  }));
  return profileViewSchema.parse({ ...profile, loyalty });
}
