"use client";

import { FlaskConical } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Operations, operationsSchema } from "@/lib/audit/operations/schema";
import { useResource } from "../../api/use-resource";
import { BarChart } from "../../charts/bar-chart";
import { ChartCard } from "../../charts/chart-card";
import { Figures } from "../../charts/figures";
import { StaffShell } from "../../staff/staff-shell";
import { WhenLoaded } from "../../staff/states";
import { Badge } from "../../ui/badge";
import { Notice } from "../../ui/notice";
import { chartsOf, headlinesOf } from "./figures";

const PERIODS = { 1: "Last 24 hours", 7: "Last 7 days", 30: "Last 30 days", 365: "Last year" };

export function OperationsPage(): ReactNode {
  const [days, setDays] = useState("30");
  const period = (
    <select
      aria-label="Period"
      className="control max-w-44"
      value={days}
      onChange={({ target }) => setDays(target.value)}
    >
      {Object.entries(PERIODS).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
  return (
    <StaffShell needs="admin" title="Operations" actions={period}>
      <Period days={days} />
    </StaffShell>
  );
}

function Period({ days }: { days: string }): ReactNode {
  const figures = useResource(`/api/v1/admin/operations?days=${days}`, operationsSchema);
  return <WhenLoaded resource={figures}>{(value) => <Charts operations={value} />}</WhenLoaded>;
}

function Charts({ operations }: { operations: Operations }): ReactNode {
  const isSandbox = operations.mode === "sandbox";
  return (
    <>
      {isSandbox && (
        <Notice tone="warning" icon={FlaskConical}>
          Sandbox figures: the suppliers, their speed and the payments are simulated.
        </Notice>
      )}
      <Figures figures={headlinesOf(operations)} />
      <div className="grid gap-4 md:grid-cols-2">
        {chartsOf(operations).map(({ title, note, ...chart }) => (
          <ChartCard
            key={title}
            title={title}
            note={note}
            badge={isSandbox && <Badge>Sandbox</Badge>}
          >
            <BarChart label={title} {...chart} />
          </ChartCard>
        ))}
      </div>
      <p className="text-sm text-muted">
        Counted from the audit trail, over the conversations that began in the period. Spend is
        searches at their configured price, not a supplier’s invoice.
      </p>
    </>
  );
}
