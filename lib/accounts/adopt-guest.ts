import type { Database } from "@/lib/platform/database/client";
import { mergeProfiles } from "./profile/merge";
import { changeProfile, loadProfile } from "./profile/store";

/** Gives an account all that was a guest's, and ends the guest's session. */
export async function adoptGuest(db: Database, guestId: string, userId: string): Promise<void> {
  await db.$transaction(async (tx) => {
    await tx.conversation.updateMany({ where: { userId: guestId }, data: { userId } });
    await tx.trip.updateMany({ where: { ownerId: guestId }, data: { ownerId: userId } });
    const guests = await loadProfile(tx, guestId);
    await changeProfile(tx, userId, (own) => mergeProfiles(own, guests));
    await tx.profile.deleteMany({ where: { userId: guestId } });
    await tx.session.deleteMany({ where: { userId: guestId } });
  });
}
