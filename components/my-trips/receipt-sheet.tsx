import type { ReactNode } from "react";
import type { Receipt } from "@/lib/itinerary/schema";
import { type Money, times } from "@/lib/travel/money";
import { useI18n, useTranslator } from "../i18n/provider";
import { useInstallation } from "../shell/installation";
import { TripItem } from "../trips/trip-item";
import { AmountRow } from "../ui/amount-row";

const less = (amount: Money): Money => times(amount, -1);

function useFullDate(): (at: string) => string {
  const { locale } = useI18n();
  return (at) => new Date(at).toLocaleDateString(locale, { dateStyle: "medium" });
}

export function ReceiptSheet({ receipt }: { receipt: Receipt }): ReactNode {
  const { format } = useI18n();
  const w = useTranslator("myTrips");
  const dateOf = useFullDate();
  const { name, isSandbox, hasTestKeys } = useInstallation();
  const { title, reference, issuedAt, travelers, email, parts } = receipt;
  const facts = [
    [w("receipt.reference"), reference],
    [w("receipt.issued"), dateOf(issuedAt)],
    [w("receipt.travelers", { count: travelers.length }), format.list(travelers)],
    [w("receipt.email"), email],
  ];
  return (
    <article
      aria-label={title}
      className="card divide-y px-4 *:break-inside-avoid *:py-5 sm:px-6 print:rounded-none print:border-0 print:px-0 print:shadow-none print:*:py-3"
    >
      <div className="space-y-4">
        <div>
          <p className="eyebrow">{name}</p>
          <h2 className="text-xl font-semibold tracking-tight">{title}</h2>
        </div>
        <dl className="grid gap-x-6 gap-y-2 text-sm sm:grid-cols-2 print:grid-cols-2">
          {facts.map(([label, value]) => (
            <div key={label} className="min-w-0">
              <dt className="text-xs text-muted">{label}</dt>
              <dd className="font-medium wrap-break-word">{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      {parts.map((part) => (
        <Part key={part.id} part={part} />
      ))}
      <Totals receipt={receipt} />
      {isSandbox && <p className="text-sm text-muted">{w("receipt.sandbox")}</p>}
      {hasTestKeys && <p className="text-sm text-muted">{w("receipt.test")}</p>}
    </article>
  );
}

function Part({ part }: { part: Receipt["parts"][number] }): ReactNode {
  const { t, format } = useI18n();
  const w = useTranslator("myTrips");
  const { listing, discount, total, isEnded } = part;
  const { lines, dueLater, hasUnknownFees } = listing.price;
  return (
    <div className="space-y-3">
      <TripItem item={part} />
      <div className="space-y-1 sm:pl-12">
        <dl className="space-y-1">
          {lines.map(({ kind, amount }) => (
            <AmountRow key={kind} label={t(`price.${kind}`)} amount={amount} />
          ))}
          {!!discount?.minor && <AmountRow label={w("receipt.discount")} amount={less(discount)} />}
          <AmountRow isTotal label={w("receipt.subtotal")} amount={total} />
        </dl>
        {dueLater.minor > 0 && !isEnded && (
          <p className="text-sm text-muted">
            {w("receipt.onSite", { amount: format.money(dueLater) })}
          </p>
        )}
        {hasUnknownFees && <p className="text-sm text-muted">{t("terms.unknownFees")}</p>}
      </div>
    </div>
  );
}

function Totals({ receipt }: { receipt: Receipt }): ReactNode {
  const { t, format } = useI18n();
  const w = useTranslator("myTrips");
  const dateOf = useFullDate();
  const { total, payments, refunds, outstanding, paid } = receipt;
  return (
    <div className="space-y-4">
      <dl className="space-y-1">
        <AmountRow isTotal label={t("price.total")} amount={total} />
        {(["dueLater", "noLongerDue"] as const)
          .filter((line) => receipt[line].minor > 0)
          .map((line) => (
            <AmountRow key={line} label={w(`receipt.${line}`)} amount={receipt[line]} />
          ))}
        {payments.map(({ reference, amount, at }) => (
          <AmountRow
            key={reference}
            label={w("receipt.payment", { day: dateOf(at), reference })}
            amount={amount}
          />
        ))}
      </dl>
      <dl className="space-y-1 border-t pt-4">
        {refunds
          .filter(({ isMade }) => isMade)
          .map(({ id, amount, at }) => (
            <AmountRow
              key={id}
              label={w("receipt.refund", { day: dateOf(at) })}
              amount={less(amount)}
            />
          ))}
        <AmountRow isTotal label={w("receipt.paid")} amount={paid} />
      </dl>
      {refunds
        .filter(({ isMade }) => !isMade)
        .map(({ id, amount }) => (
          <p key={id} className="text-sm text-muted">
            {w("receipt.refundDue", { amount: format.money(amount) })}
          </p>
        ))}
      {outstanding.minor > 0 && (
        <p className="text-sm font-medium">
          {w("receipt.outstanding", { amount: format.money(outstanding) })}
        </p>
      )}
    </div>
  );
}
