import { rmSync } from "node:fs";
import { fail } from "@/bin/process.mjs";
import type { Contents } from "@/lib/platform/backup/format";

/** Whatever is still at this path goes when the command ends, however it does. */
export function removeOnExit(path: string): string {
  process.on("exit", () => rmSync(path, { recursive: true, force: true, maxRetries: 3 }));
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => fail("Stopped."));
  return path;
}

export function describeContents({ rows, worlds }: Contents): string {
  const counted = (count: number, noun: string): string =>
    `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
  return counted(rows, "row") + (worlds > 0 ? ` and ${counted(worlds, "sandbox world")}` : "");
}
