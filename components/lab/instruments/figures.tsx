import type { ReactNode } from "react";
import { ledgerTotalsOf } from "@/lab/instruments/ledger-totals";
import type { Ledger, Spend } from "@/lab/instruments/schema";
import { counted } from "@/lab/instruments/words";
import { classes } from "../../ui/classes";
import { written, writtenSums } from "./amounts";

/** Older messages drop off the left of the strip. */
const MOST_MESSAGES = 12;

export function MoneyFigures({ ledger }: { ledger: Ledger }): ReactNode {
  const { charged, held, live } = ledgerTotalsOf(ledger);
  const figures = [
    ["Charged", charged],
    ["Held on card", held],
    ["Live orders", live],
  ] as const;
  return (
    <dl className="grid grid-cols-3 gap-x-2">
      {figures.map(([label, sums]) => (
        <div key={label}>
          <dt className="text-xs text-muted">{label}</dt>
          <dd
            className={classes(
              "text-lg tracking-tight tabular-nums",
              sums.length > 0 ? "font-semibold" : "text-muted",
            )}
          >
            {writtenSums(sums)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function SpendFigures({ spend }: { spend: Spend }): ReactNode {
  const { billedSearches, total, byMessage } = spend;
  const messages = byMessage.map((searches, index) => ({ searches, number: index + 1 }));
  return (
    <div className="space-y-1.5">
      <p className="flex items-baseline justify-between gap-3 text-lg font-semibold tracking-tight">
        {counted(billedSearches, "billed search", "billed searches")}{" "}
        <span className="tabular-nums">{written(total)}</span>
      </p>
      <div className="flex min-h-5 items-center gap-2 text-xs text-muted">
        <span className="shrink-0">{messages.length > 0 ? "By message" : "No message yet"}</span>
        <ol aria-label="Billed searches by message" className="flex flex-wrap gap-0.5">
          {messages.slice(-MOST_MESSAGES).map(({ searches, number }) => (
            <li
              key={number}
              className={classes(
                "grid h-5 min-w-4.5 place-items-center rounded px-1 font-medium tabular-nums motion-safe:animate-arrive",
                searches > 0 ? "bg-accent text-on-accent" : "bg-sunken",
              )}
            >
              {searches}
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
