import type { AuditEntry } from "@/lib/audit/entry";
import { newId } from "@/lib/platform/ids";
import type { Scope } from "@/lib/platform/scope";
import { policyNameSchema } from "@/lib/policy/name";
import type { Policy } from "@/lib/policy/policies";
import type { Rule } from "@/lib/policy/rules";
import type { VerifiedOffer } from "@/lib/shopping/verification-gate";
import type { SupplierOrder } from "@/lib/suppliers/outcomes";
import { hasKnownCountry } from "@/lib/suppliers/phone";
import { withoutExtras } from "@/lib/travel/extras/price";
import { type Money, sum } from "@/lib/travel/money";
import { nameOf, type Offer } from "@/lib/travel/offer";
import type { Manifest } from "@/lib/travel/party";
import type { SpecialRequest } from "@/lib/travel/special-request";
import { HOUR_MS } from "@/lib/travel/time";
import { inTravelOrder } from "@/lib/travel/travel-order";
import { undoOf } from "@/lib/travel/undo";
import { type Finding, isBlocking } from "@/lib/trip-check/finding";
import { type CancellationLine, refundOf } from "../cancellation-line";
import { paidFor, splitDiscount } from "../discount";
import { checkManifest, checkPassports, type ManifestProblem } from "../manifest-check";
import { orderClientFor } from "../order-client";
import { passportsOf } from "../passports";
import { type Choice, gatePrices, type Pricing, priceAgain } from "../pricing";
import type { Quote, QuotedItem } from "../quote";
import { conditionsDigestOf, consentDigestOf, expiryOf, termsDigestOf } from "../terms";
import { itemOverBudget } from "../trip/budget";
import { requestsFor } from "../trip/special-requests";
import { type OfferName, offerNameOf } from "../trip-events";
import { checkQuote, tripCheckEntry } from "./check-quote";
import { type Survivors, survivorsOf } from "./keep";

type QuoteRequest = {
  conversationId: string;
  /** In travel order. */
  choices: Choice<VerifiedOffer>[];
  manifest: Manifest;
  policy: Policy;
  requests?: SpecialRequest[];
  /** What the traveler said that all of it may cost. */
  budget?: Money;
  /** A failed trip whose surviving orders, and travelers, this quote takes over. */
  keep?: string;
  /** What a package takes off each offer, by its key, given them all as freshly priced. */
  discountsFor?: (sales: Offer[]) => Record<string, Money>;
  /** A flight whose seats are held already, at a fare that ticketing is held to. */
  held?: HeldFlight;
  /**
   * Makes it a change: these orders of the journey are given up once the choices are booked. A
   * replacement has the `partId` of what it replaces, and an added part has a new one.
   */
  change?: { journeyId: string; replaces: CancellationLine[] };
};

export type HeldFlight = Choice & { reference: string; order: SupplierOrder };

export type OfferChange = OfferName & {
  was: Money;
  now: Money;
  termsChanged: boolean;
};

export type OfferProblem = OfferName &
  ({ reason: "gone" | "unpriced" } | { reason: "out_of_policy"; rules: Rule[]; now: Money });

type QuoteRefusal =
  | { kind: "unavailable"; problems: OfferProblem[] }
  | { kind: "manifest_invalid"; problems: ManifestProblem[] }
  | { kind: "impossible"; findings: Finding[] }
  | { kind: "nothing_to_keep" };

export type QuoteDraft = { audit: AuditEntry[] } & (
  | { kind: "quoted"; quote: Quote; changes: OfferChange[] }
  | QuoteRefusal
);

// The date is furthest ahead at UTC+14, so no one already born is refused.
const FURTHEST_ZONE_MS = 14 * HOUR_MS;

/** Prices the chosen offers as of now and plans their booking. It writes nothing. */
export async function draftQuote(scope: Scope, request: QuoteRequest): Promise<QuoteDraft> {
  const { conversationId, choices, policy, keep, held } = request;
  const survivors = keep ? await survivorsOf(scope.db, conversationId, keep) : undefined;
  if (keep && !survivors) return refuse({ kind: "nothing_to_keep" }, []);

  const manifest = survivors?.manifest ?? request.manifest;
  const wanted: Choice[] = held ? [held, ...choices] : choices;
  const parts = partsOf(survivors, wanted);
  const flaws = problemsWith(
    scope,
    manifest,
    wanted.map(({ offer }) => offer),
  );
  if (flaws.length > 0) return refuse({ kind: "manifest_invalid", problems: flaws }, []);

  const fresh = await priceAgain(scope, choices);
  // A supplier is already holding the price of a held offer.
  const heldPrices = held
    ? [{ partId: held.partId, was: held.offer, kind: "priced" as const, now: held.offer }]
    : [];
  const { pricings, audit: verdicts } = gatePrices([...heldPrices, ...fresh.prices], policy);
  const audit = [...fresh.audit, ...verdicts];
  const priced = pricings.filter((pricing) => pricing.kind === "priced");
  const currency = (survivors?.items[0]?.offer ?? priced[0]?.now)?.price.total.currency;
  const problems = pricings.flatMap((pricing) => problemOf(pricing, parts, currency) ?? []);
  if (problems.length > 0) return refuse({ kind: "unavailable", problems }, audit);

  const sales = priced.map(({ partId, now }) => ({ partId, offer: now }));
  const unmet = await passportProblems(scope, { conversationId, manifest }, sales);
  if (unmet.length > 0) return refuse({ kind: "manifest_invalid", problems: unmet }, audit);

  const unchecked = quoteFor(scope, { ...request, manifest }, sales, survivors);
  const findings = await checkQuote(scope.db, unchecked, request.budget);
  const blocking = findings.filter(isBlocking);
  audit.push(tripCheckEntry(findings, blocking.length > 0));
  if (blocking.length > 0) return refuse({ kind: "impossible", findings: blocking }, audit);

  const quote = { ...unchecked, warnings: findings };
  const over = sales.length > 0 && (await itemOverBudget(scope, quote, policy));
  if (over) {
    const breach = { rules: ["trip_budget" as const], now: over.sale.price.total };
    const problem = { ...offerNameOf(over), reason: "out_of_policy" as const, ...breach };
    return refuse({ kind: "unavailable", problems: [problem] }, audit);
  }
  const { id: quoteId, dueNow, dueLater, termsDigest, replaces } = quote;
  const refund = replaces && refundOf(replaces, dueNow.currency);
  return {
    kind: "quoted",
    quote,
    changes: priced.flatMap((pricing) => changeOf(pricing, parts) ?? []),
    audit: [
      ...audit,
      { type: "node_verdict", data: { node: "quote", verdict: "passed" } },
      { type: "quote_issued", data: { quoteId, dueNow, dueLater, refund, termsDigest } },
    ],
  };
}

/** Everything in the quote. Two offers under one id would later be cancelled or replaced as one. */
function partsOf(survivors: Survivors | undefined, wanted: Choice[]): Choice[] {
  const ids = wanted.map(({ partId }) => partId);
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
  if (repeated) throw new Error(`Part ${repeated} has two choices`);
  return [...(survivors?.items ?? []), ...wanted];
}

function quoteFor(
  scope: Scope,
  { conversationId, manifest, policy, discountsFor, held, change, requests }: QuoteRequest,
  sales: Choice[],
  survivors: Survivors | undefined,
): Quote {
  const now = scope.clock.now();
  const discounts = discountsFor?.(sales.map(({ offer }) => offer)) ?? {};
  const toBuy = sales.flatMap(({ partId, offer: sale }) => {
    const { can, orders } = orderClientFor(scope, sale);
    const offers = orders();
    const discount = discounts[sale.key];
    const isHeld = partId === held?.partId;
    // Seats that are held already were booked without them, so there a person has to ask.
    const asked = requestsFor(scope, sale, manifest, requests)?.map((it) =>
      isHeld && it.type !== "meal" ? { ...it, isSent: false } : it,
    );
    const shares = discount?.minor ? splitDiscount(discount, offers) : [];
    return offers.map((offer, share) => ({
      partId,
      sale,
      offer,
      share,
      can,
      undo: undoOf(sale, can, now),
      discount: shares[share],
      requests: share === 0 ? asked : undefined,
      held: isHeld ? { reference: held.reference, order: held.order } : undefined,
    }));
  });
  const all = [...(survivors?.items ?? []), ...toBuy];
  // Kept and held parts are not among the choices, so their places have to be found.
  const ordered = survivors || held ? inTravelOrder(all, ({ offer }) => offer) : all;
  const items = ordered.map(
    (item, position): QuotedItem => ({ ...item, position, hasNamesake: hasNamesake(item, all) }),
  );
  const prices = items.map(({ offer }) => offer.price);
  const currency = prices[0]?.total.currency ?? scope.currency;
  return {
    id: newId("quote"),
    conversationId,
    items,
    manifest,
    policy: policyNameSchema.parse(policy.name),
    dueNow: sum(items.map(paidFor), currency),
    dueLater: sum(
      prices.map(({ dueLater }) => dueLater),
      currency,
    ),
    warnings: [],
    termsDigest: consentDigestOf(items, change?.replaces ?? []),
    expiresAt: expiryOf(now, change?.replaces ?? []),
    ...change,
    settlesCaseOf: survivors?.caseSubjectId,
  };
}

function problemsWith(scope: Scope, manifest: Manifest, offers: Offer[]): ManifestProblem[] {
  const today = new Date(scope.clock.now().getTime() + FURTHEST_ZONE_MS).toISOString().slice(0, 10);
  // Two tickets from one supplier meet the same objections.
  const objections = offers
    .map((offer) => orderClientFor(scope, offer).objections(manifest))
    .find((problems) => problems.length > 0);
  return [
    ...checkManifest(manifest, offers, today),
    ...(objections ?? []),
    ...(hasKnownCountry(manifest.contact.phone, scope.settings.suppliers.agency)
      ? []
      : [{ kind: "phone_country" } as const]),
  ];
}

/** Asked of the offers as priced, since some suppliers say only then that they need passports. */
async function passportProblems(
  { db }: Scope,
  { conversationId, manifest }: Pick<QuoteRequest, "conversationId" | "manifest">,
  sales: Choice[],
): Promise<ManifestProblem[]> {
  const flights = sales.flatMap(({ offer }) =>
    offer.kind === "flight" && offer.needsPassports ? offer : [],
  );
  if (flights.length === 0) return [];
  const passports = await passportsOf(db, conversationId, manifest.travelers);
  return checkPassports(manifest, flights, passports);
}

function problemOf(
  pricing: Pricing,
  parts: Choice[],
  currency: string | undefined,
): OfferProblem | undefined {
  const offer = nameAmong(parts, pricing);
  if (pricing.kind !== "priced") return { ...offer, reason: pricing.kind };
  const now = pricing.now.price.total;
  // One charge pays for the whole trip, and amounts in two currencies are never added.
  const rules: Rule[] = now.currency === currency ? pricing.violations : ["unknown_exchange_rate"];
  return rules.length > 0 ? { ...offer, reason: "out_of_policy", rules, now } : undefined;
}

function changeOf(
  pricing: Extract<Pricing, { kind: "priced" }>,
  parts: Choice[],
): OfferChange | undefined {
  // The caller compares the seats and bags.
  const [was, now] = [withoutExtras(pricing.was), withoutExtras(pricing.now)];
  if (termsDigestOf([was]) === termsDigestOf([now])) return undefined;
  return {
    ...nameAmong(parts, pricing),
    was: was.price.total,
    now: now.price.total,
    termsChanged: conditionsDigestOf(was) !== conditionsDigestOf(now),
  };
}

function nameAmong(parts: Choice[], { partId, was: offer }: Pricing): OfferName {
  return offerNameOf({ partId, sale: offer, hasNamesake: hasNamesake({ partId, offer }, parts) });
}

function hasNamesake({ partId, offer }: Choice, parts: Choice[]): boolean {
  return parts.some((other) => other.partId !== partId && nameOf(other.offer) === nameOf(offer));
}

function refuse(refusal: QuoteRefusal, audit: AuditEntry[]): QuoteDraft {
  const reasons =
    refusal.kind === "unavailable" ? refusal.problems.map(({ reason }) => reason) : [refusal.kind];
  const verdict: AuditEntry = {
    type: "node_verdict",
    data: { node: "quote", verdict: "blocked", reasons },
  };
  return { ...refusal, audit: [...audit, verdict] };
}
