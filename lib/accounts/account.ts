import { canMailLinks } from "@/lib/platform/mail/outbox";
import type { Runtime } from "@/lib/platform/runtime";
import type { Scope } from "@/lib/platform/scope";
import { type AccountAnswer, roleSchema } from "./account-schema";
import { type Holder, isEstablished } from "./addresses";
import { profileFrom, viewOfProfile } from "./profile/store";
import type { Visitor } from "./visitors";

/** Someone with no session at all is described as a guest with an empty profile. */
export async function describeAccount(
  { db, settings }: Runtime,
  userId?: string,
): Promise<AccountAnswer> {
  const include = { membership: true, profile: true };
  const user = userId ? await db.user.findUnique({ where: { id: userId }, include }) : null;
  return {
    account: user && !user.isAnonymous ? accountOf(user, canMailLinks(settings)) : null,
    profile: viewOfProfile(profileFrom(user?.profile)),
  };
}

function accountOf(user: Holder, canConfirm: boolean): AccountAnswer["account"] {
  const { name, email, emailVerified, membership } = user;
  return {
    name,
    email,
    role: membership?.isApproved ? roleSchema.parse(membership.role) : "traveler",
    isConfirmed: emailVerified,
    mayExport: isEstablished(user) || !canConfirm,
  };
}

/** Where a visitor's conversations run unless they name a world. */
export async function homeScopeOf(
  runtime: Runtime,
  visitor: Visitor | null,
): Promise<Scope | null> {
  const where = visitor?.isGuest === false && { userId: visitor.userId };
  const member = where ? await runtime.db.membership.findUnique({ where }) : null;
  return runtime.scopeFor(member?.organizationId ?? runtime.defaultOrganizationId);
}
