import { Prisma } from "@/lib/platform/database/generated/client";
import { addDays } from "@/lib/travel/time";
import type { TrailQuery } from "./schema";

const MARKS = "[\u0300-\u036f]";

/** The instants that the query's days span. */
export function periodOf({ from = "1970-01-01", to }: TrailQuery): { gte: Date; lt: Date } {
  return { gte: new Date(from), lt: new Date(to && to < "9999" ? addDays(to, 1) : "9999-01-01") };
}

/** The FROM and WHERE of the conversations that match, as `chain`. An erased one has no `c`. */
export function matchingConversations(organizationId: string, query: TrailQuery): Prisma.Sql {
  const { gte, lt } = periodOf(query);
  const words = wordsOf(query.q);
  return Prisma.sql`
    FROM "AuditChain" chain
    LEFT JOIN "Conversation" c ON c.id = chain.id
    JOIN "AuditEvent" latest ON latest."chainId" = chain.id AND latest.seq = chain.length
    WHERE chain."organizationId" = ${organizationId} AND chain.id <> ${organizationId}
      AND EXISTS (SELECT FROM "AuditEvent" e WHERE e."chainId" = chain.id AND e.at >= ${gte} AND e.at < ${lt})
      ${words.length > 0 ? Prisma.sql`AND ${SEARCHED} LIKE ALL (${words}::text[])` : Prisma.empty}`;
}

/** Folded as `SEARCHED` is. Parting at punctuation also leaves no wildcard among them. */
function wordsOf(text: string): string[] {
  const folded = text.normalize("NFKD").replace(new RegExp(MARKS, "g"), "").toLowerCase();
  const words = folded.match(/[\p{L}\p{N}]+/gu) ?? [];
  // Punctuation alone is a search for something that nothing has.
  if (words.length === 0 && text.trim()) return ["?"];
  // A word matches where one begins, so that Ana is not found in Diana. Chinese has no such place.
  return words.map((word) => (/^[a-z]/.test(word) ? `% ${word}%` : `%${word}%`));
}

const SEARCHED = Prisma.sql`regexp_replace(lower(regexp_replace(normalize(concat_ws(' ', '', chain.id,
  (SELECT u.name || ' ' || u.email FROM "User" u WHERE u.id = c."userId" AND u."isAnonymous" IS NOT TRUE),
  (SELECT string_agg(concat_ws(' ',
      jsonb_path_query_array(q.content, '$.manifest.travelers[*].givenName'),
      jsonb_path_query_array(q.content, '$.manifest.travelers[*].familyName'),
      q.content #>> '{manifest,contact,email}'), ' ')
    FROM "Quote" q WHERE q."conversationId" = c.id),
  (SELECT string_agg(concat_ws(' ', t.id, i.locator,
      jsonb_path_query_array(i.state, '$.**.vendorLocator'),
      jsonb_path_query_array(i.state, '$.**.tickets[*].number')), ' ')
    FROM "Trip" t JOIN "TripItem" i ON i."tripId" = t.id WHERE t."conversationId" = c.id),
  (SELECT string_agg(k.reference, ' ') FROM "Case" k WHERE k."conversationId" = c.id),
  (SELECT string_agg(concat_ws(' ', x.id, x.accounts->>'reference'), ' ') FROM "ErasedTrip" x
    WHERE x."organizationId" = chain."organizationId" AND x."chainId" = chain.id)
), NFKD), ${MARKS}, '', 'g')), '[[:punct:]]', ' ', 'g')`;
