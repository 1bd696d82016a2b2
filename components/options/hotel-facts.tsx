import { MapPin, Star } from "lucide-react";
import type { ReactNode } from "react";
import type { PartView } from "@/lib/conversation/view/schema";
import type { HotelListing, Property } from "@/lib/travel/offer";
import { useI18n } from "../i18n/provider";
import { useInstallation } from "../shell/installation";
import { Badge } from "../ui/badge";
import { distanceFrom } from "./wording";

const MOST_AMENITIES = 5;

type Props = { hotel: HotelListing; anchor: PartView["anchor"]; distanceKm?: number };

/** What is true of the hotel, whichever room is taken. */
export function HotelFacts({ hotel: { property }, anchor, distanceKm }: Props): ReactNode {
  const i18n = useI18n();
  const { t } = i18n;
  const { stars = 0 } = property;
  // A hotel that serves breakfast may still charge for it, so only the rate can promise one.
  const amenities = property.amenities.filter((amenity) => amenity !== "breakfast");
  return (
    <div className="space-y-1.5 text-sm">
      <p className="flex flex-wrap items-center gap-x-2.5 text-muted">
        {stars > 0 && (
          <span role="img" aria-label={t("hotel.stars", { stars })} className="flex text-ink">
            {[1, 2, 3, 4, 5]
              .filter((star) => star <= stars)
              .map((star) => (
                <Star key={star} className="size-3 fill-current" />
              ))}
          </span>
        )}
        {anchor && distanceKm !== undefined && (
          <span className="flex gap-1">
            <MapPin className="mt-0.75 size-3.5 text-accent" />
            {distanceFrom(anchor, distanceKm, i18n)}
          </span>
        )}
      </p>
      <GuestScore reviews={property.reviews} />
      <p className="flex flex-wrap gap-1">
        {amenities.slice(0, MOST_AMENITIES).map((amenity) => (
          <Badge key={amenity}>{t(`hotel.amenity.${amenity}`)}</Badge>
        ))}
      </p>
    </div>
  );
}

export function GuestScore({ reviews }: Pick<Property, "reviews">): ReactNode {
  const { t, locale } = useI18n();
  const { isSandbox } = useInstallation();
  if (!reviews) return null;
  const { count = 0 } = reviews;
  const score = reviews.score.toLocaleString(locale, { minimumFractionDigits: 1 });
  return (
    <p className="flex flex-wrap items-center gap-x-1.5 text-xs text-muted">
      <span
        role="img"
        aria-label={t("hotel.score", { score })}
        className="rounded-md rounded-bl-none bg-accent px-1.5 py-0.5 font-semibold text-on-accent tabular-nums"
      >
        {score}
      </span>{" "}
      {t(isSandbox ? "hotel.simulatedReviews" : "hotel.reviews", { count })}
    </p>
  );
}
