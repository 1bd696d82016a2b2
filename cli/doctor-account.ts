import type { Credentials } from "@/lib/platform/credentials";
import { type Settings, sellingCurrencyOf } from "@/lib/platform/settings";
import { rateBetween } from "@/lib/suppliers/exchange-rates";
import type { SupplierAccount } from "@/lib/suppliers/ports";
import type { Finding } from "./doctor-suppliers";

/** What the account can sell, and in which currency. The app finds out the same for itself. */
export async function checkDuffelAccount(
  settings: Settings,
  account: SupplierAccount,
): Promise<Finding[]> {
  const [billing, stays] = await Promise.all([account.billingCurrency(), account.hasStays()]);
  const findings = [
    billing.kind === "ok" && billing.value
      ? currencyFinding(settings, billing.value)
      : searchFailure(billing.kind === "ok" ? "no offer" : (billing.detail ?? billing.cause)),
  ];
  if (stays.kind === "ok" && !stays.value) {
    const text = "not enabled, so its hotels are not sold. Duffel grants it on request.";
    findings.push({ level: "note", subject: "Duffel Stays", text });
  }
  return findings;
}

function searchFailure(cause: string): Finding {
  const text = `a search from London to New York failed (${cause}). Check that the token may write, and that the account has airlines.`;
  return { level: "FAIL", subject: "Duffel flights", text };
}

function currencyFinding(settings: Settings, billed: string): Finding {
  const subject = "Duffel flights";
  const sold = sellingCurrencyOf(settings, { currency: billed });
  if (sold === billed || rateBetween(settings.suppliers.exchangeRates, billed, sold)) {
    return { level: "ok", subject, text: `billed in ${billed}, and travelers pay in ${sold}` };
  }
  const text = `billed in ${billed}, so none can be sold in ${sold}. Set HOLDFAST_CURRENCY=${billed}, or give both a rate in HOLDFAST_EXCHANGE_RATES.`;
  return { level: "FAIL", subject, text };
}

/** A key in the wrong setting is known by its prefix. No call would show it before a sale. */
export function checkKeys({ bookings }: Settings, { stripe }: Credentials): Finding[] {
  const prefixes = [
    ["STRIPE_PUBLISHABLE_KEY", stripe.publishableKey, "pk_"],
    ["STRIPE_WEBHOOK_SECRET", stripe.webhookSecret, "whsec_"],
  ] as const;
  const findings = prefixes.flatMap(([name, key, prefix]): Finding[] =>
    key && !key.startsWith(prefix)
      ? [{ level: "FAIL", subject: "Keys", text: `${name} must begin with ${prefix}.` }]
      : [],
  );
  if (bookings !== "test") return findings;
  const text = "these are test keys. Nothing real is booked, and every page and mail says so.";
  return [...findings, { level: "note", subject: "Keys", text }];
}
