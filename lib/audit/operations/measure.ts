import { z } from "zod";
import { Prisma } from "@/lib/platform/database/generated/client";
import type { Scope } from "@/lib/platform/scope";
import { HOUR_MS } from "@/lib/travel/time";
import { UNBILLED_OUTCOMES } from "../unbilled";
import { type Operations, operationsSchema } from "./schema";

const { sql } = Prisma;

const COUNTED_TYPES = [
  ...["message_received", "action_received", "options_shown", "quote_issued", "consent_given"],
  ...["trip_state", "case_opened", "node_verdict", "supplier_call", "request_understood"],
];

const CONFIRMED = sql`type = 'trip_state' AND data->>'status' = 'confirmed'`;
const GATE = sql`type = 'node_verdict' AND data->>'node' = 'policy_gate' AND data->'counts' IS NOT NULL`;
const WORDING = sql`type = 'node_verdict' AND data->>'node' = 'wording'`;

/** Every figure is counted from the audit trail, in one snapshot, so each can be traced. */
export async function measureOperations(scope: Scope, days: number): Promise<Operations> {
  const since = new Date(scope.clock.now().getTime() - days * 24 * HOUR_MS);
  const rows = await scope.db.$queryRaw`
    WITH events AS MATERIALIZED (
      SELECT e."chainId", e.type, e.data::jsonb AS data
      FROM "AuditChain" c
      JOIN "AuditEvent" opening ON opening."chainId" = c.id AND opening.seq = 1
      JOIN "AuditEvent" e ON e."chainId" = c.id
      WHERE c."organizationId" = ${scope.organizationId} AND c.id <> c."organizationId"
        AND opening.at >= ${since}
        AND e.type = ANY (${COUNTED_TYPES}::text[])
    )
    SELECT
      json_build_object(
        'asked', ${reached(sql`type IN ('message_received', 'action_received')`)},
        'sawOptions', ${reached(sql`type = 'options_shown' AND data->'optionIds' <> '[]'`)},
        'quoted', ${reached(sql`type = 'quote_issued'`)},
        'consented', ${reached(sql`type = 'consent_given'`)},
        'booked', ${reached(CONFIRMED)}
      ) AS conversion,
      (SELECT count(DISTINCT data->>'tripId')::int FROM events WHERE ${CONFIRMED}) AS bookings,
      ${tally(sql`SELECT coalesce(max(data->>'cause'), 'unknown') FROM events
        WHERE type = 'trip_state' AND data->>'status' = 'rolled_back' GROUP BY data->>'tripId'`)} AS rollbacks,
      ${tally(sql`SELECT max(coalesce(data->>'cause', data->>'reason')) FROM events
        WHERE type = 'case_opened' GROUP BY data->>'caseId'`)} AS handoffs,
      json_build_object(
        'checked', ${gated("passed")} + ${gated("withheld")},
        'offers', ${gated("withheld")},
        'byRule', ${tally(reasonsOf(GATE))}
      ) AS withheld,
      json_build_object(
        'byVerdict', ${tally(sql`SELECT data->>'verdict' FROM events WHERE ${WORDING}`)},
        'blockedFor', ${tally(reasonsOf(sql`${WORDING} AND data->>'verdict' = 'blocked'`))}
      ) AS wording,
      json_build_object('input', ${tokens("input")}, 'output', ${tokens("output")}) AS tokens,
      (SELECT coalesce(json_agg(s ORDER BY count DESC, supplier), '[]') FROM (${SEARCHES}) s) AS searches`;
  const [figures] = z.array(z.looseObject({})).parse(rows);
  return operationsSchema.parse({ ...figures, mode: scope.settings.mode, days });
}

const SEARCHES = sql`
  SELECT data->>'supplier' AS supplier, count(*) AS count,
    json_build_object(
      'minor', sum((data #>> '{cost,minor}')::bigint), 'currency', data #>> '{cost,currency}'
    ) AS spend,
    round(percentile_disc(0.5) WITHIN GROUP (ORDER BY (data->>'durationMs')::numeric)) AS "medianMs"
  FROM events WHERE type = 'supplier_call' AND data->>'op' LIKE '%.search'
    AND data->>'outcome' <> ALL (${UNBILLED_OUTCOMES}::text[])
  GROUP BY data->>'supplier', data #>> '{cost,currency}'`;

function reached(condition: Prisma.Sql): Prisma.Sql {
  return sql`(SELECT count(DISTINCT "chainId") FROM events WHERE ${condition})`;
}

function gated(count: "passed" | "withheld"): Prisma.Sql {
  return sql`(SELECT coalesce(sum((data->'counts'->>${count}::text)::int), 0) FROM events WHERE ${GATE})`;
}

function tokens(way: "input" | "output"): Prisma.Sql {
  return sql`(SELECT coalesce(sum((data->'tokens'->>${way}::text)::bigint), 0) FROM events)`;
}

function reasonsOf(condition: Prisma.Sql): Prisma.Sql {
  return sql`SELECT jsonb_array_elements_text(data->'reasons') FROM events WHERE ${condition}`;
}

/** Counts the values of a query of one column. */
function tally(keys: Prisma.Sql): Prisma.Sql {
  return sql`(SELECT coalesce(json_agg(t ORDER BY count DESC, key), '[]')
    FROM (SELECT key, count(*) AS count FROM (${keys}) AS keys (key) GROUP BY key) t)`;
}
