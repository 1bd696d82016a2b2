import { z } from "zod";
import type { Credentials } from "./credentials";
import { httpUrl, text } from "./setting-forms";

/** The agency's own accounts with its suppliers, which only live mode reads. */
export const credentialVariables = z.object({
  AMADEUS_BASE_URL: httpUrl.optional(),
  AMADEUS_CLIENT_ID: text,
  AMADEUS_CLIENT_SECRET: text,
  SABRE_BASE_URL: httpUrl.optional(),
  SABRE_SOAP_URL: httpUrl.optional(),
  SABRE_USER_ID: text,
  SABRE_PASSWORD: text,
  SABRE_PCC: text,
  DUFFEL_BASE_URL: httpUrl.default("https://api.duffel.com"),
  DUFFEL_ACCESS_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, "must be one word")
    .optional(),
  DUFFEL_WEBHOOK_SECRET: text,
  STRIPE_BASE_URL: httpUrl.default("https://api.stripe.com"),
  STRIPE_SECRET_KEY: text,
  STRIPE_WEBHOOK_SECRET: text,
  STRIPE_PUBLISHABLE_KEY: z
    .string()
    .refine(
      (key) => !/^(sk|rk|whsec)_/.test(key),
      "must begin with pk_, since browsers are sent it",
    )
    .optional(),
});
type Variables = z.infer<typeof credentialVariables>;
type Name = keyof Variables;

/** Stripe counts these in another unit than ISO 4217, so an amount would be out a hundredfold. */
export const UNCHARGEABLE_CURRENCIES = ["ISK", "MGA", "UGX"];

/** Every setting of each GDS that has any. */
function gdsSettingsOf(variables: Variables): Name[] {
  return ["AMADEUS_", "SABRE_"]
    .map((prefix) => credentialVariables.keyof().options.filter((name) => name.startsWith(prefix)))
    .filter((names) => names.some((name) => variables[name]))
    .flat();
}

export function usesGds(variables: Variables): boolean {
  return gdsSettingsOf(variables).length > 0;
}

/** A travel supplier is set up wholly or not at all, and there must be one. */
export function missingCredentials(variables: Variables): string[] {
  const required: Name[] = [
    "STRIPE_SECRET_KEY",
    "STRIPE_WEBHOOK_SECRET",
    ...gdsSettingsOf(variables),
  ];
  const missing = required.filter((name) => !variables[name]);
  const hasSupplier = usesGds(variables) || variables.DUFFEL_ACCESS_TOKEN;
  return hasSupplier
    ? missing
    : [...missing, "DUFFEL_ACCESS_TOKEN or the AMADEUS_ or SABRE_ settings"];
}

const KEYS = ["DUFFEL_ACCESS_TOKEN", "STRIPE_SECRET_KEY", "STRIPE_PUBLISHABLE_KEY"] as const;
const GDS_URLS = ["AMADEUS_BASE_URL", "SABRE_BASE_URL", "SABRE_SOAP_URL"] as const;

/** A key says in its prefix whether it is for tests. A GDS says so in the name of its own host. */
function settingsFor(variables: Variables, mode: "test" | "live"): Name[] {
  const modeOfHost = (host: string): string | false =>
    /\.(amadeus|sabre)\.com$/.test(host) && (/\b(test|cert|crt)\b/.test(host) ? "test" : "live");
  return [
    ...KEYS.filter((name) => variables[name]?.split("_")[1] === mode),
    ...GDS_URLS.filter((name) => {
      const url = variables[name];
      return url && modeOfHost(new URL(url).hostname) === mode;
    }),
  ];
}

export function hasTestKeys(variables: Variables): boolean {
  return settingsFor(variables, "test").length > 0;
}

/** Mixed keys would charge a real card for a test ticket, or buy a real ticket with a test card. */
export function mixedKeysIn(variables: Variables): string | undefined {
  const test = settingsFor(variables, "test").join(", ");
  const live = settingsFor(variables, "live").join(", ");
  return test && live ? `Test keys (${test}) cannot be used with live keys (${live}).` : undefined;
}

export function toCredentials(variables: Variables): Credentials | undefined {
  const amadeus = whole({
    baseUrl: variables.AMADEUS_BASE_URL,
    clientId: variables.AMADEUS_CLIENT_ID,
    clientSecret: variables.AMADEUS_CLIENT_SECRET,
  });
  const sabre = whole({
    baseUrl: variables.SABRE_BASE_URL,
    soapUrl: variables.SABRE_SOAP_URL,
    userId: variables.SABRE_USER_ID,
    password: variables.SABRE_PASSWORD,
    pcc: variables.SABRE_PCC,
  });
  const duffel = whole({
    baseUrl: variables.DUFFEL_BASE_URL,
    accessToken: variables.DUFFEL_ACCESS_TOKEN,
  });
  const stripe = whole({
    baseUrl: variables.STRIPE_BASE_URL,
    secretKey: variables.STRIPE_SECRET_KEY,
    webhookSecret: variables.STRIPE_WEBHOOK_SECRET,
  });
  const publishableKey = variables.STRIPE_PUBLISHABLE_KEY;
  const webhookSecret = variables.DUFFEL_WEBHOOK_SECRET;
  return (
    stripe && {
      amadeus,
      sabre,
      duffel: duffel && { ...duffel, webhookSecret },
      stripe: { ...stripe, publishableKey },
    }
  );
}

function whole<Field extends string>(
  fields: Record<Field, string | undefined>,
): Record<Field, string> | undefined {
  const isWhole = (given: typeof fields): given is Record<Field, string> =>
    Object.values(given).every(Boolean);
  return isWhole(fields) ? fields : undefined;
}
