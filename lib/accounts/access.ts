import type { Scope } from "@/lib/platform/scope";
import type { Access } from "./account-schema";

/** What to read of a user for `accessFrom`. */
export const ACCESS_ROWS = {
  membership: { select: { organizationId: true, isApproved: true } },
} as const;

type AccessRows = { membership: { organizationId: string; isApproved: boolean } | null };

export function accessFrom({ settings, organizationId }: Scope, user: AccessRows | null): Access {
  const { guests } = settings.safety;
  const isMember =
    user?.membership?.isApproved && user.membership.organizationId === organizationId;
  return isMember || guests === "members" ? "member" : guests;
}

export async function accessOf(scope: Scope, userId: string | undefined): Promise<Access> {
  const user = userId
    ? await scope.db.user.findUnique({ where: { id: userId }, select: ACCESS_ROWS })
    : null;
  return accessFrom(scope, user);
}
