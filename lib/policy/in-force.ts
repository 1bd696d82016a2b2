import { ACCESS_ROWS, accessFrom } from "@/lib/accounts/access";
import type { Access } from "@/lib/accounts/account-schema";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/database/generated/client";
import type { Scope } from "@/lib/platform/scope";
import { waiverSchema } from "./exceptions/schema";
import { summarizeException } from "./exceptions/status";
import {
  type Policies,
  type Policy,
  type PolicyName,
  policiesOf,
  publicPolicies,
} from "./policies";
import { rulesOf } from "./stored-rules";

const LATEST_RULES = { orderBy: { number: "desc" }, take: 1, select: { rules: true } } as const;

/** What to read with a conversation for `policiesFrom`. */
export const POLICY_ROWS = {
  organization: { select: { policyRevisions: LATEST_RULES } },
  user: { select: ACCESS_ROWS },
  policyExceptions: {
    orderBy: { requestedAt: "asc" },
    select: { id: true, about: true, partId: true, status: true, decideBy: true, waiver: true },
  },
} as const;

type PolicyRows = Prisma.ConversationGetPayload<{ select: typeof POLICY_ROWS }>;

/** The organization's latest rules, with whatever exceptions the conversation has been granted. */
export async function policyInForce(
  scope: Scope,
  { name, conversationId }: { name: PolicyName; conversationId?: string },
  db: Transaction = scope.db,
): Promise<Policy> {
  const where = { id: conversationId, organizationId: scope.organizationId };
  const rows = conversationId && (await db.conversation.findUnique({ where, select: POLICY_ROWS }));
  return (rows ? policiesFrom(scope, rows) : await policiesInForce(scope, db))[name];
}

/** The organization's latest rules, with no exception. */
export async function policiesInForce(scope: Scope, db: Transaction = scope.db): Promise<Policies> {
  const where = { organizationId: scope.organizationId };
  const [latest = null] = await db.policyRevision.findMany({ where, ...LATEST_RULES });
  return policiesOf(rulesOf(scope, latest), scope.clock.now());
}

/** Those of a conversation that is yet to begin. */
export async function policiesOpenTo(scope: Scope, access: Access): Promise<Policies> {
  return access === "member" ? policiesInForce(scope) : publicPolicies(scope.clock.now());
}

/** Both policies, so that a turn can switch between them without another read. */
export function policiesFrom(scope: Scope, rows: PolicyRows): Policies {
  const { organization, policyExceptions: exceptions } = rows;
  const now = scope.clock.now();
  if (accessFrom(scope, rows.user) !== "member") return publicPolicies(now);
  const granted = exceptions.filter((row) => summarizeException(row, now).status === "granted");
  return policiesOf(rulesOf(scope, organization.policyRevisions[0] ?? null), now, {
    waivers: granted.map(({ waiver }) => waiverSchema.parse(waiver)),
    requests: exceptions.map((row) => summarizeException(row, now)),
  });
}
