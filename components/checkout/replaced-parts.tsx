import type { ReactNode } from "react";
import type { QuoteView } from "@/lib/conversation/view/schema";
import { type Money, subtract } from "@/lib/travel/money";
import { useI18n, useTranslator } from "../i18n/provider";
import { AmountRow } from "../ui/amount-row";
import { GivenUp } from "./given-up";

/** The other half of a change, and what the two halves come to. */
export function ReplacedParts({ quote, refund }: { quote: QuoteView; refund: Money }): ReactNode {
  const w = useTranslator("review");
  const { t } = useI18n();
  const { cancels, dueNow, dueLater } = quote;
  const net = subtract(dueNow, refund);
  return (
    <>
      <div className="space-y-3 border-t pt-4">
        <h3 className="eyebrow">{w("replaced")}</h3>
        <GivenUp lines={cancels} currency={refund.currency} />
      </div>
      <dl className="space-y-1 border-t pt-4">
        {dueLater.minor > 0 && <AmountRow label={t("price.dueLater")} amount={dueLater} />}
        <AmountRow label={w("charge")} amount={dueNow} />
        <AmountRow label={w("refund")} amount={refund} />
        <AmountRow
          isTotal
          label={w("net", { isMore: String(net.minor >= 0) })}
          amount={{ ...net, minor: Math.abs(net.minor) }}
        />
      </dl>
    </>
  );
}
