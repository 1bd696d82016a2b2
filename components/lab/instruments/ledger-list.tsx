import { BedDouble, Car, CreditCard, type LucideIcon, Plane, Zap } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import type { Ledger } from "@/lab/instruments/schema";
import { capitalized, describeFault, spaced } from "@/lab/instruments/words";
import type { Money } from "@/lib/travel/money";
import { Badge } from "../../ui/badge";
import type { Tone } from "../../ui/tone";
import { useKeepInView } from "../stage/use-keep-in-view";
import { written } from "./amounts";

const ICONS = { flight: Plane, hotel: BedDouble, car: Car };

const TONES: Record<string, Tone> = {
  ticketed: "accent",
  confirmed: "accent",
  captured: "accent",
  held: "warning",
  pending: "warning",
  authorized: "warning",
  refused: "danger",
  declined: "danger",
};

type Row = {
  seq: number;
  icon: LucideIcon;
  title: string;
  amount: Money;
  states: string[];
  /** Segment codes other than HK. A cancelled flight's order is still "ticketed". */
  oddStatuses: string[];
};

function rowsOf({ orders, payments }: Ledger): Row[] {
  const changes = (history: { state: string; seq: number }[]): Pick<Row, "seq" | "states"> => ({
    seq: history[0]?.seq ?? 0,
    states: history.map(({ state }) => state),
  });
  return [
    ...orders.map(({ kind, supplier, locator, total, statuses, history }) => ({
      icon: ICONS[kind],
      title: `${capitalized(kind)} ${locator} at ${capitalized(supplier)}`,
      amount: total,
      oddStatuses: [...new Set(statuses)].filter((status) => status !== "HK"),
      ...changes(history),
    })),
    ...payments.map(({ authorized, history }) => ({
      icon: CreditCard,
      title: "Card at Stripe",
      amount: authorized,
      oddStatuses: [],
      ...changes(history),
    })),
  ].sort((a, b) => a.seq - b.seq);
}

/** Every order and payment in the order made, each with the states that it has been through. */
export function LedgerList({ ledger }: { ledger: Ledger }): ReactNode {
  const rows = rowsOf(ledger);
  const newest = useKeepInView<HTMLLIElement>(String(rows.length));
  if (rows.length === 0) return <p className="text-sm text-muted">No order and no payment.</p>;
  return (
    <ul aria-label="Orders and payments" className="divide-y">
      {rows.map(({ seq, icon: Icon, title, amount, ...standing }) => (
        <li key={seq} ref={newest} className="flex gap-2.5 py-2 motion-safe:animate-arrive">
          <Icon className="mt-1 text-muted" />
          <div className="min-w-0 flex-1 space-y-0.5">
            <p className="flex justify-between gap-3 font-medium">
              {title} <span className="tabular-nums">{written(amount)}</span>
            </p>
            <History {...standing} />
          </div>
        </li>
      ))}
    </ul>
  );
}

function History({ states, oddStatuses }: Pick<Row, "states" | "oddStatuses">): ReactNode {
  const now = states.at(-1) ?? "";
  return (
    <p className="flex flex-wrap items-center gap-x-1 text-sm text-muted">
      {states.slice(0, -1).map((state, position) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a history only grows
        <Fragment key={position}>{spaced(state)} → </Fragment>
      ))}
      <Badge tone={TONES[now]}>{spaced(now)}</Badge>
      {oddStatuses.length > 0 && <Badge tone="danger">status {oddStatuses.join(", ")}</Badge>}
    </p>
  );
}

/** The faults that calls have met, as the suppliers recorded them. */
export function StruckFaults({ ledger }: { ledger: Ledger }): ReactNode {
  const strikes = ledger.calls.flatMap(({ op, fault, supplier }) =>
    fault ? describeFault({ on: op, do: fault, supplier }) : [],
  );
  if (strikes.length === 0) return null;
  return (
    <ul aria-label="Faults that struck" className="mb-1 space-y-1">
      {[...new Set(strikes)].map((strike) => {
        const times = strikes.filter((each) => each === strike).length;
        return (
          <li
            key={strike}
            className="flex gap-2 rounded-lg bg-danger-soft px-2.5 py-1.5 text-sm font-medium text-danger"
          >
            <Zap className="mt-0.5" />
            {strike}
            {times > 1 && `, ${times} times`}
          </li>
        );
      })}
    </ul>
  );
}
