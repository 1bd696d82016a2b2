import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { packagePath } from "@/lib/platform/files/package-root";
import { type BenchEvent, type BenchPlan, benchEventSchema } from "./report";

/**
 * Runs `holdfast bench` for the page. In a process of its own it leaves nothing in this app's
 * database, blocks no traveler's turn, and can be stopped at any moment.
 */
export async function* benchInOwnProcess(
  { scenarios, seed }: BenchPlan,
  signal: AbortSignal,
): AsyncGenerator<BenchEvent> {
  const options = ["--scenarios", String(scenarios), "--seed", String(seed), "--stream"];
  const child = spawn(process.execPath, [packagePath("bin/holdfast.mjs"), "bench", ...options], {
    stdio: ["ignore", "pipe", "pipe"],
    signal,
  });
  const failure = once(child, "close").then(
    ([code]) => code !== 0,
    () => !signal.aborted,
  );
  const complaints = text(child.stderr).catch(() => "");
  try {
    for await (const line of createInterface({ input: child.stdout })) {
      if (signal.aborted) return;
      yield benchEventSchema.parse(JSON.parse(line));
    }
    if (await failure) {
      const problem = /^holdfast: (.+)/m.exec(await complaints)?.[1];
      yield { type: "failed", problem: problem ?? "The benchmark stopped before its end." };
    }
  } finally {
    child.kill();
  }
}
