import type { ReactNode } from "react";
import { ratioOf, rowsOf, shortNameOf } from "@/lab/bench/describe-report";
import { type BenchReport, ENDING_LABELS, type Endings, type Side } from "@/lab/bench/report";
import { formatMoney } from "@/lib/travel/money";
import { type Bar, BarChart } from "../../charts/bar-chart";
import { ChartCard } from "../../charts/chart-card";
import { Figures } from "../../charts/figures";
import { Badge } from "../../ui/badge";
import { Disclosure } from "../../ui/disclosure";
import { FigureTable } from "./figure-table";

const ENDINGS: [keyof Endings, Bar["tone"]][] = [
  ["booked", "accent"],
  ["undone", "neutral"],
  ["handedOff", "warning"],
  ["stranded", "danger"],
  ["nothingBought", "neutral"],
];

export function Results({ report }: { report: BenchReport }): ReactNode {
  const { engine, baseline, leastSearches } = report;
  const rival = shortNameOf(baseline);
  const count = (label: string, key: "stranded" | "fabricated" | "outOfPolicy") => ({
    label: `${label} by the engine`,
    value: String(engine[key]),
    note: `${rival}: ${baseline[key]}`,
  });
  const searches = (label: string, side: Side, tone: Bar["tone"]): Bar => ({
    label,
    tone,
    value: side.billedSearches,
    text: `${side.billedSearches.toLocaleString("en")} (${formatMoney(side.searchSpend, "en-US")})`,
  });
  return (
    <div className="space-y-4">
      <Figures
        figures={[
          count("Stranded", "stranded"),
          count("Fabricated", "fabricated"),
          count("Out of policy", "outOfPolicy"),
          {
            label: "Searches against the least possible",
            value: ratioOf(engine, report),
            note: `${rival}: ${ratioOf(baseline, report)}`,
          },
        ]}
      />
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <SideCard side={engine} />
        <SideCard side={baseline} />
        <ChartCard title="By fault" note="How the scenarios with each fault ended.">
          <FigureTable
            label="Endings by fault"
            align="left"
            columns={["Fault", "Engine", rival]}
            rows={Object.keys(engine.byTrouble).map((label) => ({
              label,
              engine: <Tallies endings={engine.byTrouble[label]} />,
              baseline: <Tallies endings={baseline.byTrouble[label]} />,
            }))}
          />
        </ChartCard>
        <div className="space-y-4">
          <ChartCard
            title="Billed searches"
            note="The least possible is one for each supplier, product, places, dates, party and cabin."
          >
            <BarChart
              label="Billed searches and spend"
              bars={[
                { label: "Least possible", value: leastSearches, tone: "neutral" },
                searches("Engine", engine, "accent"),
                searches(rival, baseline, "warning"),
              ]}
            />
          </ChartCard>
          <ChartCard title="All figures">
            <FigureTable
              label="All figures"
              align="right"
              columns={["Measure", "Engine", rival]}
              rows={rowsOf(report)}
            />
          </ChartCard>
        </div>
      </div>
    </div>
  );
}

function SideCard({ side }: { side: Side }): ReactNode {
  const bars = ENDINGS.map(([key, tone]) => ({
    label: ENDING_LABELS[key],
    value: side[key],
    tone,
  }));
  return (
    <ChartCard title={side.label} badge={<Badge>Synthetic</Badge>}>
      <BarChart label={`Endings: ${side.label}`} bars={bars} max={side.scenarios} />
      {side.findings.length === 0 ? (
        <p className="flex min-h-7 items-center text-sm text-muted">The judge found nothing.</p>
      ) : (
        <Disclosure summary={`What the judge found (first ${side.findings.length})`}>
          <ul className="divide-y">
            {side.findings.map(({ scenario, trouble, request, detail }) => (
              <li key={`${scenario} ${detail}`} className="space-y-0.5 py-2">
                <p>{detail}</p>
                <p className="text-xs text-muted">
                  Scenario {scenario} · {trouble} · “{request}”
                </p>
              </li>
            ))}
          </ul>
        </Disclosure>
      )}
    </ChartCard>
  );
}

function Tallies({ endings }: { endings?: Endings }): ReactNode {
  return ENDINGS.filter(([key]) => endings?.[key]).map(([key]) => (
    <div key={key} className={key === "stranded" ? "font-medium text-danger" : undefined}>
      {endings?.[key]} {ENDING_LABELS[key].toLowerCase()}
    </div>
  ));
}
