import { z } from "zod";
import type { Scope } from "@/lib/platform/scope";
import { matchingConversations } from "./matching";
import type { FoundTrail, FoundTrails, TrailQuery } from "./schema";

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
      SELECT c.id, chain.length AS events, latest.at AS "lastAt", count(*) OVER ()::int AS total
      ${matchingConversations(scope.organizationId, query)}
      ORDER BY latest.at DESC, c.id LIMIT ${PAGE_SIZE} OFFSET ${skipped}`,
  );
  const rows = await scope.db.conversation.findMany({
    where: { id: { in: hits.map(({ id }) => id) } },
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
  const trails = hits.flatMap(({ id, events, lastAt }) =>
    rows
      .filter((row) => row.id === id)
      .map(({ title, user: { isAnonymous, ...account }, quotes, trips }): FoundTrail => {
        const travelers = namedSchema.safeParse(quotes[0]?.content).data?.manifest.travelers ?? [];
        const locators = trips.flatMap(({ items }) => items.flatMap((item) => item.locator ?? []));
        return {
          id,
          title,
          account: isAnonymous ? null : account,
          travelers: travelers.map(({ givenName, familyName }) => `${givenName} ${familyName}`),
          locators: [...new Set(locators)],
          tripStatus: trips[0]?.status ?? null,
          events,
          lastAt: lastAt.toISOString(),
        };
      }),
  );
  const total = hits[0]?.total ?? 0;
  return { trails, total, hasMore: skipped + hits.length < total };
}
