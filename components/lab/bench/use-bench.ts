import { useEffect, useRef, useState } from "react";
import {
  type BenchEvent,
  type BenchPlan,
  type BenchReport,
  benchEventSchema,
  benchReportSchema,
} from "@/lab/bench/report";
import { failureOf } from "../../api/request";
import { recall, remember } from "../../ui/storage";

export type BenchState = { report?: BenchReport } & (
  | { status: "idle" | "running" | "finished" | "cancelled" }
  | { status: "failed"; problem: string }
);

const LAST_REPORT = "bench-report";
const CUT_OFF = "The connection to the server was lost before the run ended.";

/** A run belongs to this page: leaving it cancels the run, and a finished one outlives a reload. */
export function useBench(): { state: BenchState; start(plan: BenchPlan): void; cancel(): void } {
  const [state, setState] = useState<BenchState>({ status: "idle" });
  const running = useRef<AbortController>(null);

  useEffect(() => {
    const kept = benchReportSchema.safeParse(
      JSON.parse(recall("sessionStorage", LAST_REPORT) ?? "0"),
    );
    if (kept.success) setState({ status: "finished", report: kept.data });
    return () => running.current?.abort();
  }, []);

  async function follow(plan: BenchPlan, signal: AbortSignal): Promise<void> {
    let problem = CUT_OFF;
    try {
      for await (const event of eventsOf(plan, signal)) {
        if (event.type === "failed") problem = event.problem;
        else if (event.type === "progress") setState({ status: "running", report: event.report });
        else {
          remember("sessionStorage", LAST_REPORT, JSON.stringify(event.report));
          return setState({ status: "finished", report: event.report });
        }
      }
    } catch {
      // A cancel, or a lost connection.
    }
    if (!signal.aborted) setState(({ report }) => ({ status: "failed", problem, report }));
  }

  return {
    state,
    start(plan) {
      running.current = new AbortController();
      setState({ status: "running" });
      void follow(plan, running.current.signal);
    },
    cancel() {
      running.current?.abort();
      setState(({ report }) => ({ status: "cancelled", report }));
    },
  };
}

async function* eventsOf(plan: BenchPlan, signal: AbortSignal): AsyncGenerator<BenchEvent> {
  const body = JSON.stringify(plan);
  const response = await fetch("/api/v1/lab/bench", { method: "POST", body, signal });
  if (!response.ok || !response.body) {
    const failure = await failureOf(response);
    const detail = failure.kind === "refused" ? failure.detail : undefined;
    yield { type: "failed", problem: detail ?? "The server could not start the run." };
    return;
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines.filter(Boolean)) yield benchEventSchema.parse(JSON.parse(line));
  }
}
