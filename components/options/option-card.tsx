import { BadgeCheck, Check, ChevronDown, Star } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { OptionView, View } from "@/lib/conversation/view/schema";
import type { Listing } from "@/lib/travel/offer";
import { headCount } from "@/lib/travel/party";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { ExceptionBadge } from "../policy/exception-marks";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { onDemand } from "../ui/on-demand";
import { CarFacts } from "./car-facts";
import type { Highlight } from "./highlights";
import { HotelFacts } from "./hotel-facts";
import { OptionDetails } from "./option-details";
import { PriceNotes } from "./price-notes";
import { RouteLine } from "./route-line";
import { cancellationOf, paymentOf, productOf, supplierLabel, titleOf } from "./wording";

const PrivateRate = onDemand(async () => (await import("./private-rate")).PrivateRate);

type Props = {
  option: OptionView;
  /** From 1, as people say it: "the second one". */
  position: number;
  highlight?: Highlight;
  view: View;
  onSelect(): void;
};

export function OptionCard(props: Props): ReactNode {
  const { option, position, highlight, view } = props;
  const i18n = useI18n();
  const { listing } = option;
  const isSelected = view.selected.includes(option.id);
  return (
    <article
      aria-label={i18n.t("options.card", { position, name: option.name })}
      className={classes(
        "card @container relative motion-safe:animate-arrive",
        isSelected && "border-accent ring-1 ring-accent",
      )}
    >
      {highlight && (
        <p className="absolute -top-2.5 right-4 flex rounded-full ring-1 ring-accent/25 sm:right-5">
          <Badge tone="accent">{i18n.t(`options.${highlight}`)}</Badge>
        </p>
      )}
      <div className="space-y-3 px-4 pt-4.5 pb-3 sm:px-5">
        <div className="grid grid-cols-[auto_1fr_auto] gap-x-3">
          <span className="grid size-6 place-items-center rounded-full bg-ink text-xs font-semibold text-page">
            {position}
          </span>
          <h3 className="min-w-0 text-base font-semibold wrap-break-word">
            {titleOf(listing, i18n)}
          </h3>
          <Price option={option} />
          <div className="col-span-3 row-start-3 text-sm text-muted @lg:col-span-1 @lg:col-start-2 @lg:row-start-2">
            <Subtitle listing={listing} />
          </div>
        </div>
        {listing.kind === "hotel" && listing.privateRate && <PrivateRate hotel={listing} />}
        <Facts option={option} view={view} />
        {option.byException && <ExceptionBadge />}
      </div>
      <Footer {...props} isSelected={isSelected} />
    </article>
  );
}

function Facts({
  option: { listing, partId, distanceKm },
  view,
}: Pick<Props, "option" | "view">): ReactNode {
  if (listing.kind === "car") return <CarFacts car={listing} />;
  if (listing.kind === "hotel")
    return <HotelFacts hotel={listing} partId={partId} distanceKm={distanceKm} view={view} />;
  const legs = view.itinerary.filter((entry) => entry.partId === partId);
  return (
    <div className={classes("grid gap-x-7 gap-y-3", listing.slices[1] && "@xl:grid-cols-2")}>
      {listing.slices.map((slice, position) => (
        <RouteLine
          key={slice.segments[0].departure.at}
          slice={slice}
          title={legs.find(({ leg }) => leg === position)?.title}
        />
      ))}
    </div>
  );
}

function Subtitle({ listing }: { listing: Listing }): ReactNode {
  const i18n = useI18n();
  if (listing.kind !== "hotel") return productOf(listing, i18n);
  const { stars = 0 } = listing.property;
  return (
    <p className="flex flex-wrap items-center gap-x-2">
      {stars > 0 && (
        <span role="img" aria-label={i18n.t("hotel.stars", { stars })} className="flex text-ink">
          {[1, 2, 3, 4, 5]
            .filter((star) => star <= stars)
            .map((star) => (
              <Star key={star} className="size-3 fill-current" />
            ))}
        </span>
      )}
      {productOf(listing, i18n)}
    </p>
  );
}

function Price({ option }: { option: OptionView }): ReactNode {
  const { t, format } = useI18n();
  const { total, nightly, listing } = option;
  const amount = format.money(total);
  const travelers = listing.kind === "flight" ? headCount(listing.party) : 1;
  return (
    <>
      <p className="text-right text-xl leading-6 font-semibold tracking-tight tabular-nums">
        {listing.price.hasUnknownFees ? t("price.atLeast", { amount }) : amount}
      </p>
      <p className="col-span-3 row-start-2 text-right text-xs leading-5 text-muted @lg:col-span-1 @lg:col-start-3">
        {nightly
          ? t("price.allInNightly", { nightly: format.money(nightly) })
          : t("price.allIn", { travelers })}
      </p>
    </>
  );
}

function Footer({ option, isSelected, onSelect }: Props & { isSelected: boolean }): ReactNode {
  const i18n = useI18n();
  const { t, format } = i18n;
  const { isSending } = useTurns();
  const [isOpen, setIsOpen] = useState(false);
  const { listing, supplier, verifiedAt } = option;
  const payment = paymentOf(listing, i18n);
  return (
    <div className="space-y-2.5 border-t px-4 py-2.5 sm:px-5">
      <div className="flex flex-wrap items-center gap-x-1 gap-y-2">
        <div className="min-w-0 flex-1 basis-60 space-y-0.5 text-xs text-muted">
          <p>
            <span className="font-medium text-ink">{cancellationOf(listing, i18n)}</span>
            {payment && ` · ${payment}`}
          </p>
          <PriceNotes price={listing.price} />
          <p className="flex items-center gap-1">
            <BadgeCheck className="size-3.5 text-accent" />
            {t("options.verified", {
              supplier: supplierLabel(supplier),
              time: format.time(verifiedAt),
            })}
          </p>
        </div>
        <Button
          look="muted"
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
          className="@max-md:mr-auto @max-md:-ml-3.5"
        >
          {t("options.details")}
          <ChevronDown className={classes("-ml-1 transition-transform", isOpen && "rotate-180")} />
        </Button>
        <Button look="primary" isBlocked={isSending} onClick={onSelect} className="min-w-24">
          {isSelected && <Check />}
          {t(isSelected ? "options.keep" : "options.select")}
        </Button>
      </div>
      {isOpen && <OptionDetails listing={listing} />}
    </div>
  );
}
