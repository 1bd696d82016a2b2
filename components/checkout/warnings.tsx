import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { QuoteView } from "@/lib/conversation/view/schema";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";

/** What the trip check found odd, each with the tap that mends it. */
export function Warnings({ warnings }: Pick<QuoteView, "warnings">): ReactNode {
  const { t } = useI18n();
  const { send, isSending } = useTurns();
  return (
    <div className="space-y-2 rounded-xl border border-warning/40 bg-warning-soft px-3.5 py-3 text-sm">
      <h3 className="flex items-center gap-2 font-semibold text-warning">
        <TriangleAlert />
        {t("quote.warnings")}
      </h3>
      <ul aria-label={t("quote.warnings")} className="space-y-3">
        {warnings.map(({ text, mend }) => (
          <li key={text} className="flex flex-wrap items-center gap-x-4 gap-y-2">
            <p className="min-w-0 flex-1 basis-64 wrap-break-word">{text}</p>
            <Button isBlocked={isSending} onClick={() => send(mend.send)} className="text-balance">
              {mend.label}
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}
