import { Armchair } from "lucide-react";
import type { ReactNode } from "react";
import { bagsAmong, type Extra, seatsAmong } from "@/lib/travel/extra";
import { type Listing, routesOf } from "@/lib/travel/offer";
import type { OrderRequest } from "@/lib/travel/special-request";
import { useI18n } from "../i18n/provider";
import type { I18n } from "../i18n/translator";

/** "Seats 12A, 12B (ORD–SFO) · 2 checked bags". */
function describe(extras: Extra[], routes: string[], { t }: I18n): string {
  const seats = routes.flatMap((route, segment) => {
    const own = seatsAmong(extras).filter((it) => it.segment === segment);
    const names = own.map(({ seat }) => seat).sort();
    return own.length > 0
      ? t("seatsAndBags.seatsOn", { count: own.length, seats: names.join(", "), route })
      : [];
  });
  const { length: count } = bagsAmong(extras);
  return [...seats, ...(count > 0 ? [t("seatsAndBags.bagCount", { count })] : [])].join(" · ");
}

/** The seats and bags that a flight's price includes. */
export function ExtrasLine({ listing }: { listing: Listing }): ReactNode {
  const i18n = useI18n();
  if (listing.kind !== "flight" || !listing.extras) return null;
  return (
    <p className="mt-0.5 flex gap-1.5">
      <Armchair className="mt-0.5 text-accent" />
      {describe(listing.extras, routesOf(listing), i18n)}
    </p>
  );
}

export function LostExtras({ listing, lost }: { listing: Listing; lost?: Extra[] }): ReactNode {
  const i18n = useI18n();
  if (listing.kind !== "flight" || !lost) return null;
  const extras = describe(lost, routesOf(listing), i18n);
  return <p className="mt-0.5 text-warning">{i18n.t("seatsAndBags.lost", { extras })}</p>;
}

export function RequestLines({ requests = [] }: { requests?: OrderRequest[] }): ReactNode {
  const { t, format } = useI18n();
  return [true, false].map((isSent) => {
    const labels = requests
      .filter((it) => it.isSent === isSent)
      .map(({ type }) => t(`seatsAndBags.request.${type}`));
    return (
      labels.length > 0 && (
        <p key={String(isSent)} className="mt-0.5 text-muted">
          {t("seatsAndBags.requested", { isSent: String(isSent), requests: format.list(labels) })}
        </p>
      )
    );
  });
}
