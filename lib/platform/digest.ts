import { createHash } from "node:crypto";
import stringify from "safe-stable-stringify";

/** JSON with sorted keys and no whitespace. Audit trails are hashed in it, so it never changes. */
export function canonicalJson(value: unknown): string {
  return stringify(value) ?? "null";
}

/** A SHA-256 in hex, equal for equal values whatever the order of their keys. */
export function digestOf(value: unknown): string {
  return createHash("sha256").update(canonicalJson(value)).digest("hex");
}
