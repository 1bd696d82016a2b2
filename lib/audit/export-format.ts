import { z } from "zod";

export const EXPORT_FORMAT = "holdfast-audit/1";

export const exportedEventSchema = z.strictObject({
  seq: z.int(),
  at: z.string(),
  /** An entry's type. An old trail may hold one that this release no longer writes. */
  type: z.string(),
  data: z.record(z.string(), z.unknown()),
  /** Null when the event had no personal details, or they were erased. */
  personal: z.record(z.string(), z.unknown()).nullable().default(null),
  salt: z.string().nullable().default(null),
  personalDigest: z.string().nullable(),
  hash: z.string(),
});
export type ExportedEvent = z.infer<typeof exportedEventSchema>;

/** All of an export but its events, for which `length` and `headHash` stand. */
export const sealSchema = z.strictObject({
  format: z.literal(EXPORT_FORMAT),
  chainId: z.string(),
  organizationId: z.string(),
  mode: z.enum(["sandbox", "live"]),
  length: z.int().min(0),
  headHash: z.string(),
  /** Ed25519, as base64 of its DER form. */
  publicKey: z.string(),
  /** Over the canonical JSON of the fields above. */
  signature: z.string(),
});
export type Seal = z.infer<typeof sealSchema>;

export const auditExportSchema = sealSchema.extend({ events: z.array(exportedEventSchema) });
export type AuditExport = z.infer<typeof auditExportSchema>;
