import { promisify } from "node:util";
import { gunzipSync, gzip } from "node:zlib";
import { z } from "zod";
import { Prisma } from "@/lib/platform/database/generated/client";
import type { Scope } from "@/lib/platform/scope";
import { type Offer, offerSchema, type SupplierName } from "@/lib/travel/offer";
import { instantSchema } from "@/lib/travel/time";
import { availability, FRESH_FOR_MS, forgetAvailability, type SearchId } from "./availability";
import type { Product, Source } from "./product";
import { callSupplier, type SearchContext } from "./search-context";
import type { Candidate } from "./verification-gate";

const verifiedAt = instantSchema.optional();
const [flight, hotel, car] = offerSchema.options;
const storedOffersSchema = z.array(
  z.discriminatedUnion("kind", [
    flight.extend({ verifiedAt }),
    hotel.extend({ verifiedAt }),
    car.extend({ verifiedAt }),
  ]),
);

/** A conversation's own copy of one supplier's answer, kept up to date by what verifying finds. */
export type CachedOffers<O extends Offer> = {
  source: Source<O>;
  queryKey: string;
  offers: Candidate<O>[];
  searchedAt: Date;
  isSaved: boolean;
};

type Gathered<O extends Offer> = {
  caches: CachedOffers<O>[];
  failed: SupplierName[];
  isOutOfSearches: boolean;
};

/** Asks, at once, every supplier whose answer this conversation does not already hold. */
export async function gatherOffers<O extends Offer>(
  context: SearchContext,
  product: Product<O>,
  silent: SupplierName[] = [],
): Promise<Gathered<O>> {
  const { scope, conversationId } = context;
  const searchedAt = { gt: new Date(scope.clock.now().getTime() - FRESH_FOR_MS) };
  const searches = await Promise.all(
    product.sources.map(async (source) => ({
      source,
      queryKey: (await source.searchKey?.()) ?? product.queryKey,
    })),
  );
  const rows = await scope.db.search.findMany({
    where: { conversationId, queryKey: { in: searches.map((one) => one.queryKey) }, searchedAt },
  });
  const answers = await Promise.all(
    searches.map(async ({ source, queryKey }): Promise<CachedOffers<O> | "failed" | "refused"> => {
      const { supplier } = source;
      const row = rows.find((one) => one.supplier === supplier && one.queryKey === queryKey);
      if (!row)
        return silent.includes(supplier) ? "failed" : search(context, product, source, queryKey);
      const offers = ofKind(
        product,
        storedOffersSchema.parse(JSON.parse(gunzipSync(row.offers).toString())),
      );
      return { source, queryKey, offers, searchedAt: row.searchedAt, isSaved: true };
    }),
  );
  return {
    caches: answers.filter((answer) => typeof answer !== "string"),
    failed: product.sources.filter((_, i) => answers[i] === "failed").map((s) => s.supplier),
    isOutOfSearches: answers.includes("refused"),
  };
}

async function search<O extends Offer>(
  context: SearchContext,
  product: Product<O>,
  source: Source<O>,
  queryKey: string,
): Promise<CachedOffers<O> | "failed" | "refused"> {
  const { kind } = product;
  const { supplier } = source;
  const end = context.begin({ type: "search", kind, supplier });
  const result = await availability(context.scope, { supplier, queryKey }, async () => {
    if (!(await context.spendSearch())) return "refused";
    const found = await callSupplier(context, { supplier, op: `${kind}.search` }, source.search);
    return found.kind === "ok" ? found.value : "failed";
  });
  if (result.kind !== "answered") {
    end({ kind: result.kind === "refused" ? "skipped" : "failed" });
    return result.kind;
  }
  const offers = ofKind(product, result.offers);
  end({ kind: "done", kept: offers.length, isCached: result.isCached });
  return { source, queryKey, offers, searchedAt: new Date(result.searchedAt), isSaved: false };
}

function ofKind<O extends Offer>({ kind }: Product<O>, offers: Offer[]): Candidate<O>[] {
  return offers.filter((offer): offer is Candidate<O> => offer.kind === kind);
}

export async function saveOffers<O extends Offer>(
  { scope, conversationId }: SearchContext,
  caches: CachedOffers<O>[],
): Promise<void> {
  const unsaved = caches.filter(({ isSaved }) => !isSaved);
  if (unsaved.length === 0) return;
  const rows = await Promise.all(
    unsaved.map(async ({ source, queryKey, offers, searchedAt }) => {
      const packed = await promisify(gzip)(JSON.stringify(offers), { level: 1 });
      return Prisma.sql`(${conversationId}, ${queryKey}, ${source.supplier}, ${packed}, ${searchedAt})`;
    }),
  );
  await scope.db.$executeRaw`
    INSERT INTO "Search" ("conversationId", "queryKey", "supplier", "offers", "searchedAt")
    VALUES ${Prisma.join(rows)}
    ON CONFLICT ("conversationId", "queryKey", "supplier")
    DO UPDATE SET "offers" = EXCLUDED."offers", "searchedAt" = EXCLUDED."searchedAt"`;
}

/** For a supplier that sells one order a search: once that is placed, nobody can use the rest. */
export async function discardOffers(scope: Scope, id: SearchId): Promise<void> {
  await forgetAvailability(scope, id);
  await scope.db.search.deleteMany({
    where: { ...id, conversation: { organizationId: scope.organizationId } },
  });
}
