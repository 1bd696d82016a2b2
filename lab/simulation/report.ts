import type { Evidence } from "../judge/evidence";
import { timeOf } from "../judge/history";
import { wordsFor } from "../trips/request";
import type { Run } from "./run";

type Counts = Record<string, number>;

/** Totals, to which each run is added as it ends. Of a run that passed, nothing else is kept. */
export type Tally = {
  trips: number;
  confirms: number;
  faultsMet: number;
  endings: Counts;
  /** The endings again, for each shape of trip. */
  shapes: Counts;
  /** The warnings on the quotes that were confirmed. */
  warnings: Counts;
  /** What was asked for after a booking, and what came of it. */
  errands: Counts;
  grounds: Counts;
  /** Orders placed, by supplier and product. */
  orders: Counts;
  failures: Run[];
};

export function emptyTally(): Tally {
  return {
    trips: 0,
    confirms: 0,
    faultsMet: 0,
    endings: {},
    shapes: {},
    warnings: {},
    errands: {},
    grounds: {},
    orders: {},
    failures: [],
  };
}

export function addRun(tally: Tally, run: Run): void {
  const count = (counts: Counts, key: string): void => {
    counts[key] = (counts[key] ?? 0) + 1;
  };
  tally.trips += 1;
  if (flawsOf(run).length > 0) tally.failures.push(run);
  if (run.kind === "broken") return;
  const { verdict, evidence } = run;
  tally.confirms += evidence.consents.length;
  tally.faultsMet += evidence.ledger.calls.filter(({ fault }) => fault).length;
  count(tally.endings, verdict.ending);
  count(tally.shapes, `${run.scenario.request.shape}: ${verdict.ending}`);
  for (const { code } of evidence.consents.flatMap(({ warnings }) => warnings)) {
    count(tally.warnings, code);
  }
  if (verdict.grounds[0]) count(tally.grounds, verdict.grounds[0]);
  for (const { errand, outcome, grounds } of run.errands) {
    count(tally.errands, `${errand}: ${outcome}`);
    if (grounds[0]) count(tally.grounds, grounds[0]);
  }
  for (const { supplier, kind } of evidence.ledger.orders)
    count(tally.orders, `${supplier} ${kind}`);
}

export function describeTally(tally: Tally): string {
  const { trips, confirms, faultsMet, failures } = tally;
  return [
    `${trips} simulated trips, ${confirms} Confirms, ${faultsMet} calls that met a fault`,
    table("Endings", tally.endings),
    table("Endings by shape of trip", tally.shapes),
    table("Warnings accepted at Confirm", tally.warnings),
    table("After the booking", tally.errands),
    table("Why a person was needed", tally.grounds),
    table("Orders placed in the sandbox", tally.orders),
    failures.length === 0 ? "No violation." : `${failures.length} of the trips broke a rule.`,
  ].join("\n\n");
}

export function flawsOf(run: Run): string[] {
  if (run.kind === "broken") return [`broken: ${run.problem}`];
  const violations = [run.verdict, ...run.errands].flatMap((verdict) => verdict.violations);
  return violations.map(({ rule, detail }) => `${rule}: ${detail}`);
}

export function describeRequest({ scenario: { request, isTyped } }: Run): string {
  return `${wordsFor(request)}${isTyped ? "" : " (sent as commands)"}`;
}

export function describeFailure(run: Run): string {
  return [
    `Seed ${run.seed}: ${describeRequest(run)}`,
    ...flawsOf(run).map((flaw) => `  ${flaw}`),
    `  Replay: npm run simulate -- --seed ${run.seed} --runs 1`,
  ].join("\n");
}

/** All that happened, in order. A seed fixes the faults but not the timing, so keep this too. */
export function describeHistory({ ledger, consents, stops, messages, cases }: Evidence): string {
  const records = [
    ...ledger.orders.map((o) => ({ ...o, name: `${o.supplier} ${o.kind} ${o.locator}` })),
    ...ledger.payments.map((payment) => ({ ...payment, name: payment.intentId })),
  ];
  const lines: [at: number, line: string][] = [
    ...ledger.calls.map((call): [number, string] => [
      timeOf(call),
      `call     ${call.supplier} ${call.op}${call.fault ? ` meets ${call.fault}` : ""}`,
    ]),
    ...records.flatMap(({ name, history }) =>
      history.map((change): [number, string] => [
        timeOf(change),
        `ledger   ${name} ${change.state}`,
      ]),
    ),
    ...consents.map(({ at, items }): [number, string] => [
      at,
      `confirm  ${items.map(({ listing, undo }) => `${listing.supplier} ${listing.kind} (undo: ${undo})`).join(", ")}`,
    ]),
    ...stops.map((at): [number, string] => [at, "stop"]),
    ...cases.map(({ openedAt, reference }): [number, string] => [
      openedAt,
      `case     ${reference}`,
    ]),
    ...messages.map(({ at, text }): [number, string] => [
      at,
      `told     ${text.replace(/\s+/g, " ")}`,
    ]),
  ];
  return lines
    .toSorted(([a], [b]) => a - b)
    .map(([at, line]) => `${new Date(at).toISOString().slice(5, 23)}  ${line}`)
    .join("\n");
}

function table(title: string, counts: Counts): string {
  const rows = Object.entries(counts)
    .toSorted(([, a], [, b]) => b - a)
    .map(([name, count]) => `${String(count).padStart(6)}  ${name.replaceAll("_", " ")}`);
  return [title, ...(rows.length > 0 ? rows : ["  none"])].join("\n");
}
