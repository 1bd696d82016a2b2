import { MapPin } from "lucide-react";
import type { ReactNode } from "react";
import type { View } from "@/lib/conversation/view/schema";
import type { HotelListing } from "@/lib/travel/offer";
import { nameIn } from "@/lib/travel/place";
import { useI18n } from "../i18n/provider";
import { Badge } from "../ui/badge";
import { onDemand } from "../ui/on-demand";
import { Schedule } from "./listing-line";

const HotelMap = onDemand(
  async () => (await import("./hotel-map")).HotelMap,
  null,
  () => null,
);

const MOST_AMENITIES = 4;

type Props = { hotel: HotelListing; partId: string; distanceKm?: number; view: View };

export function HotelFacts({ hotel, partId, distanceKm, view }: Props): ReactNode {
  const { t, format } = useI18n();
  const anchor = view.parts.find(({ id }) => id === partId)?.anchor;
  const options = view.options.filter((option) => option.partId === partId);
  const place = anchor ? nameIn(anchor, view.language) : "";
  // A hotel that serves breakfast may still charge for it, so only the rate can promise one.
  const amenities = hotel.property.amenities.filter((amenity) => amenity !== "breakfast");
  return (
    <div className="flex gap-3.5">
      {anchor && (
        <div className="size-20 shrink-0 overflow-hidden rounded-xl bg-accent-soft">
          <HotelMap
            label={t("hotel.map", { hotel: hotel.property.name, place })}
            center={anchor.location}
            hotel={hotel.property.location}
            others={options.flatMap(({ listing }) =>
              listing.kind === "hotel" ? [listing.property.location] : [],
            )}
          />
        </div>
      )}
      <div className="min-w-0 space-y-1 self-center text-sm">
        {anchor && distanceKm !== undefined && (
          <p className="flex gap-1.5 font-medium">
            <MapPin className="mt-0.5 text-accent max-sm:hidden" />
            {t(anchor.isLandmark ? "hotel.fromLandmark" : "hotel.fromCenter", {
              distance: format.distance(distanceKm),
              place,
            })}
          </p>
        )}
        <Schedule listing={hotel} />
        <p className="flex flex-wrap gap-1.5 pt-0.5">
          {hotel.breakfastIncluded && <Badge tone="accent">{t("hotel.breakfastIncluded")}</Badge>}
          {amenities.slice(0, MOST_AMENITIES).map((amenity) => (
            <Badge key={amenity}>{t(`hotel.amenity.${amenity}`)}</Badge>
          ))}
        </p>
      </div>
    </div>
  );
}
