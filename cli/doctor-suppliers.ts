import { z } from "zod";
import type { Credentials } from "@/lib/platform/credentials";
import type { Settings } from "@/lib/platform/settings";
import { credentialsInSandbox } from "@/lib/platform/world-credentials";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import type { Failed } from "@/lib/suppliers/outcomes";
import type { Suppliers } from "@/lib/suppliers/ports";
import { type Probe, probeSuppliers } from "@/lib/suppliers/probes";
import { startSandbox } from "@/sandbox/server";
import { checkDuffelAccount, checkKeys } from "./doctor-account";

export type Finding = { level: "ok" | "note" | "FAIL"; subject: string; text: string };

const SECRETS: Readonly<Record<string, string>> = {
  amadeus: "AMADEUS_CLIENT_ID and AMADEUS_CLIENT_SECRET",
  sabre: "SABRE_USER_ID, SABRE_PASSWORD and SABRE_PCC",
  duffel: "DUFFEL_ACCESS_TOKEN",
  stripe: "STRIPE_SECRET_KEY",
};

const worldSchema = z.object({ id: z.string(), credentials: z.unknown() });

export async function checkSuppliers(settings: Settings): Promise<Finding[]> {
  const { liveCredentials } = settings;
  if (!liveCredentials) return checkSandbox(settings);
  const suppliers = suppliersAt(settings, liveCredentials);
  const probes = await probeSuppliers(suppliers);
  const isLetIn = probes.every(({ supplier, failure }) => supplier !== "duffel" || !failure);
  return [
    ...probes.map((each) => findingOf(each, "")),
    ...(suppliers.duffel && isLetIn ? await checkDuffelAccount(settings, suppliers.duffel) : []),
    ...checkKeys(settings, liveCredentials),
    ...gapsIn(settings, liveCredentials),
  ];
}

/** Sandbox mode never uses the real credentials, so a trial world stands in for them. */
async function checkSandbox(settings: Settings): Promise<Finding[]> {
  const sandbox = settings.sandboxUrl ? undefined : await startSandbox();
  const url = settings.sandboxUrl ?? sandbox?.url ?? "";
  const control = (method: string, path: string): Promise<Response> =>
    fetch(url + path, { method, signal: AbortSignal.timeout(settings.supplierReadTimeoutMs) });
  try {
    const world = worldSchema.parse(await (await control("POST", "/worlds")).json());
    const probes = await probeSuppliers(
      suppliersAt(settings, credentialsInSandbox(url, world.credentials)),
    );
    await control("DELETE", `/worlds/${world.id}`);
    const text = "these suppliers are simulated. HOLDFAST_MODE=live uses and checks the real ones.";
    return [
      ...probes.map((each) => findingOf(each, " (sandbox)")),
      { level: "note", subject: "Sandbox", text },
    ];
  } catch {
    const text = "it does not answer. Start it with `holdfast sandbox`, or unset SANDBOX_URL.";
    return [{ level: "FAIL", subject: "Sandbox", text }];
  } finally {
    await sandbox?.close();
  }
}

function suppliersAt(settings: Settings, credentials: Credentials): Suppliers {
  const clock = { now: (): Date => new Date() };
  return suppliersFor({
    settings,
    credentials,
    currency: "USD",
    clock,
    once: (_, create) => create(),
  });
}

function findingOf({ supplier, part, failure }: Probe, label: string): Finding {
  const subject = `${supplier.charAt(0).toUpperCase()}${supplier.slice(1)}${label} ${part}`;
  if (!failure) return { level: "ok", subject, text: "answers" };
  return { level: "FAIL", subject, text: remedyFor(supplier, failure) };
}

function remedyFor(supplier: string, { cause, detail }: Failed): string {
  const baseUrl = `${supplier.toUpperCase()}_BASE_URL`;
  const address = supplier === "sabre" ? `${baseUrl} and SABRE_SOAP_URL` : baseUrl;
  switch (cause) {
    case "unauthorized":
      return `refused. Check ${SECRETS[supplier]}, and that the account may use this API.`;
    case "timeout":
    case "connection_lost":
      return `cannot be reached. Check ${address}, and the network.`;
    case "unreadable_reply":
      return `something else answers at that address. Check ${address}.`;
    case "rate_limited":
      return "too many calls, or the quota is spent. Try again later.";
    case "server_error":
      return "the supplier is failing. Try again later.";
    case "supplier_error":
      return `answered with an error (${detail ?? "no reason given"}). Ask the supplier.`;
  }
}

/** What is switched off for want of a setting. */
function gapsIn(
  { suppliers, publicUrl = "" }: Settings,
  { amadeus, sabre, duffel, stripe }: Credentials,
): Finding[] {
  const gaps: [isMissing: boolean, subject: string, text: string][] = [
    [
      Boolean(amadeus) && !suppliers.agencyCard,
      "Amadeus hotels",
      "off until AGENCY_CARD_NUMBER is set.",
    ],
    [!sabre, "Cars", "off, since only Sabre sells them."],
    [
      !suppliers.exchangeRates,
      "Currencies",
      "none is converted until HOLDFAST_EXCHANGE_RATES is set.",
    ],
    [
      Boolean(duffel) && !duffel?.webhookSecret,
      "Duffel webhook",
      `off, so an airline's change is found only by polling. Point one at ${publicUrl}/api/v1/webhooks/duffel/live, and set DUFFEL_WEBHOOK_SECRET.`,
    ],
    [
      !stripe.publishableKey,
      "Card form",
      "it cannot be shown until STRIPE_PUBLISHABLE_KEY is set.",
    ],
  ];
  return gaps.flatMap(([isMissing, subject, text]) =>
    isMissing ? [{ level: "note", subject, text }] : [],
  );
}
