import { randomBytes } from "node:crypto";
import type { Transaction } from "@/lib/platform/database/client";
import { canonicalJson } from "@/lib/platform/digest";
import { digestPersonal, GENESIS_HASH, hashEvent } from "./chain";
import type { AuditEntry } from "./entry";

type Place = { organizationId: string; chainId: string; at: Date };

/**
 * Adds entries to a chain, in the transaction of the change that they record. It takes at most
 * four queries, however many entries there are and however long the chain is.
 */
export async function appendAudit(
  tx: Transaction,
  { organizationId, chainId, at }: Place,
  entries: readonly AuditEntry[],
): Promise<void> {
  if (entries.length === 0) return;
  // Taking the places locks the head until the commit, so a second writer follows this one.
  const head = await tx.auditChain.upsert({
    where: { id: chainId },
    create: { id: chainId, organizationId, length: entries.length, headHash: GENESIS_HASH },
    update: { length: { increment: entries.length } },
  });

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

  await tx.auditEvent.createMany({ data: events });
  if (personalRows.length > 0) await tx.auditPersonal.createMany({ data: personalRows });
  await tx.auditChain.updateMany({ where: { id: chainId }, data: { headHash: hash } });
}
