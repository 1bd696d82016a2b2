import type { Staff } from "@/lib/accounts/staff";
import { appendAudit } from "@/lib/audit/append";
import type { Scope } from "@/lib/platform/scope";
import { DEFAULT_PRICING, type Pricing, type PricingChange, pricingRulesSchema } from "./rules";

/** Read each time, since another process may have saved it. */
export async function pricingInForce({ db, organizationId, currency }: Scope): Promise<Pricing> {
  const row = await db.pricingRevision.findFirst({
    where: { organizationId },
    orderBy: { number: "desc" },
  });
  if (!row) return { revision: 0, rules: DEFAULT_PRICING, currency, saved: null };
  const saved = { by: row.savedByName, at: row.savedAt.toISOString() };
  return { revision: row.number, rules: pricingRulesSchema.parse(row.rules), currency, saved };
}

/** Null, with nothing saved, if the revision that was edited is no longer the latest. */
export async function savePricing(
  scope: Scope,
  { userId, name }: Staff,
  { revision: edited, rules }: PricingChange,
): Promise<Pricing | null> {
  const { organizationId, currency } = scope;
  if ((await pricingInForce(scope)).revision !== edited) return null;
  const revision = edited + 1;
  const at = scope.clock.now();
  return scope.db.$transaction(async (tx) => {
    const { count } = await tx.pricingRevision.createMany({
      data: { organizationId, number: revision, rules, savedByName: name, savedAt: at },
      skipDuplicates: true,
    });
    if (count === 0) return null;
    await appendAudit(tx, { organizationId, chainId: organizationId, at }, [
      { type: "pricing_saved", data: { revision, rules, by: userId }, personal: { name } },
    ]);
    return { revision, rules, currency, saved: { by: name, at: at.toISOString() } };
  });
}
