import type { Invocation } from "@/bin/commands.mjs";
import { fail } from "@/bin/process.mjs";
import { verifyAuditFile } from "@/lib/audit/verify";
import { readNamedFile } from "./read-named-file";

export function run({ file }: Invocation): void {
  const verdict = verifyAuditFile(readNamedFile(file));
  if (verdict.kind === "unreadable") fail(`${file} is not an audit export: ${verdict.cause}.`);
  if (verdict.kind === "bad_event")
    fail(`${file} is not whole: event ${verdict.seq} ${verdict.cause}.`);
  if (verdict.kind === "bad_seal") fail(`${file} is not whole: ${verdict.cause}.`);
  const { chainId, mode, length, erased, keyFingerprint } = verdict;
  console.log(`${file} is whole: ${length} events of ${chainId} (${mode} data).`);
  if (erased > 0) console.log(`The personal details of ${erased} of them have been erased.`);
  console.log(`Signing key fingerprint: ${keyFingerprint}`);
}
