import type { ReactNode } from "react";
import type { ItineraryEntry, View } from "@/lib/conversation/view/schema";
import { sum } from "@/lib/travel/money";
import type { Listing } from "@/lib/travel/offer";
import { useI18n } from "../i18n/provider";
import { departureOf, titleOf } from "../options/wording";
import { journeyItemsOf } from "../trips/journey-items";
import { ItemStatusBadge } from "../trips/trip-item";
import { isBuying, pricedPartsOf } from "./running-total";

type Props = { entry: ItineraryEntry; view: View };

/** What has been chosen or booked for an entry of the itinerary. */
export function EntryChoice({ entry, view }: Props): ReactNode {
  const { t, format } = useI18n();
  const { kind, partId, leg } = entry;
  if (kind === "overland") return null;
  const isOwn = (item: { partId: string }): boolean => item.partId === partId;

  // The rooms of one stay can be several items.
  const chosen = isBuying(view) ? pricedPartsOf(view).filter(isOwn) : [];
  if (chosen[0]) {
    const { listing } = chosen[0];
    const total = sum(
      chosen.map((item) => item.listing.price.total),
      listing.price.total.currency,
    );
    return (
      <Choice listing={listing} leg={leg}>
        {leg ? (
          <span className="text-xs font-normal text-muted">{t("panel.sameTicket")}</span>
        ) : (
          <span className="tabular-nums">{format.money(total)}</span>
        )}
      </Choice>
    );
  }
  if (isBuying(view) && view.parts.some(({ id }) => id === partId)) {
    return (
      view.options.length > 0 && (
        <p className="text-xs text-muted italic">{t(`panel.unchosen.${kind}`)}</p>
      )
    );
  }
  const booked = journeyItemsOf(view).find(isOwn);
  return (
    booked && (
      <Choice listing={booked.listing} leg={leg}>
        <ItemStatusBadge item={booked} />
      </Choice>
    )
  );
}

function Choice({
  listing,
  leg,
  children,
}: {
  listing: Listing;
  leg?: number;
  children: ReactNode;
}): ReactNode {
  const i18n = useI18n();
  const slices =
    listing.kind === "flight" ? listing.slices.filter((_, at) => at === (leg ?? at)) : [];
  return (
    <div className="rounded-xl bg-sunken px-2.5 py-1.5 text-[0.8125rem]">
      <p className="flex items-baseline justify-between gap-2 font-medium">
        <span className="min-w-0 wrap-break-word">{titleOf(listing, i18n)}</span>{" "}
        <span className="shrink-0">{children}</span>
      </p>
      {slices.map((slice) => (
        <p key={slice.segments[0].departure.at} className="text-xs text-muted">
          {departureOf(slice, i18n)}
        </p>
      ))}
    </div>
  );
}
