import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { BenchReport } from "@/lab/bench/report";
import { Notice } from "../../ui/notice";
import type { BenchState } from "./use-bench";

/** Before this many, the pace is mostly that of warming up. */
const LEAST_FOR_ESTIMATE = 10;

export function RunProgress({ state }: { state: BenchState }): ReactNode {
  const { status, report } = state;
  const played = report?.engine.scenarios ?? 0;
  return (
    <div className="space-y-2">
      {status === "running" && (
        <div
          role="progressbar"
          aria-label="Scenarios played"
          aria-valuenow={played}
          aria-valuemax={report?.planned}
          className="h-2 overflow-hidden rounded-full bg-sunken"
        >
          <div
            className="h-full min-w-2 rounded-full bg-accent transition-[width] forced-colors:bg-[CanvasText]"
            style={{ width: `${report ? (100 * played) / report.planned : 0}%` }}
          />
        </div>
      )}
      <p className="text-sm text-muted tabular-nums">
        {/* Only the changes of state are announced, not every scenario. */}
        <span role="status">{headlineOf(state)}</span>{" "}
        {status === "running" && (report ? paceOf(report) : "Setting up a sandbox of its own…")}
      </p>
      {status === "failed" && (
        <Notice role="alert" tone="danger" icon={TriangleAlert}>
          {state.problem}
        </Notice>
      )}
    </div>
  );
}

function headlineOf({ status, report }: BenchState): string {
  if (status === "idle") return "200 scenarios take a few minutes, and 20 about half a minute.";
  if (status === "running") return "Running. Leaving this page cancels the run.";
  if (!report) return status === "cancelled" ? "Cancelled before the first scenario ended." : "";
  const { engine, planned, seed, wallSeconds } = report;
  const count = `${engine.scenarios} of ${planned} scenarios of seed ${seed}`;
  if (status === "finished") return `Finished: ${count}, in ${durationOf(wallSeconds)}.`;
  return `${status === "cancelled" ? "Cancelled" : "Stopped"} after ${count}. The figures are of those alone.`;
}

function paceOf({ engine: { scenarios: played }, planned, wallSeconds }: BenchReport): string {
  const left = durationOf(((planned - played) * wallSeconds) / played);
  return `${played} of ${planned} played${played < LEAST_FOR_ESTIMATE ? "" : `, about ${left} left`}.`;
}

function durationOf(seconds: number): string {
  return seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
}
