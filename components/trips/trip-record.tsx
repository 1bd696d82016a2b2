import { Check, Clock, Headset, TriangleAlert, Undo2, X } from "lucide-react";
import type { ReactNode } from "react";
import type { TripStatus, TripSummary } from "@/lib/booking/summary";
import { useI18n, useTranslator } from "../i18n/provider";
import { AmountRow } from "../ui/amount-row";
import { classes } from "../ui/classes";
import { Disclosure } from "../ui/disclosure";
import { Spinner } from "../ui/loading";
import { TONES } from "../ui/tone";
import { Steps } from "./steps";
import { TripItem } from "./trip-item";

const HEADS: Record<TripStatus, { icon: ReactNode; look: string }> = {
  booking: { icon: <Spinner />, look: TONES.accent },
  pending: { icon: <Clock />, look: TONES.warning },
  confirmed: { icon: <Check />, look: "bg-accent text-on-accent" },
  rolled_back: { icon: <Undo2 />, look: TONES.warning },
  needs_agent: { icon: <Headset />, look: TONES.warning },
  disrupted: { icon: <TriangleAlert />, look: TONES.warning },
  cancelled: { icon: <X />, look: TONES.neutral },
};

type Props = { trip: TripSummary; children?: ReactNode };

/** A trip as the suppliers' records show it: each part, each step and undo, and the money. */
export function TripRecord({ trip, children }: Props): ReactNode {
  const { t, format } = useI18n();
  const { status, items, steps, payment, charged, captured, refunds, dueLater, isCancelling } =
    trip;
  const w = useTranslator("tripRecord");
  const title = isCancelling ? w("cancelling") : t(`tripRecord.title.${status}`);
  // Once it has been booked, how that went is history.
  const wasBooked = steps.every((step) => step.status === "done" && !step.isUndo);
  return (
    <section aria-label={title} className="card @container overflow-hidden">
      <h2
        className={classes(
          "flex items-center gap-2.5 px-4 py-3.5 text-base font-semibold *:size-5 sm:px-5",
          HEADS[status].look,
        )}
      >
        {HEADS[status].icon}
        {title}
      </h2>
      <div className={classes("grid gap-x-6 gap-y-4 p-4 sm:p-5", !wasBooked && "@xl:grid-cols-2")}>
        {!wasBooked && (
          <div className="@max-xl:border-b @max-xl:pb-4 @xl:border-r @xl:pr-6">
            <Steps steps={steps} parts={items} />
          </div>
        )}
        <ul className="space-y-4">
          {items.map((item, position) => (
            <li key={item.locator ?? `${item.kind} ${position}`}>
              <TripItem item={item} />
            </li>
          ))}
        </ul>
        {wasBooked && (
          <Disclosure summary={t("tripRecord.howBooked")}>
            <Steps steps={steps} parts={items} />
          </Disclosure>
        )}
      </div>
      <div className="space-y-1 border-t px-4 py-3.5 sm:px-5">
        <dl className="space-y-1">
          {refunds.length > 0 && <AmountRow label={w("paid")} amount={captured} />}
          {refunds.map(({ at, status, amount }) => (
            <AmountRow key={at} label={w("refund", { status })} amount={amount} />
          ))}
          <AmountRow isTotal label={t("tripRecord.charged")} amount={charged} />
          {wasBooked && dueLater.minor > 0 && (
            <AmountRow label={t("price.dueLater")} amount={dueLater} />
          )}
        </dl>
        {payment && payment.status !== "captured" && payment.status !== "not_started" && (
          <p className="text-sm text-muted">
            {t(`tripRecord.payment.${payment.status}`, { amount: format.money(payment.amount) })}
          </p>
        )}
        {children && <div className="pt-2 empty:hidden">{children}</div>}
      </div>
    </section>
  );
}
