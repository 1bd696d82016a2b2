import type { ReactNode } from "react";
import type { QuoteView, View } from "@/lib/conversation/view/schema";
import { sum } from "@/lib/travel/money";
import { nameOf } from "@/lib/travel/offer";
import { daysOf } from "@/lib/travel/travel-order";
import { useTurns } from "../chat/use-turns";
import { useI18n, useTranslator } from "../i18n/provider";
import { AmountRow } from "../ui/amount-row";
import { Button } from "../ui/button";
import { GivenUp, lossesOf } from "./given-up";
import { Payment } from "./payment";
import { StepHeading } from "./step-heading";

export function CancelReview({ quote, view }: { quote: QuoteView; view: View }): ReactNode {
  const w = useTranslator("review");
  const { format } = useI18n();
  const { send, isSending } = useTurns();
  const { cancels, dueNow: nothing, refund = nothing } = quote;
  const { currency } = refund;
  const { lost, undecided } = lossesOf(cancels, currency);
  const label =
    refund.minor > 0 ? w("confirmRefund", { amount: format.money(refund) }) : w("confirm");
  // The rooms of one stay are several orders with one name.
  const names = new Set(
    cancels.map(({ listing }) => `${nameOf(listing)} (${format.day(daysOf(listing).start)})`),
  );
  return (
    <section
      aria-label={w("cancelTitle")}
      className="card space-y-4 p-4 motion-safe:animate-arrive sm:p-5"
    >
      <StepHeading title={w("cancelTitle")} hint={w("cancelHint")}>
        <Button isBlocked={isSending} onClick={() => send({ action: { type: "keep_trip" } })}>
          {w("keep")}
        </Button>
      </StepHeading>
      <GivenUp lines={cancels} currency={currency} />
      <dl className="space-y-1 border-t pt-4">
        <AmountRow
          label={w("paid")}
          amount={sum(
            cancels.map(({ paid }) => paid),
            currency,
          )}
        />
        {lost.minor > 0 && <AmountRow label={w("lost")} amount={lost} />}
        {undecided.minor > 0 && <AmountRow label={w("undecided")} amount={undecided} />}
        <AmountRow isTotal label={w("refund")} amount={refund} />
      </dl>
      <Payment
        quote={quote}
        view={view}
        label={label}
        note={w("goes", { names: format.list([...names]) })}
      />
    </section>
  );
}
