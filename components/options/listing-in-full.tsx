import type { ReactNode } from "react";
import type { Listing } from "@/lib/travel/offer";
import { useI18n } from "../i18n/provider";
import { ListingLine } from "./listing-line";
import { RouteLine } from "./route-line";
import { cancellationOf, productOf } from "./wording";

type Props = { listing: Listing; facts?: (string | false)[]; children?: ReactNode };

/** An option with all that staff need to judge it: times, stops, the product and its refund terms. */
export function ListingInFull({ listing, facts = [], children }: Props): ReactNode {
  const i18n = useI18n();
  const stars = listing.kind === "hotel" && listing.property.stars;
  const all = [stars && `${stars} stars`, productOf(listing, i18n), cancellationOf(listing, i18n)];
  const legs = listing.kind === "flight" && (
    <div className="my-1.5 max-w-md space-y-2">
      {listing.slices.map((slice) => (
        <RouteLine key={slice.segments[0].departure.at} slice={slice} />
      ))}
    </div>
  );
  return (
    <ListingLine listing={listing} schedule={legs || undefined}>
      <p className="text-muted">{[...all, ...facts].filter(Boolean).join(" · ")}</p>
      {children}
    </ListingLine>
  );
}
