import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useI18n } from "../i18n/provider";
import { Badge } from "../ui/badge";

type Props = { title: string; summary: string; note: string; children: ReactNode };

/** Prices that are not yet verified. On a phone it starts folded, so that a card stays in sight. */
export function FarePanel({ title, summary, note, children }: Props): ReactNode {
  const { t } = useI18n();
  const [startsOpen] = useState(() => matchMedia("(min-width: 40rem)").matches);
  return (
    <section aria-label={title} className="@container card">
      <details open={startsOpen} className="group">
        <summary className="flex list-none items-center gap-2 rounded-[inherit] px-4 py-2.5">
          <span className="min-w-0 flex-1">
            <span className="flex flex-wrap items-center gap-x-2 font-semibold">
              {title} <Badge>{t("fares.unverified")}</Badge>
            </span>
            <span className="block text-sm text-muted">{summary}</span>
          </span>
          <ChevronDown className="text-muted transition-transform group-open:rotate-180" />
        </summary>
        <div className="space-y-2.5 px-2 pb-3 @lg:px-3.5">
          {children}
          <p className="px-2 text-[0.8125rem] text-muted @lg:px-0.5">{note}</p>
        </div>
      </details>
    </section>
  );
}
