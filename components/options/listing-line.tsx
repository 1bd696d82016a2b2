import type { ReactNode } from "react";
import type { Listing } from "@/lib/travel/offer";
import { ExtrasLine } from "../extras/extras-lines";
import { useI18n } from "../i18n/provider";
import { classes } from "../ui/classes";
import { IconTile } from "../ui/icon-tile";
import { isMultiCity, KIND_ICONS, scheduleOf, titleOf } from "./wording";

type Props = {
  listing: Listing;
  /** Above the title, such as the town of one stay among several. */
  qualifier?: string;
  /** Beside the title. The price, unless something else is given. */
  aside?: ReactNode;
  /** In place of the brief one. */
  schedule?: ReactNode;
  children?: ReactNode;
};

/** A flight or a stay in brief, wherever it appears once it has been chosen. */
export function ListingLine({ listing, qualifier, aside, schedule, children }: Props): ReactNode {
  const i18n = useI18n();

  return (
    <div className="flex min-w-0 flex-1 gap-3">
      <IconTile icon={KIND_ICONS[listing.kind]} />
      <div className="min-w-0 flex-1 text-sm">
        {qualifier && <p className="eyebrow">{qualifier}</p>}
        <div className="flex items-start justify-between gap-3 font-semibold">
          <p className="min-w-0 wrap-break-word">{titleOf(listing, i18n)}</p>
          {aside ?? <p className="tabular-nums">{i18n.format.money(listing.price.total)}</p>}
        </div>
        {schedule ?? <Schedule listing={listing} />}
        <ExtrasLine listing={listing} />
        {children}
      </div>
    </div>
  );
}

export function Schedule({ listing }: { listing: Listing }): ReactNode {
  const i18n = useI18n();
  const isStacked = listing.kind === "flight" && isMultiCity(listing);
  return (
    <p className={classes("flex flex-wrap gap-x-3 text-muted", isStacked && "flex-col")}>
      {scheduleOf(listing, i18n).map((line) => (
        <span key={line}>{line} </span>
      ))}
    </p>
  );
}
