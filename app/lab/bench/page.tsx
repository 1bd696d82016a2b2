import type { Metadata } from "next";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { Bench } from "@/components/lab/bench/bench";
import { LabFrame } from "@/components/lab/lab-frame";
import { baselineIdentity } from "@/lab/baseline/identity";
import { currentRuntime } from "@/lib/platform/runtime";

export const metadata: Metadata = { title: "Benchmark" };

export default async function BenchPage(): Promise<ReactNode> {
  // Whether there is a model is a setting of the running server, not of the build.
  await connection();
  return (
    <LabFrame
      current="bench"
      title="Benchmark"
      lead="The same seeded trips, with the same faults, go through the engine and through an agent that controls the flow. One judge scores both from the suppliers' records and what the traveler was shown."
    >
      <Bench baseline={baselineIdentity(currentRuntime().settings)} />
    </LabFrame>
  );
}
