import { appendFile } from "node:fs/promises";
import { z } from "zod";
import { decodeText } from "./decode-text";

// What is taken away from a person is also written outside the database, so that a restore cannot
// bring it back. A line holds only random ids and a time.

export const REVOCATION_LOG = "revocations.jsonl";

const revocationSchema = z.object({
  /** All their data, the password that they had, or their membership. */
  of: z.enum(["data", "password", "membership"]),
  userId: z.string(),
  at: z.iso.datetime(),
  /** Those that were erased with them. */
  conversationIds: z.array(z.string()).optional(),
});
export type Revocation = z.infer<typeof revocationSchema>;

export async function logRevocation(
  { revocationLog }: { revocationLog?: string },
  revocation: Omit<Revocation, "at">,
): Promise<void> {
  const at = new Date().toISOString();
  if (revocationLog) await appendRevocations(revocationLog, [{ ...revocation, at }]);
}

export function appendRevocations(file: string, revocations: Revocation[]): Promise<void> {
  const lines = revocations.map((revocation) => `${JSON.stringify(revocation)}\n`);
  return appendFile(file, lines.join(""), { mode: 0o600, flush: true });
}

/** Gives the number of the first line that is no revocation, if there is one. */
export function parseRevocations(bytes: Uint8Array): Revocation[] | { badLine: number } {
  const text = decodeText(bytes);
  if (text === null) return { badLine: 1 };
  const revocations: Revocation[] = [];
  for (const [index, line] of text.split("\n").entries()) {
    if (line.trim() === "") continue;
    try {
      revocations.push(revocationSchema.parse(JSON.parse(line)));
    } catch {
      return { badLine: index + 1 };
    }
  }
  return revocations;
}
