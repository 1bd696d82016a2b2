import type { Database } from "@/lib/platform/database/client";
import type { Runtime } from "@/lib/platform/runtime";
import type { Scope } from "@/lib/platform/scope";
import { type AccountAnswer, roleSchema } from "./account-schema";
import { profileFrom, viewOfProfile } from "./profile/store";
import type { Visitor } from "./visitors";

/** Someone with no session at all is described as a guest with an empty profile. */
export async function describeAccount(db: Database, userId?: string): Promise<AccountAnswer> {
  const include = { membership: true, profile: true };
  const user = userId ? await db.user.findUnique({ where: { id: userId }, include }) : null;
  const role = roleSchema.parse(user?.membership?.role ?? "traveler");
  return {
    account: user && !user.isAnonymous ? { name: user.name, email: user.email, role } : null,
    profile: viewOfProfile(profileFrom(user?.profile)),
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
