import type { ReactNode } from "react";
import { useI18n } from "../i18n/provider";
import { classes } from "../ui/classes";
import { type AuditEvent, type Chapter, type Entry, searchSpendOf } from "./events";
import type { Reader } from "./reader";
import { isSetback } from "./results";
import { headingOf, sentenceOf } from "./sentences";

export function Totals({ events }: { events: AuditEvent[] }): ReactNode {
  const { t, format } = useI18n();
  const spend = searchSpendOf(events);
  const totals = [
    [t("audit.events"), events.length],
    [t("audit.searches"), spend?.count ?? 0],
    [t("audit.spend"), spend ? format.money(spend.total) : 0],
  ];
  return (
    <dl className="flex justify-between gap-3 rounded-xl bg-sunken px-4 py-3">
      {totals.map(([label, value]) => (
        <div key={label}>
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="text-base font-semibold tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

type EntriesProps = {
  entries: Entry[];
  reader: Reader;
  /** Shown beneath an entry's sentence. */
  detailOf?(event: AuditEvent): ReactNode;
};

export function Timeline({ opening, ...props }: Chapter & EntriesProps): ReactNode {
  return (
    <div>
      <div className="mb-2 flex items-baseline justify-between gap-3">
        <h2 className="line-clamp-3 text-sm font-semibold wrap-anywhere">
          {headingOf(opening, props.reader)}
        </h2>
        <time dateTime={opening.at} className="shrink-0 text-xs text-muted">
          {props.reader.format.time(opening.at)}
        </time>
      </div>
      <Entries {...props} />
    </div>
  );
}

export function Entries({ entries, reader, detailOf }: EntriesProps): ReactNode {
  return (
    <ol className="ml-1 space-y-1.5 border-l text-[0.8125rem]">
      {entries.map((entry) => {
        const { event } = entry;
        const isCall = event.type === "supplier_call";
        const dot = isCall ? "bg-edge" : "bg-accent";
        return (
          <li key={event.seq} className={classes("relative pl-4", isCall && "text-muted")}>
            <span
              className={classes(
                "absolute top-1.5 -left-1 size-1.75 rounded-full ring-3 ring-surface",
                isSetback(event) ? "bg-warning" : dot,
              )}
            />
            {sentenceOf(entry, reader)}
            {detailOf?.(event)}
          </li>
        );
      })}
    </ol>
  );
}
