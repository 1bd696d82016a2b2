import { CircleAlert, Download } from "lucide-react";
import { type ReactNode, useCallback } from "react";
import type { View } from "@/lib/conversation/view/schema";
import { conversationUrl } from "../api/conversations";
import { request } from "../api/request";
import { useAnswer } from "../api/use-answer";
import { useI18n } from "../i18n/provider";
import { Button, buttonClasses } from "../ui/button";
import { classes } from "../ui/classes";
import { Skeleton } from "../ui/loading";
import { Notice } from "../ui/notice";
import { type AuditEvent, type Chapter, chaptersOf, searchSpendOf, trailSchema } from "./events";
import { isSetback } from "./results";
import { headingOf, sentenceOf } from "./sentences";

export function AuditTrail({ view }: { view: View }): ReactNode {
  const { t } = useI18n();
  const url = `${conversationUrl(view.id)}/audit`;
  const load = useCallback(() => request(url, trailSchema), [url]);
  const { value: trail, hasFailed, reload } = useAnswer(load, view.revision);
  return (
    <div className="relative flex-1 space-y-5 overflow-y-auto p-5">
      <div className="space-y-3">
        <p className="text-sm text-muted">{t("audit.intro")}</p>
        <a href={url} download={`holdfast-audit-${view.id}.json`} className={buttonClasses({})}>
          <Download />
          {t("audit.download")}
        </a>
      </div>
      {hasFailed && (
        <Notice
          role="alert"
          tone="danger"
          icon={CircleAlert}
          action={<Button onClick={reload}>{t("chat.retry")}</Button>}
        >
          {t("audit.unavailable")}
        </Notice>
      )}
      {!trail && !hasFailed && <Skeleton className="h-40" />}
      {trail && <Totals events={trail.events} />}
      {chaptersOf(trail?.events ?? []).map((chapter) => (
        <Timeline key={chapter.opening.seq} {...chapter} />
      ))}
    </div>
  );
}

function Totals({ events }: { events: AuditEvent[] }): ReactNode {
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

function Timeline({ opening, entries }: Chapter): ReactNode {
  const i18n = useI18n();
  return (
    <div>
      <div className="mb-2 flex items-baseline justify-between gap-3">
        <h2 className="line-clamp-3 text-sm font-semibold wrap-anywhere">
          {headingOf(opening, i18n)}
        </h2>
        <time dateTime={opening.at} className="shrink-0 text-xs text-muted">
          {i18n.format.time(opening.at)}
        </time>
      </div>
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
              {sentenceOf(entry, i18n)}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
