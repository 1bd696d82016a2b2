import type { ReactNode } from "react";
import type { Money } from "@/lib/travel/money";
import { useI18n } from "../i18n/provider";
import { classes } from "./classes";

type Props = { label: string; amount: Money; isTotal?: boolean };

/** One row of a `<dl>` of prices. */
export function AmountRow({ label, amount, isTotal }: Props): ReactNode {
  const { format } = useI18n();
  return (
    <div
      className={classes(
        "flex items-baseline justify-between gap-4",
        isTotal ? "text-base font-semibold" : "text-sm text-muted",
      )}
    >
      <dt>{label}</dt>
      <dd className="tabular-nums">{format.moneyInColumn(amount)}</dd>
    </div>
  );
}
