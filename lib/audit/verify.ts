import { createHash, createPublicKey, verify } from "node:crypto";
import { z } from "zod";
import { decodeText, NOT_TEXT } from "@/lib/platform/decode-text";
import { canonicalJson } from "@/lib/platform/digest";
import { digestPersonal, GENESIS_HASH, hashEvent } from "./chain";
import { type ExportedEvent, exportedEventSchema, type Seal, sealSchema } from "./export-format";

export type AuditVerdict =
  | ({ kind: "whole"; erased: number; keyFingerprint: string } & Seal)
  /** `cause` follows the words "event 7". */
  | { kind: "bad_event"; seq: number; cause: string }
  | { kind: "bad_seal"; cause: string }
  | { kind: "unreadable"; cause: string };

const fileSchema = sealSchema.extend({ events: z.array(z.unknown()) });

/** Needs only the file. Whose key signed it is for the reader to judge, by the fingerprint. */
export function verifyAuditFile(bytes: Uint8Array): AuditVerdict {
  const text = decodeText(bytes);
  if (text === null) return { kind: "unreadable", cause: NOT_TEXT };
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { kind: "unreadable", cause: "it is not JSON, or was cut short" };
  }
  const file = fileSchema.safeParse(json);
  if (!file.success) {
    const [issue] = file.error.issues;
    return {
      kind: "unreadable",
      cause: `${issue?.path.join(".") || "its top"}: ${issue?.message}`,
    };
  }
  const { events, ...seal } = file.data;
  if (!isSigned(seal))
    return { kind: "bad_seal", cause: "its signature does not match its heading" };
  return verifyChain(
    seal,
    events.map((event) => exportedEventSchema.safeParse(event).data),
  );
}

function isSigned({ signature, ...sealed }: Seal): boolean {
  const signatureBytes = Buffer.from(signature, "base64");
  // Decoding forgives stray characters, and an edit must never pass.
  if (signatureBytes.toString("base64") !== signature) return false;
  try {
    const der = Buffer.from(sealed.publicKey, "base64");
    const key = createPublicKey({ key: der, format: "der", type: "spki" });
    return verify(null, Buffer.from(canonicalJson(sealed)), key, signatureBytes);
  } catch {
    return false;
  }
}

function verifyChain(seal: Seal, events: (ExportedEvent | undefined)[]): AuditVerdict {
  let hash = GENESIS_HASH;
  let erased = 0;
  for (const [index, event] of events.entries()) {
    const seq = index + 1;
    const bad = (cause: string): AuditVerdict => ({ kind: "bad_event", seq, cause });
    if (seq > seal.length) return bad("was added after the export was signed");
    if (!event) return bad("was edited: it no longer has the fields of an event");
    hash = hashEvent(seal.chainId, hash, { ...event, seq });
    if (event.seq !== seq && hash !== event.hash) {
      const isElsewhere = events.some((other) => other?.seq === seq);
      return bad(isElsewhere ? `is out of order: event ${event.seq} has its place` : "is missing");
    }
    if (event.seq !== seq || hash !== event.hash) return bad(`(${event.type}) was edited`);
    const { personal, salt, personalDigest } = event;
    if (personal && digestPersonal(salt ?? "", personal) !== personalDigest) {
      return bad(`(${event.type}) was edited in its personal details`);
    }
    if (personalDigest && !personal) erased += 1;
  }
  if (events.length < seal.length) {
    const cause = `is missing: the file ends early, and ${seal.length} events were signed`;
    return { kind: "bad_event", seq: events.length + 1, cause };
  }
  if (hash !== seal.headHash) {
    return { kind: "bad_seal", cause: "its events were rewritten, hashes and all, after signing" };
  }
  const digest = createHash("sha256").update(seal.publicKey, "base64").digest("hex");
  return { kind: "whole", ...seal, erased, keyFingerprint: `sha256:${digest}` };
}
