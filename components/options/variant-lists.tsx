import { Check, Minus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { OptionView, PartView } from "@/lib/conversation/view/schema";
import type { Listing } from "@/lib/travel/offer";
import { useI18n } from "../i18n/provider";
import type { I18n } from "../i18n/translator";
import { classes } from "../ui/classes";
import { HotelFacts } from "./hotel-facts";
import { HotelPhotos } from "./hotel-photos";
import { Schedule } from "./listing-line";
import { DetailsToggle, SelectButton } from "./option-actions";
import { OptionDetails } from "./option-details";
import { Notes, OptionFrame, Position, Price, Verified } from "./option-frame";
import { RouteLine } from "./route-line";
import { bagsOf, cabinOf, cancellationOf, paymentOf, productOf, titleOf } from "./wording";

type Props = { options: OptionView[]; part: PartView; spotlit?: number };

/** One flight's fares side by side, or one hotel's rates side by side under each room. */
export function VariantColumns({ options, part, spotlit }: Props): ReactNode {
  const i18n = useI18n();
  const groupOf = ({ listing }: OptionView): string =>
    listing.kind === "hotel" ? productOf(listing, i18n) : "";
  return [...new Set(options.map(groupOf))].map((group) => (
    <div key={part.id + group} className="space-y-2">
      {group && <h4 className="pt-1 font-semibold">{group}</h4>}
      <ol className="grid gap-2.5 @lg:grid-cols-[repeat(auto-fit,minmax(9.5rem,1fr))]">
        {options.map(
          (option, at) =>
            groupOf(option) === group && (
              <li
                tabIndex={-1}
                data-next-step={at === 0 || undefined}
                key={option.id}
                data-spotlight={at === spotlit || undefined}
                className="flex min-w-0"
              >
                <VariantColumn option={option} />
              </li>
            ),
        )}
      </ol>
    </div>
  ));
}

/** What the variants share: the hotel, or the first `legs` of the flights. */
export function SharedFacts(props: {
  option: OptionView;
  part: PartView;
  legs?: number;
}): ReactNode {
  const i18n = useI18n();
  const { option, part, legs } = props;
  const { listing, distanceKm } = option;
  return (
    <div className="card flex gap-3 border-dashed border-edge/60 px-4 py-3 shadow-none">
      {listing.kind === "hotel" && (
        <HotelPhotos property={listing.property} className="min-h-24 w-22 @lg:w-48" />
      )}
      <div className="min-w-0 flex-1 space-y-1.5">
        <h3 className="font-semibold">{titleOf(listing, i18n)}</h3>
        {listing.kind === "hotel" && (
          <div className="space-y-1.5 text-sm">
            <HotelFacts hotel={listing} anchor={part.anchor} distanceKm={distanceKm} />
            <Schedule listing={listing} />
          </div>
        )}
        {listing.kind === "flight" &&
          listing.slices
            .slice(0, legs)
            .map((slice) => <RouteLine key={slice.segments[0].departure.at} slice={slice} />)}
      </div>
    </div>
  );
}

function VariantColumn({ option }: { option: OptionView }): ReactNode {
  const i18n = useI18n();
  const [isOpen, setIsOpen] = useState(false);
  const { listing } = option;
  return (
    <OptionFrame option={option} className="@container flex min-w-0 flex-1 flex-col gap-2 p-3.5">
      <p className="flex items-start gap-2 leading-5.5 font-semibold">
        <Position option={option} />
        {nameOfVariant(listing, i18n)}
      </p>
      <ul className="flex-1 space-y-1 text-[0.8125rem]">
        {featuresOf(listing, i18n).map(([text, isPlus]) => (
          <li key={text} className={classes("flex gap-1.5", !isPlus && "text-muted")}>
            {isPlus ? <Check className="mt-0.5 text-accent" /> : <Minus className="mt-0.5" />}
            {text}
          </li>
        ))}
      </ul>
      <Notes option={option} />
      <div className="flex flex-col justify-between gap-2 @2xs:flex-row @2xs:items-end">
        <Price option={option} />
        <SelectButton option={option} className="min-w-24" />
      </div>
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <DetailsToggle isOpen={isOpen} onToggle={() => setIsOpen(!isOpen)} />
        <Verified option={option} />
      </div>
      {isOpen && <OptionDetails listing={listing} />}
    </OptionFrame>
  );
}

function nameOfVariant(listing: Listing, { t }: I18n): string {
  if (listing.kind === "flight") return t(`flight.family.${listing.fareFamily ?? "unknown"}`);
  if (listing.kind === "hotel" && listing.breakfastIncluded) return t("results.rate.breakfast");
  return t(
    listing.terms.cancellation.kind === "free" ? "results.rate.flexible" : "results.rate.plain",
  );
}

/** Each term, and whether it is in the traveler's favour. */
function featuresOf(listing: Listing, i18n: I18n): [text: string, isPlus: boolean][] {
  const { kind } = listing.terms.cancellation;
  const cancellation = cancellationOf(listing, i18n);
  const isRefunded = kind === "free" || kind === "refundable";
  if (listing.kind === "flight") {
    return [
      [cabinOf(listing, i18n), true],
      [bagsOf(listing, i18n), !!listing.checkedBags || !!listing.extras],
      [cancellation, isRefunded],
    ];
  }
  const breakfast = listing.kind === "hotel" ? listing.breakfastIncluded : null;
  const board = breakfast === null ? "hotel.breakfastUnknown" : "hotel.noBreakfast";
  return [
    [cancellation, isRefunded],
    [i18n.t(breakfast ? "hotel.breakfastIncluded" : board), !!breakfast],
    [paymentOf(listing, i18n) ?? "", listing.price.dueNow.minor === 0],
  ];
}
