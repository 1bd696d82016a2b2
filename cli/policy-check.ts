import type { Invocation } from "@/bin/commands.mjs";
import { fail } from "@/bin/process.mjs";
import { describeProblem, readPolicyFile } from "@/lib/policy/document/read";
import { describePolicy } from "@/lib/replies/policy-words";
import { readNamedFile } from "./read-named-file";

export function run({ file }: Invocation): void {
  const reading = readPolicyFile(readNamedFile(file));
  if (reading.kind === "invalid") {
    fail(`${file} is not a valid policy:${listOf(reading.problems.map(describeProblem))}`);
  }
  console.log(`${file} is a valid policy:${listOf(describePolicy(reading.rules))}`);
}

function listOf(lines: string[]): string {
  return lines.map((line) => `\n- ${line}`).join("");
}
