import { z } from "zod";
import { type Day, daySchema } from "@/lib/travel/time";
import { isTimeZone } from "@/lib/travel/zones";

/** The travel agency in whose name orders are made and hotel rooms guaranteed. */
export type Agency = {
  name: string;
  email: string;
  iataNumber: string;
  /** Ticketing deadlines carry no zone, and are read in this one. */
  timeZone: string;
  address: {
    street: string;
    city: string;
    stateProvince: string;
    postalCode: string;
    countryCode: string;
  };
};

export type AgencyCard = {
  vendorCode: string;
  cardNumber: string;
  expiryDate: string;
  holderName: string;
  securityCode?: string;
};

/** How many units of each currency one unit of a common currency buys, as exact decimals. */
export type ExchangeRates = { asOf: Day; source: string; units: Record<string, string> };

/** A printer profile, or a ticket stock's country code with any hardcopy printer's address. */
export type SabrePrinter = { profile: number } | { stock: string; hardcopy?: string };

export type SupplierSettings = {
  agency: Agency;
  /** A function, so that no log line or JSON of the settings can hold the number. */
  agencyCard?: () => AgencyCard;
  amadeusOfficeId?: string;
  sabrePrinter: SabrePrinter;
  exchangeRates?: ExchangeRates;
  /** For each credential. A supplier with no entry is not paced. */
  callsPerSecond: { amadeus?: number; sabre?: number; duffel?: number };
  /** A supplier that takes longer over one search, however many calls, is left out. */
  searchDeadlineMs: number;
};

const LIVE_CALLS_PER_SECOND = 10;

const SANDBOX_CARD: AgencyCard = {
  vendorCode: "VI",
  cardNumber: "4111111111111111",
  expiryDate: "2099-12",
  holderName: "HOLDFAST TRAVEL",
};

/** Never used for a live price. */
// biome-ignore format: a table
export const SANDBOX_RATES: ExchangeRates = {
  asOf: "2026-12-01",
  source: "sandbox",
  units: {
    USD: "1", EUR: "0.92", GBP: "0.79", CAD: "1.37", AUD: "1.52", NZD: "1.66", CHF: "0.88",
    JPY: "150", KRW: "1380", CNY: "7.2", HKD: "7.8", SGD: "1.34", INR: "84", THB: "35",
    AED: "3.67", MXN: "18.5", BRL: "5.5", ZAR: "18.2", SEK: "10.5", NOK: "10.8", DKK: "6.9",
    PLN: "4", KWD: "0.31",
  },
};

function matching(pattern: RegExp, expected: string): z.ZodOptional<z.ZodString> {
  return z.string().regex(pattern, `must ${expected}`).optional();
}

const perSecond = matching(/^[1-9]\d{0,3}$/, "be a whole number from 1 to 9999");

const ratesSchema = z.string().transform((written, context): ExchangeRates => {
  const [asOf = "", base = "", ...pairs] = written.toUpperCase().split(/[\s,;]+/);
  const isRate = (pair: string): boolean => /^[A-Z]{3}=(?=.*[1-9])\d{1,9}(\.\d{1,9})?$/.test(pair);
  if (daySchema.safeParse(asOf).success && /^[A-Z]{3}$/.test(base) && pairs.every(isRate)) {
    const units = Object.fromEntries([...pairs.map((pair) => pair.split("=")), [base, "1"]]);
    return { asOf, source: "agency", units };
  }
  context.addIssue({ code: "custom", message: "must look like 2027-03-01 USD EUR=0.92 JPY=150" });
  return z.NEVER;
});

export const supplierVariables = z.object({
  AGENCY_NAME: z.string().optional(),
  AGENCY_EMAIL: z.email("must be an email address").optional(),
  AGENCY_IATA_NUMBER: matching(/^\d{7,8}$/, "be 7 or 8 digits"),
  AGENCY_TIME_ZONE: z
    .string()
    .refine(isTimeZone, "must be a zone such as Europe/Madrid")
    .optional(),
  AGENCY_ADDRESS: matching(
    /^([^;]+;){2}([^;]*;){2}\s*[A-Za-z]{2}$/,
    "look like street; city; state; postal code; US",
  ),
  AGENCY_CARD_VENDOR: matching(/^[A-Z]{2}$/, "be a two-letter code, such as VI, CA or AX"),
  AGENCY_CARD_NUMBER: matching(/^(\d[ -]?){13,18}\d$/, "be 14 to 19 digits"),
  AGENCY_CARD_EXPIRY: matching(/^20\d\d-(0[1-9]|1[0-2])$/, "look like 2029-08"),
  AGENCY_CARD_HOLDER: z.string().optional(),
  AGENCY_CARD_SECURITY_CODE: matching(/^\d{3,4}$/, "be 3 or 4 digits"),
  AGENCY_AMADEUS_OFFICE_ID: matching(/^[A-Z0-9]{9}$/, "be 9 capital letters or digits"),
  AGENCY_SABRE_PRINTER: matching(
    /^(\d{1,3}|([A-Z][A-Z1]|1[A-Z])( [A-Z0-9]{6})?)$/,
    "look like 1, AT or AT EF34GH",
  ),
  HOLDFAST_EXCHANGE_RATES: ratesSchema.optional(),
  SUPPLIER_CALLS_PER_SECOND_AMADEUS: perSecond,
  SUPPLIER_CALLS_PER_SECOND_SABRE: perSecond,
  SUPPLIER_CALLS_PER_SECOND_DUFFEL: perSecond,
  SUPPLIER_SEARCH_DEADLINE_MS: matching(/^[1-9]\d{0,6}$/, "be a whole number of milliseconds"),
});
type Variables = z.infer<typeof supplierVariables>;

/** In the sandbox the agency's real card is never used, even when it is set. */
export function toSupplierSettings(variables: Variables, isLive: boolean): SupplierSettings {
  const pace = (given: string | undefined): number | undefined =>
    given ? Number(given) : isLive ? LIVE_CALLS_PER_SECOND : undefined;
  const card = isLive ? cardIn(variables) : SANDBOX_CARD;
  return {
    agency: agencyIn(variables),
    agencyCard: card && (() => card),
    amadeusOfficeId: variables.AGENCY_AMADEUS_OFFICE_ID,
    sabrePrinter: printerIn(variables),
    exchangeRates: variables.HOLDFAST_EXCHANGE_RATES ?? (isLive ? undefined : SANDBOX_RATES),
    callsPerSecond: {
      amadeus: pace(variables.SUPPLIER_CALLS_PER_SECOND_AMADEUS),
      sabre: pace(variables.SUPPLIER_CALLS_PER_SECOND_SABRE),
      duffel: pace(variables.SUPPLIER_CALLS_PER_SECOND_DUFFEL),
    },
    searchDeadlineMs: Number(variables.SUPPLIER_SEARCH_DEADLINE_MS ?? 15_000),
  };
}

/** A GDS sells in the agency's name, and a card is set wholly or not at all. */
export function missingForAgency(variables: Variables, usesGds: boolean): string[] {
  const identity = ["NAME", "EMAIL", "IATA_NUMBER", "TIME_ZONE", "ADDRESS"] as const;
  const card = ["CARD_VENDOR", "CARD_NUMBER", "CARD_EXPIRY", "CARD_HOLDER"] as const;
  const hasCard = card.some((name) => variables[`AGENCY_${name}`]);
  return [...(usesGds ? identity : []), ...(hasCard ? card : [])]
    .map((name) => `AGENCY_${name}` as const)
    .filter((name) => !variables[name]);
}

function agencyIn(variables: Variables): Agency {
  const written = variables.AGENCY_ADDRESS ?? "1 Example Street; Chicago; IL; 60601; US";
  const [street = "", city = "", stateProvince = "", postalCode = "", country = ""] = written
    .split(";")
    .map((part) => part.trim());
  return {
    name: variables.AGENCY_NAME ?? "Holdfast Travel",
    email: variables.AGENCY_EMAIL ?? "agency@example.com",
    iataNumber: variables.AGENCY_IATA_NUMBER ?? "00000000",
    timeZone: variables.AGENCY_TIME_ZONE ?? "America/Chicago",
    address: { street, city, stateProvince, postalCode, countryCode: country.toUpperCase() },
  };
}

function printerIn({ AGENCY_SABRE_PRINTER: written = "1" }: Variables): SabrePrinter {
  const [stock = "", hardcopy] = written.split(" ");
  return /^\d+$/.test(written) ? { profile: Number(written) } : { stock, hardcopy };
}

function cardIn(variables: Variables): AgencyCard | undefined {
  const vendorCode = variables.AGENCY_CARD_VENDOR;
  const cardNumber = variables.AGENCY_CARD_NUMBER?.replace(/\D/g, "");
  const expiryDate = variables.AGENCY_CARD_EXPIRY;
  const holderName = variables.AGENCY_CARD_HOLDER;
  if (!vendorCode || !cardNumber || !expiryDate || !holderName) return undefined;
  const securityCode = variables.AGENCY_CARD_SECURITY_CODE;
  return { vendorCode, cardNumber, expiryDate, holderName, securityCode };
}
