import { randomBytes } from "node:crypto";
import type { Transaction } from "@/lib/platform/database/client";
import { canonicalJson } from "@/lib/platform/digest";
import { digestPersonal, GENESIS_HASH, hashEvent } from "./chain";
import type { AuditEntry } from "./entry";

type Place = { organizationId: string; chainId: string; at: Date };

/**
 * Adds entries to a chain, in the transaction of the change that they record. It takes two
 * statements, however many entries there are and however long the chain is.
 */
export async function appendAudit(
  tx: Transaction,
  { organizationId, chainId, at }: Place,
  entries: readonly AuditEntry[],
): Promise<void> {
  if (entries.length === 0) return;
  // Taking the places locks the head until the commit, so a second writer follows this one.
  const [head] = await tx.$queryRaw<[{ length: number; headHash: string }]>`
    INSERT INTO "AuditChain" AS chain ("id", "organizationId", "length", "headHash")
    VALUES (${chainId}, ${organizationId}, ${entries.length}, ${GENESIS_HASH})
    ON CONFLICT ("id") DO UPDATE SET "length" = chain."length" + EXCLUDED."length"
    RETURNING "length", "headHash"`;

  const events = [];
  const personalRows = [];
  let seq = head.length - entries.length;
  let hash = head.headHash;
  for (const { type, data, personal } of entries) {
    seq += 1;
    let personalDigest = null;
    if (personal !== undefined) {
      const salt = randomBytes(16).toString("hex");
      personalDigest = digestPersonal(salt, personal);
      personalRows.push({ chainId, seq, salt, details: canonicalJson(personal) });
    }
    hash = hashEvent(chainId, hash, { seq, at: at.toISOString(), type, data, personalDigest });
    events.push({ chainId, seq, at, type, data: canonicalJson(data), personalDigest, hash });
  }

  await tx.$executeRaw`
    WITH events AS (
      INSERT INTO "AuditEvent"
      SELECT * FROM json_populate_recordset(NULL::"AuditEvent", ${JSON.stringify(events)}::json)
    ), personal AS (
      INSERT INTO "AuditPersonal"
      SELECT * FROM json_populate_recordset(NULL::"AuditPersonal", ${JSON.stringify(personalRows)}::json)
    )
    UPDATE "AuditChain" SET "headHash" = ${hash} WHERE "id" = ${chainId}`;
}
