import { z } from "zod";
import type { ErasedTrip } from "@/lib/platform/database/generated/client";
import type { Scope } from "@/lib/platform/scope";
import { tripAccountsSchema } from "../erased-trip";
import { matchingConversations } from "./matching";
import type { FoundTrail, FoundTrails, TrailQuery } from "./schema";

type About = Omit<FoundTrail, "id" | "events" | "lastAt">;

const PAGE_SIZE = 25;

const hitsSchema = z.array(
  z.object({ id: z.string(), events: z.int(), lastAt: z.date(), total: z.int() }),
);
const namedSchema = z.object({
  manifest: z.object({
    travelers: z.array(z.object({ givenName: z.string(), familyName: z.string() })),
  }),
});

/** An organization's conversations, by locator, traveler or date. */
export async function searchTrails(scope: Scope, query: TrailQuery): Promise<FoundTrails> {
  const skipped = (query.page - 1) * PAGE_SIZE;
  const hits = hitsSchema.parse(
    await scope.db.$queryRaw`
      SELECT chain.id, chain.length AS events, latest.at AS "lastAt", count(*) OVER ()::int AS total
      ${matchingConversations(scope.organizationId, query)}
      ORDER BY latest.at DESC, chain.id LIMIT ${PAGE_SIZE} OFFSET ${skipped}`,
  );
  const ids = hits.map(({ id }) => id);
  const kept = await describeConversations(scope, ids);
  const erased = await scope.db.erasedTrip.findMany({
    where: { organizationId: scope.organizationId, chainId: { in: ids } },
    orderBy: { createdAt: "desc" },
  });
  const trails = hits.map(({ id, events, lastAt }) => ({
    id,
    ...(kept.get(id) ?? describeErased(erased.filter(({ chainId }) => chainId === id))),
    events,
    lastAt: lastAt.toISOString(),
  }));
  const total = hits[0]?.total ?? 0;
  return { trails, total, hasMore: skipped + hits.length < total };
}

async function describeConversations({ db }: Scope, ids: string[]): Promise<Map<string, About>> {
  const rows = await db.conversation.findMany({
    where: { id: { in: ids } },
    select: {
      id: true,
      title: true,
      user: { select: { name: true, email: true, isAnonymous: true } },
      quotes: { orderBy: { createdAt: "desc" }, take: 1, select: { content: true } },
      trips: {
        orderBy: { serial: "desc" },
        select: { status: true, items: { select: { locator: true } } },
      },
    },
  });
  return new Map(
    rows.map(({ id, title, user: { isAnonymous, ...account }, quotes, trips }) => {
      const travelers = namedSchema.safeParse(quotes[0]?.content).data?.manifest.travelers ?? [];
      const locators = trips.flatMap(({ items }) => items.flatMap((item) => item.locator ?? []));
      const about = {
        title,
        account: isAnonymous ? null : account,
        travelers: travelers.map(({ givenName, familyName }) => `${givenName} ${familyName}`),
        locators: [...new Set(locators)],
        tripStatus: trips[0]?.status ?? null,
      };
      return [id, about];
    }),
  );
}

function describeErased(trips: ErasedTrip[]): About {
  return {
    ...{ title: null, account: null, travelers: [], locators: [] },
    tripStatus: trips[0]?.status ?? null,
    erasedTrips: trips.map(({ accounts }) => tripAccountsSchema.parse(accounts)),
  };
}
