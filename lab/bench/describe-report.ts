import { formatMoney } from "@/lib/travel/money";
import { type BenchReport, ENDING_LABELS, type Side } from "./report";

type Row = [label: string, figure: (side: Side) => string | number];

export function shortNameOf(baseline: Side): string {
  return baseline.isModel ? "Model" : "Script";
}

export function ratioOf({ billedSearches }: Side, { leastSearches }: BenchReport): string {
  return `${(billedSearches / leastSearches).toFixed(2)}×`;
}

/** Every figure of a report, a row each, for the terminal and the page. */
export function rowsOf(report: BenchReport): { label: string; engine: string; baseline: string }[] {
  const rows: Row[] = [
    [ENDING_LABELS.booked, (side) => side.booked],
    [ENDING_LABELS.undone, (side) => side.undone],
    [ENDING_LABELS.handedOff, (side) => side.handedOff],
    [ENDING_LABELS.stranded, (side) => side.stranded],
    [ENDING_LABELS.nothingBought, (side) => side.nothingBought],
    ["Fabricated", (side) => side.fabricated],
    ["Out of policy", (side) => side.outOfPolicy],
    ["Wrong trip", (side) => side.wrongTrip],
    [
      "Booked, with no fault and an option",
      (side) => `${side.bookedOfBookable} of ${side.bookable}`,
    ],
    ["Billed searches", (side) => side.billedSearches.toLocaleString("en-US")],
    [
      `Against the least possible (${report.leastSearches.toLocaleString("en-US")})`,
      (side) => ratioOf(side, report),
    ],
    ["Search spend", (side) => formatMoney(side.searchSpend, "en-US")],
  ];
  return rows.map(([label, figure]) => ({
    label,
    engine: String(figure(report.engine)),
    baseline: String(figure(report.baseline)),
  }));
}

export function describeReport(report: BenchReport): string {
  const { engine, baseline, seed, wallSeconds, cpuSeconds } = report;
  const header = { label: "", engine: "Engine", baseline: shortNameOf(baseline) };
  const table = [header, ...rowsOf(report)].map(
    (row) => row.label.padEnd(38) + row.engine.padStart(12) + row.baseline.padStart(12),
  );
  const findings = engine.findings.map(
    ({ scenario, detail }) => `  Scenario ${scenario}: ${detail}`,
  );
  return [
    [
      `Seed ${seed}, scenarios 1 to ${engine.scenarios}: ${wallSeconds} s, ${cpuSeconds} s of processor time`,
    ],
    table,
    findings.length > 0 ? ["Found against the engine:", ...findings] : [],
    [`${baseline.label}:`, ...baseline.behaviour.map((line) => `  ${line}`)],
    report.caveats,
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
