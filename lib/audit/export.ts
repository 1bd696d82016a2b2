import { createPrivateKey, createPublicKey, generateKeyPairSync, sign } from "node:crypto";
import { canonicalJson } from "@/lib/platform/digest";
import type { Scope } from "@/lib/platform/scope";
import { installationSecret } from "@/lib/platform/secrets";
import { GENESIS_HASH } from "./chain";
import {
  type AuditExport,
  EXPORT_FORMAT,
  type ExportedEvent,
  exportedEventSchema,
  type Seal,
} from "./export-format";

type Reader = Pick<Scope, "db" | "organizationId" | "settings">;

/** A whole chain as one signed file. Another organization's chain comes out empty. */
export async function exportAudit(scope: Reader, chainId: string): Promise<AuditExport> {
  const { db, organizationId, settings } = scope;
  const head = await db.auditChain.findFirst({ where: { id: chainId, organizationId } });
  // The seal comes from the head, not from the events, so that a lost event shows.
  const { length, headHash } = head ?? { length: 0, headHash: GENESIS_HASH };
  const privateKey = createPrivateKey(await installationSecret(db, "audit-signing-key", newKey));
  const publicKey = createPublicKey(privateKey).export({ type: "spki", format: "der" });
  const sealed: Omit<Seal, "signature"> = {
    format: EXPORT_FORMAT,
    chainId,
    organizationId,
    mode: settings.mode,
    length,
    headHash,
    publicKey: publicKey.toString("base64"),
  };
  const signature = sign(null, Buffer.from(canonicalJson(sealed)), privateKey).toString("base64");
  return { ...sealed, signature, events: await readEvents(scope, chainId, length) };
}

async function readEvents(
  { db }: Reader,
  chainId: string,
  length: number,
): Promise<ExportedEvent[]> {
  const where = { chainId, seq: { lte: length } };
  const events = await db.auditEvent.findMany({ where, orderBy: { seq: "asc" } });
  const personalRows = await db.auditPersonal.findMany({ where });
  const personalBySeq = new Map(personalRows.map((row) => [row.seq, row]));
  return events.map(({ seq, at, type, data, personalDigest, hash }) => {
    const personal = personalBySeq.get(seq);
    return exportedEventSchema.parse({
      seq,
      at: at.toISOString(),
      type,
      data: JSON.parse(data),
      personal: personal && JSON.parse(personal.details),
      salt: personal?.salt,
      personalDigest,
      hash,
    });
  });
}

function newKey(): string {
  const { privateKey } = generateKeyPairSync("ed25519");
  return privateKey.export({ type: "pkcs8", format: "pem" }).toString();
}
