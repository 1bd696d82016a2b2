import { Check, TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import type { ProgressLine } from "@/lib/conversation/state/progress-line";
import { useI18n } from "../i18n/provider";
import { Disclosure } from "../ui/disclosure";
import { Spinner } from "../ui/loading";

const MARKS: Record<ProgressLine["status"], ReactNode> = {
  running: <Spinner />,
  done: <Check />,
  failed: <X className="text-danger" />,
};

type Props = { lines: ProgressLine[] };

function Checklist({ lines }: Props): ReactNode {
  const { t, format } = useI18n();
  return (
    <ul aria-label={t("activity.title")} className="card max-w-md space-y-2 px-4 py-3 text-sm">
      {lines.map(({ id, label, status, result, durationMs }) => (
        <li key={id} className="flex gap-2.5 motion-safe:animate-arrive">
          <span className="mt-0.5 text-accent">{MARKS[status]}</span>
          <span className="min-w-0 flex-1">
            <span className="mr-2">{label}</span>
            <span className="sr-only">{t(`activity.${status}`)}</span>
            <span className="text-muted">{result}</span>
          </span>
          {durationMs !== undefined && (
            <span className="text-muted tabular-nums">{format.seconds(durationMs)}</span>
          )}
        </li>
      ))}
    </ul>
  );
}

export function LiveProgress({ lines }: Props): ReactNode {
  const { t } = useI18n();
  if (lines.length > 0) return <Checklist lines={lines} />;
  return (
    <p className="flex min-h-7 items-center gap-2 text-sm text-muted">
      <Spinner />
      {t("activity.working")}
    </p>
  );
}

export function FoldedProgress({ lines }: Props): ReactNode {
  const { t } = useI18n();
  const failures = lines.filter((line) => line.status === "failed").length;
  return (
    <Disclosure
      summary={
        <>
          {failures ? (
            <TriangleAlert className="text-warning" />
          ) : (
            <Check className="text-accent" />
          )}
          {t("activity.summary", { count: lines.length, failures })}
        </>
      }
    >
      <Checklist lines={lines} />
    </Disclosure>
  );
}
