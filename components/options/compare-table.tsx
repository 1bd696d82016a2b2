import type { ReactNode } from "react";
import type { OptionView, PartView } from "@/lib/conversation/view/schema";
import { lastSegmentOf } from "@/lib/travel/offer";
import { useI18n } from "../i18n/provider";
import type { I18n } from "../i18n/translator";
import { classes } from "../ui/classes";
import { GuestScore } from "./hotel-facts";
import { SelectButton } from "./option-actions";
import { Notes, Position, Price } from "./option-frame";
import {
  bagsOf,
  cabinOf,
  daysLaterOf,
  distanceFrom,
  durationOf,
  productOf,
  stopsLine,
  termsOf,
  titleOf,
} from "./wording";

type Props = { options: OptionView[]; part: PartView };

/** `text` tells whether the options differ, and is what is shown unless there is a `cell`. */
type Row = { label: string; text: string; cell?: ReactNode };

/** Two or three options of one part. What they have in common is greyed, so differences stand out. */
export function CompareTable({ options, part }: Props): ReactNode {
  const i18n = useI18n();
  const columns = options.map((option) => ({ option, rows: rowsOf(option, part, i18n) }));
  return (
    <table className="w-full table-fixed text-left text-[0.8125rem] wrap-break-word [&_:is(td,th)]:px-1.5 [&_:is(td,th)]:align-top">
      <caption className="sr-only">{i18n.t("compare.title")}</caption>
      <thead>
        <tr>
          {options.map((option) => (
            <th key={option.id} scope="col" className="pb-2 text-sm font-semibold">
              <span className="flex flex-wrap items-start gap-x-2 gap-y-1">
                <Position option={option} /> {titleOf(option.listing, i18n)}
              </span>
            </th>
          ))}
        </tr>
      </thead>
      {columns[0]?.rows.map(({ label, text }, at) => {
        const isSame = columns.every(({ rows }) => rows[at]?.text === text);
        return (
          <tbody key={label} className="border-t">
            <tr>
              <th scope="rowgroup" colSpan={options.length} className="eyebrow pt-2">
                {label}
              </th>
            </tr>
            <tr className={classes("whitespace-pre-line", isSame ? "text-muted" : "font-medium")}>
              {columns.map(({ option, rows }) => (
                <td key={option.id} className="pb-2">
                  {rows[at]?.cell ?? (rows[at]?.text || "–")}
                </td>
              ))}
            </tr>
          </tbody>
        );
      })}
      <tfoot className="border-t">
        <tr>
          {options.map((option) => (
            <td key={option.id} className="py-2">
              <Price option={option} className="max-sm:[&>.text-xl]:text-base" />
              <Notes option={option} />
            </td>
          ))}
        </tr>
        <tr>
          {options.map((option) => (
            <td key={option.id}>
              <SelectButton option={option} className="w-full px-2!" />
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

function rowsOf({ listing, distanceKm }: OptionView, { anchor }: PartView, i18n: I18n): Row[] {
  const { t, format } = i18n;
  const terms = { label: t("compare.terms"), text: termsOf(listing, i18n) };
  if (listing.kind === "flight") {
    const legs = listing.slices.map((slice, at) => {
      const [{ departure }, { arrival }] = [slice.segments[0], lastSegmentOf(slice)];
      const day = daysLaterOf(slice) === 0 ? "" : ` (${format.monthDay(arrival.at)})`;
      const operators = slice.segments.flatMap(({ operator }) => operator?.name ?? []);
      const lines = [
        `${format.localTime(departure.at)} – ${format.localTime(arrival.at)}${day}`,
        `${departure.airport} → ${arrival.airport} · ${durationOf(slice, i18n)}`,
        stopsLine(slice, i18n),
        ...[...new Set(operators)].map((name) => t("flight.operatedBy", { name })),
      ];
      const label = t("compare.leg", { number: at + 1, day: format.localDay(departure.at) });
      return { label, text: lines.join("\n") };
    });
    const family = t(`flight.family.${listing.fareFamily ?? "unknown"}`);
    return [
      ...legs,
      { label: t("compare.fare"), text: `${cabinOf(listing, i18n)} · ${family}` },
      { label: t("compare.bags"), text: bagsOf(listing, i18n) },
      terms,
    ];
  }
  if (listing.kind === "car") {
    const { seats, automatic, unlimitedMileage: isUnlimited } = listing;
    const features = [
      seats !== null && t("car.seats", { seats }),
      automatic !== null && t(automatic ? "car.automatic" : "car.manual"),
      isUnlimited !== null && t(isUnlimited ? "car.unlimitedMileage" : "car.limitedMileage"),
    ];
    return [
      { label: t("compare.car"), text: productOf(listing, i18n) },
      { label: t("compare.features"), text: features.filter(Boolean).join("\n") },
      terms,
    ];
  }
  const { stars, reviews, amenities } = listing.property;
  const room = [
    productOf(listing, i18n),
    listing.breakfastIncluded && t("hotel.breakfastIncluded"),
  ];
  return [
    { label: t("compare.stars"), text: stars ? t("hotel.stars", { stars }) : "" },
    {
      label: t("compare.score"),
      text: String(reviews?.score ?? ""),
      cell: reviews && <GuestScore reviews={reviews} />,
    },
    {
      label: t("compare.location"),
      text: anchor && distanceKm !== undefined ? distanceFrom(anchor, distanceKm, i18n) : "",
    },
    { label: t("compare.room"), text: room.filter(Boolean).join("\n") },
    {
      label: t("compare.amenities"),
      text: format.list(amenities.map((it) => t(`hotel.amenity.${it}`))),
    },
    terms,
  ];
}
