import type { AuditEntry } from "@/lib/audit/entry";
import { newId } from "@/lib/platform/ids";
import type { Scope } from "@/lib/platform/scope";
import { policyNameSchema } from "@/lib/policy/name";
import type { Policy } from "@/lib/policy/policies";
import type { Rule } from "@/lib/policy/rules";
import type { VerifiedOffer } from "@/lib/shopping/verification-gate";
import type { SupplierOrder } from "@/lib/suppliers/outcomes";
import { type Money, sum } from "@/lib/travel/money";
import { type Kind, nameOf, type Offer } from "@/lib/travel/offer";
import type { Manifest } from "@/lib/travel/party";
import { HOUR_MS } from "@/lib/travel/time";
import { undoOf } from "@/lib/travel/undo";
import { type CancellationLine, refundOf } from "./cancellation/line";
import { paidFor, splitDiscount } from "./discount";
import { type Survivors, survivorsOf } from "./keep";
import { checkManifest, fullNameOf, type ManifestProblem } from "./manifest-check";
import { orderClientFor } from "./order-client";
import { gatePrices, type Pricing, priceAgain } from "./pricing";
import type { Quote, QuotedItem } from "./quote";
import { conditionsDigestOf, consentDigestOf, expiryOf, termsDigestOf } from "./terms";
import { itemOverBudget } from "./trip-budget";
import { type OfferName, offerNameOf } from "./trip-events";

type QuoteRequest = {
  conversationId: string;
  offers: VerifiedOffer[];
  manifest: Manifest;
  policy: Policy;
  /** A failed trip whose surviving orders, and travelers, this quote takes over. */
  keep?: string;
  /** What a package takes off each offer, by its key, given them all as freshly priced. */
  discountsFor?: (sales: Offer[]) => Record<string, Money>;
  /** A flight whose seats are held already, at a fare that ticketing is held to. */
  held?: HeldFlight;
  /** Makes it a change: these parts of the journey are given up once the offers are booked. */
  change?: { journeyId: string; replaces: CancellationLine[] };
};

export type HeldFlight = { offer: Offer; reference: string; order: SupplierOrder };

export type OfferChange = {
  key: string;
  kind: Kind;
  name: string;
  was: Money;
  now: Money;
  termsChanged: boolean;
};

export type OfferProblem = OfferName &
  ({ reason: "gone" | "unpriced" } | { reason: "out_of_policy"; rules: Rule[]; now: Money });

type QuoteRefusal =
  | { kind: "unavailable"; problems: OfferProblem[] }
  | { kind: "manifest_invalid"; problems: ManifestProblem[] }
  | { kind: "nothing_to_keep" };

export type QuoteDraft = { audit: AuditEntry[] } & (
  | { kind: "quoted"; quote: Quote; changes: OfferChange[] }
  | QuoteRefusal
);

// The date is furthest ahead at UTC+14, so no one already born is refused.
const FURTHEST_ZONE_MS = 14 * HOUR_MS;

/** Prices the chosen offers as of now and plans their booking. It writes nothing. */
export async function draftQuote(scope: Scope, request: QuoteRequest): Promise<QuoteDraft> {
  const { conversationId, offers, policy, keep, held } = request;
  const survivors = keep ? await survivorsOf(scope.db, conversationId, keep) : undefined;
  if (keep && !survivors) return refuse({ kind: "nothing_to_keep" }, []);

  const manifest = survivors?.manifest ?? request.manifest;
  const flaws = problemsWith(scope, manifest, held ? [held.offer, ...offers] : offers);
  if (flaws.length > 0) return refuse({ kind: "manifest_invalid", problems: flaws }, []);

  const fresh = await priceAgain(scope, offers);
  // A supplier is already holding the price of a held offer.
  const standing = held ? [{ was: held.offer, kind: "priced" as const, now: held.offer }] : [];
  const { pricings, audit: verdicts } = gatePrices([...standing, ...fresh.prices], policy);
  const audit = [...fresh.audit, ...verdicts];
  const priced = pricings.filter((pricing) => pricing.kind === "priced");
  const currency = (survivors?.items[0]?.offer ?? priced[0]?.now)?.price.total.currency;
  const problems = pricings.flatMap((pricing) => problemOf(pricing, currency) ?? []);
  if (problems.length > 0) return refuse({ kind: "unavailable", problems }, audit);

  const sales = priced.map(({ now }) => now);
  const quote = quoteFor(scope, { ...request, manifest }, sales, survivors);
  const over = sales.length > 0 && (await itemOverBudget(scope, quote, policy));
  if (over) {
    const breach = { rules: ["trip_budget" as const], now: over.sale.price.total };
    const problem = { ...offerNameOf(over.sale), reason: "out_of_policy" as const, ...breach };
    return refuse({ kind: "unavailable", problems: [problem] }, audit);
  }
  const { id: quoteId, dueNow, dueLater, termsDigest, replaces } = quote;
  const refund = replaces && refundOf(replaces, dueNow.currency);
  return {
    kind: "quoted",
    quote,
    changes: priced.flatMap(({ was, now }) => changeOf(was, now) ?? []),
    audit: [
      ...audit,
      { type: "node_verdict", data: { node: "quote", verdict: "passed" } },
      { type: "quote_issued", data: { quoteId, dueNow, dueLater, refund, termsDigest } },
    ],
  };
}

function quoteFor(
  scope: Scope,
  { conversationId, manifest, policy, discountsFor, held, change }: QuoteRequest,
  sales: Offer[],
  survivors: Survivors | undefined,
): Quote {
  const now = scope.clock.now();
  const discounts = discountsFor?.(sales) ?? {};
  const toBuy = sales.flatMap((sale) => {
    const { can, orders } = orderClientFor(scope, sale);
    const offers = orders();
    const discount = discounts[sale.key];
    const shares = discount?.minor ? splitDiscount(discount, offers) : [];
    return offers.map((offer, share) => ({
      sale,
      offer,
      share,
      can,
      undo: undoOf(sale, can, now),
      discount: shares[share],
      held: sale === held?.offer ? { reference: held.reference, order: held.order } : undefined,
    }));
  });
  const items = [...(survivors?.items ?? []), ...toBuy].map(
    (item, position): QuotedItem => ({ ...item, position }),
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
    termsDigest: consentDigestOf(items, change?.replaces ?? []),
    expiresAt: expiryOf(now, change?.replaces ?? []),
    ...change,
    settlesCaseOf: survivors?.caseSubjectId,
  };
}

function problemsWith(scope: Scope, manifest: Manifest, offers: Offer[]): ManifestProblem[] {
  const today = new Date(scope.clock.now().getTime() + FURTHEST_ZONE_MS).toISOString().slice(0, 10);
  const untitled = offers.flatMap((offer) => orderClientFor(scope, offer).untitled(manifest));
  return [
    ...checkManifest(manifest, offers, today),
    ...manifest.travelers
      .filter((_, index) => untitled.includes(index))
      .map((traveler): ManifestProblem => ({ kind: "untitled", name: fullNameOf(traveler) })),
  ];
}

function problemOf(pricing: Pricing, currency: string | undefined): OfferProblem | undefined {
  const offer = offerNameOf(pricing.was);
  if (pricing.kind !== "priced") return { ...offer, reason: pricing.kind };
  const now = pricing.now.price.total;
  // One charge pays for the whole trip, and amounts in two currencies are never added.
  const rules: Rule[] = now.currency === currency ? pricing.violations : ["unknown_exchange_rate"];
  return rules.length > 0 ? { ...offer, reason: "out_of_policy", rules, now } : undefined;
}

function changeOf(was: Offer, now: Offer): OfferChange | undefined {
  if (termsDigestOf([was]) === termsDigestOf([now])) return undefined;
  return {
    key: was.key,
    kind: was.kind,
    name: nameOf(was),
    was: was.price.total,
    now: now.price.total,
    termsChanged: conditionsDigestOf(was) !== conditionsDigestOf(now),
  };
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
