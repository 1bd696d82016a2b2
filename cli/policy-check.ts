import type { Invocation } from "@/bin/commands.mjs";
import { fail } from "@/bin/process.mjs";
import { readPolicyFile } from "@/lib/policy/read-policy";
import { describePolicy } from "@/lib/replies/policy-words";
import { readNamedFile } from "./read-named-file";

export function run({ file }: Invocation): void {
  const reading = readPolicyFile(readNamedFile(file));
  if (reading.kind === "invalid") fail(`${file} is not a valid policy:${listOf(reading.problems)}`);
  console.log(`${file} is a valid policy:${listOf(describePolicy(reading.policy))}`);
}

function listOf(lines: string[]): string {
  return lines.map((line) => `\n- ${line}`).join("");
}
