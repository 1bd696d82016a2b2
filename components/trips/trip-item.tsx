import type { ReactNode } from "react";
import type { ItemStatus, TripSummary } from "@/lib/booking/summary";
import { LostExtras, RequestLines } from "../extras/extras-lines";
import { useI18n } from "../i18n/provider";
import { ListingLine } from "../options/listing-line";
import { supplierLabel } from "../options/wording";
import { Badge } from "../ui/badge";
import type { Tone } from "../ui/tone";

const STATUS_TONES: Record<ItemStatus, Tone> = {
  not_started: "neutral",
  checking: "warning",
  requested: "warning",
  held: "neutral",
  partly_ticketed: "warning",
  ticketed: "accent",
  confirmed: "accent",
  failed: "danger",
  cancelled: "neutral",
  voided: "neutral",
  refunded: "neutral",
  written_off: "neutral",
};

type Props = { item: TripSummary["items"][number] };

export function ItemStatusBadge({ item: { status, isEnding } }: Props): ReactNode {
  const { t } = useI18n();
  if (isEnding) return <Badge tone="warning">{t("tripRecord.cancelling")}</Badge>;
  return <Badge tone={STATUS_TONES[status]}>{t(`tripRecord.item.${status}`)}</Badge>;
}

export function TripItem({ item }: Props): ReactNode {
  const { t } = useI18n();
  const { kind, listing, status, locator, vendorLocator, ticketNumbers = [] } = item;
  const references = [
    {
      label: t("tripRecord.locator", { supplier: supplierLabel(listing.supplier) }),
      codes: [locator],
    },
    { label: t("tripRecord.vendorLocator", { kind }), codes: [vendorLocator] },
    { label: t("tripRecord.tickets", { count: ticketNumbers.length }), codes: ticketNumbers },
  ].filter(({ codes }) => codes.some(Boolean));
  const isDead = ["voided", "refunded", "cancelled", "failed", "written_off"].includes(status);
  return (
    <ListingLine listing={listing} aside={<ItemStatusBadge item={item} />}>
      {listing.kind === "hotel" && <p className="text-muted">{listing.property.address}</p>}
      <LostExtras listing={listing} lost={item.lostExtras} />
      {!isDead && <RequestLines requests={item.requests} />}
      {references.length > 0 && (
        <dl className="mt-2 flex flex-wrap gap-x-7 gap-y-2">
          {references.map(({ label, codes }) => (
            <div key={label}>
              <dt className="text-xs text-muted">{label}</dt>
              {codes.map((code) => (
                <dd key={code} className="font-semibold tracking-wider tabular-nums select-all">
                  {isDead ? <s className="font-normal text-muted">{code}</s> : code}
                </dd>
              ))}
            </div>
          ))}
        </dl>
      )}
    </ListingLine>
  );
}
