import { defaultOrganizationIdOf } from "@/lib/platform/default-organization";
import { digestOf } from "@/lib/platform/digest";
import { duffelAccountSchema } from "@/lib/platform/duffel-account";
import type { Runtime } from "@/lib/platform/runtime";
import { suppliersFor } from "./registry";

/**
 * Asks Duffel what the live account can sell, so that Stays goes on sale once it is granted. The
 * currency takes a search, and is asked for once for each token. With no answer, the last one stands.
 */
export async function learnDuffelAccount({ settings, scopeFor }: Runtime): Promise<void> {
  const accessToken = settings.liveCredentials?.duffel?.accessToken;
  const scope = accessToken && (await scopeFor(defaultOrganizationIdOf(false)));
  const duffel = scope && suppliersFor(scope).duffel;
  if (!duffel) return;
  const token = digestOf(accessToken);
  const stored = duffelAccountSchema.safeParse(scope.duffelAccount).data;
  const known = stored?.token === token ? stored : undefined;
  const needsCurrency = settings.followsDuffelCurrency && !known?.currency;
  const [stays, billing] = await Promise.all([
    duffel.hasStays(),
    needsCurrency ? duffel.billingCurrency() : undefined,
  ]);
  const currency = billing?.kind === "ok" ? billing.value : known?.currency;
  if (needsCurrency && !currency) {
    scope.log.warn("Duffel has not shown its billing currency yet. Run `holdfast doctor`.");
  }
  const hasStays = stays.kind === "ok" ? stays.value : known?.hasStays;
  await scope.db.organization.update({
    where: { id: scope.organizationId },
    data: { duffelAccount: { token, currency, hasStays } },
  });
}
