import { ArrowRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { OptionView, PartView, View } from "@/lib/conversation/view/schema";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { CarFacts } from "./car-facts";
import { HotelFacts } from "./hotel-facts";
import { HotelPhotos } from "./hotel-photos";
import { Schedule } from "./listing-line";
import { DetailsToggle, SelectButton, VariantLinks } from "./option-actions";
import { OptionDetails } from "./option-details";
import { Notes, OptionFrame, Position, Price, Verified } from "./option-frame";
import { RouteLine } from "./route-line";
import { productOf, termsOf, titleOf } from "./wording";

type Props = {
  option: OptionView;
  part: PartView;
  view: View;
  /** Its tick box for the comparison. */
  compare: ReactNode;
};

export function OptionCard({ option, part, view, compare }: Props): ReactNode {
  const i18n = useI18n();
  const [isOpen, setIsOpen] = useState(false);
  const { listing, reasons = [], why } = option;
  // While legs are chosen one by one, a card shows only the leg in question.
  const leg = option.difference && part.variants?.leg;
  const hasLaterLeg = listing.kind === "flight" && leg !== undefined && !!listing.slices[leg + 1];
  return (
    <OptionFrame option={option} className="@container">
      <div className="grid @lg:grid-cols-[1fr_11rem]">
        <div className="flex min-w-0 flex-col gap-2 px-3.5 pt-3 @lg:px-4 @lg:pb-3">
          {reasons.length > 0 && (
            <p className="flex flex-wrap items-center gap-x-1.5 gap-y-0.5 text-xs text-muted">
              {reasons.map(({ code, label }) => (
                <Badge key={code} tone="accent">
                  {label}
                </Badge>
              ))}{" "}
              {why}
            </p>
          )}
          <Face {...{ option, part, view, leg }} />
          <p className="text-xs font-medium">{termsOf(listing, i18n)}</p>
          <Notes option={option} />
        </div>
        <div className="flex items-center justify-between gap-3 px-3.5 py-2 @lg:flex-col @lg:items-stretch @lg:justify-center @lg:border-l @lg:px-4 @lg:text-right">
          <Price option={option} />
          {hasLaterLeg ? (
            <NextLegButton option={option} />
          ) : (
            <SelectButton option={option} className="min-w-24" />
          )}
        </div>
      </div>
      <div className="flex flex-wrap items-center gap-x-4 border-t px-3.5 py-1 @lg:px-4">
        <DetailsToggle isOpen={isOpen} onToggle={() => setIsOpen(!isOpen)} />
        {!hasLaterLeg && <VariantLinks option={option} hasReturns={leg === undefined} />}
        {compare}
        <div className="py-1 @lg:ml-auto">
          <Verified option={option} />
        </div>
      </div>
      {isOpen && (
        <div className="px-3 pb-3">
          <OptionDetails listing={listing} />
        </div>
      )}
    </OptionFrame>
  );
}

function Face({ option, part, view, leg }: Omit<Props, "compare"> & { leg?: number }): ReactNode {
  const i18n = useI18n();
  const { listing, distanceKm } = option;
  const title = (
    <div className="flex items-start gap-2">
      <Position option={option} />
      <div className="flex min-w-0 flex-wrap items-baseline gap-x-2.5">
        <h3 className="min-w-0 leading-5.5 font-semibold wrap-break-word">
          {titleOf(listing, i18n)}
        </h3>
        {listing.kind !== "hotel" && (
          <p className="text-[0.8125rem] text-muted">{productOf(listing, i18n)}</p>
        )}
      </div>
    </div>
  );
  if (listing.kind === "hotel") {
    return (
      <>
        <div className="flex gap-3">
          <HotelPhotos property={listing.property} className="min-h-24 w-22 @lg:w-36" />
          <div className="min-w-0 space-y-1">
            {title}
            <HotelFacts hotel={listing} anchor={part.anchor} distanceKm={distanceKm} />
          </div>
        </div>
        <div className="flex flex-wrap items-center gap-x-3 text-[0.8125rem]">
          {productOf(listing, i18n)}
          {listing.breakfastIncluded && (
            <Badge tone="accent">{i18n.t("hotel.breakfastIncluded")}</Badge>
          )}
          <Schedule listing={listing} />
        </div>
      </>
    );
  }
  const legs = view.itinerary.filter((entry) => entry.partId === part.id);
  return (
    <>
      {title}
      {listing.kind === "car" && <CarFacts car={listing} />}
      {listing.kind === "flight" &&
        listing.slices.map(
          (slice, at) =>
            at === (leg ?? at) && (
              <RouteLine
                key={slice.segments[0].departure.at}
                slice={slice}
                title={legs.find((entry) => entry.leg === at)?.title}
              />
            ),
        )}
    </>
  );
}

function NextLegButton({ option }: Pick<Props, "option">): ReactNode {
  const { t } = useI18n();
  const { send, isSending } = useTurns();
  const action = { type: "show_variants" as const, of: "return" as const, optionIds: [option.id] };
  return (
    <Button look="primary" data-choose isBlocked={isSending} onClick={() => send({ action })}>
      {t("options.select")}
      <ArrowRight />
    </Button>
  );
}
