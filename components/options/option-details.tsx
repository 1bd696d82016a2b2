import type { ReactNode } from "react";
import type { FlightListing, HotelListing, Listing } from "@/lib/travel/offer";
import { minutesBetween } from "@/lib/travel/time";
import { useI18n } from "../i18n/provider";
import { AmountRow } from "../ui/amount-row";

export function OptionDetails({ listing }: { listing: Listing }): ReactNode {
  const { t } = useI18n();
  const { lines, total, dueNow, dueLater } = listing.price;
  return (
    <div className="grid gap-x-8 gap-y-4 rounded-xl bg-sunken p-4 text-sm @lg:grid-cols-2">
      {listing.kind === "flight" && <Segments flight={listing} />}
      {listing.kind === "hotel" && <Property hotel={listing} />}
      {listing.kind === "car" && <p className="text-muted">{t("car.classOnly")}</p>}
      <dl className="space-y-1">
        {lines.map(({ kind, amount }) => (
          <AmountRow key={`${kind} ${amount.minor}`} label={t(`price.${kind}`)} amount={amount} />
        ))}
        <AmountRow isTotal label={t("price.total")} amount={total} />
        {dueLater.minor > 0 && (
          <>
            <AmountRow label={t("price.dueNow")} amount={dueNow} />
            <AmountRow label={t("price.dueLater")} amount={dueLater} />
          </>
        )}
      </dl>
    </div>
  );
}

function Segments({ flight }: { flight: FlightListing }): ReactNode {
  const { t, format } = useI18n();
  return (
    <div className="space-y-2">
      {flight.slices.flatMap(({ segments }) =>
        segments.map(({ carrier, flightNumber, departure, arrival }, position) => {
          const onward = segments[position + 1]?.departure;
          return (
            <p key={departure.at}>
              <span className="mr-2 font-medium">
                {carrier} {flightNumber}
              </span>
              {departure.airport} {format.localTime(departure.at)} → {arrival.airport}{" "}
              {format.localTime(arrival.at)}
              {onward && (
                <span className="block text-muted">
                  {t("flight.layover", {
                    duration: format.minutes(minutesBetween(arrival.at, onward.at)),
                    airport: onward.airport,
                  })}
                </span>
              )}
            </p>
          );
        }),
      )}
      {flight.fareName && (
        <p className="text-muted">{t("flight.fareName", { name: flight.fareName })}</p>
      )}
      <p className="text-muted">{t("flight.localTimes")}</p>
    </div>
  );
}

function Property({ hotel }: { hotel: HotelListing }): ReactNode {
  const { t, format } = useI18n();
  const { address, amenities } = hotel.property;
  return (
    <div className="space-y-2">
      {address && <p className="font-medium">{address}</p>}
      <p className="text-muted">
        {format.list(amenities.map((amenity) => t(`hotel.amenity.${amenity}`)))}
      </p>
      {hotel.conditions?.map(({ title, description }) => (
        <p key={title} className="text-muted">
          <span className="font-medium text-ink">{title}</span> {description}
        </p>
      ))}
    </div>
  );
}
