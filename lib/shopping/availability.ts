import { z } from "zod";
import type { Scope } from "@/lib/platform/scope";
import { type Offer, offerSchema, type SupplierName } from "@/lib/travel/offer";
import { instantSchema, MINUTE_MS } from "@/lib/travel/time";

// The availability cache: suppliers' answers as they came, shared within one organization. Policy
// and verification are applied afresh to whatever comes out of it.

export const FRESH_FOR_MS = 15 * MINUTE_MS;

const answerSchema = z.object({ offers: z.array(offerSchema), searchedAt: instantSchema });
export type Answer = z.infer<typeof answerSchema>;

export type SearchId = { supplier: SupplierName; queryKey: string };

export type Availability =
  ({ kind: "answered"; isCached: boolean } & Answer) | { kind: "failed" | "refused" };

/** What a billed search gave. "refused" means that it was not made, for want of budget. */
type Search = () => Promise<Offer[] | "failed" | "refused">;

/** Answers from the cache, or from an identical search in flight, before making a new one. */
export async function availability(
  scope: Scope,
  id: SearchId,
  search: Search,
): Promise<Availability> {
  const key = cacheKey(id);
  const inFlight = scope.once("searches-in-flight", () => new Map<string, Promise<Availability>>());
  const shared = inFlight.get(key);
  if (shared) {
    const result = await shared;
    // Another conversation's spent budget says nothing about this one's.
    if (result.kind === "refused") return availability(scope, id, search);
    return result.kind === "answered" ? { ...result, isCached: true } : result;
  }
  const own = lookUpOrSearch(scope, key, search).finally(() => inFlight.delete(key));
  inFlight.set(key, own);
  return own;
}

export function forgetAvailability(scope: Scope, id: SearchId): Promise<void> {
  return scope.cache.delete(cacheKey(id));
}

async function lookUpOrSearch(scope: Scope, key: string, search: Search): Promise<Availability> {
  const cached = readAnswer(await scope.cache.get(key));
  const ageMs = cached ? scope.clock.now().getTime() - Date.parse(cached.searchedAt) : Infinity;
  if (cached && ageMs < FRESH_FOR_MS) return { kind: "answered", isCached: true, ...cached };
  const offers = await search();
  if (typeof offers === "string") return { kind: offers };
  const answer: Answer = { offers, searchedAt: scope.clock.now().toISOString() };
  await scope.cache.set(key, JSON.stringify(answer), FRESH_FOR_MS);
  return { kind: "answered", isCached: false, ...answer };
}

/** An entry that cannot be read, such as another release's, is a miss. */
function readAnswer(text: string | null): Answer | undefined {
  try {
    return text ? answerSchema.parse(JSON.parse(text)) : undefined;
  } catch {
    return undefined;
  }
}

function cacheKey({ supplier, queryKey }: SearchId): string {
  return `availability:${supplier}:${queryKey}`;
}
