"use client";

import { Info } from "lucide-react";
import type { ReactNode } from "react";
import type { Identity } from "@/lab/bench/agent-run";
import { caveatsFor } from "@/lab/bench/report";
import { Notice } from "../../ui/notice";
import { Method } from "./method";
import { Results } from "./results";
import { RunForm } from "./run-form";
import { RunProgress } from "./run-progress";
import { useBench } from "./use-bench";

export function Bench({ baseline }: { baseline: Identity }): ReactNode {
  const { state, start, cancel } = useBench();
  return (
    <div className="space-y-4">
      <section aria-label="Run" className="card space-y-4 p-4 sm:p-5">
        <RunForm isRunning={state.status === "running"} onStart={start} onCancel={cancel} />
        <RunProgress state={state} />
        <Notice tone="neutral" icon={Info}>
          {caveatsFor(baseline).join(" ")}
          {baseline.isModel && " Each scenario calls the model many times, at your cost."}
        </Notice>
      </section>
      {state.report && <Results report={state.report} />}
      <Method baseline={baseline} />
    </div>
  );
}
