import type { ReactNode } from "react";
import type { Money } from "@/lib/travel/money";
import { useI18n, useTranslator } from "../../i18n/provider";

/** Beneath a list of parts at their own prices, so that the list adds up to the total. */
export function SavingLine({ saving }: { saving: Money }): ReactNode {
  const { format } = useI18n();
  const t = useTranslator("packages");
  return (
    <p className="mt-3 flex justify-between gap-3 text-sm font-semibold text-accent">
      {t("saving")}
      <span className="tabular-nums">{format.money({ ...saving, minor: -saving.minor })}</span>
    </p>
  );
}
