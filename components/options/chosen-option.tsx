import type { ReactNode } from "react";
import type { OptionView, PartView } from "@/lib/conversation/view/schema";
import { useI18n } from "../i18n/provider";
import { ListingLine } from "./listing-line";
import { VariantLinks } from "./option-actions";
import { sectionIdOf } from "./part-tabs";
import { PriceAndChange } from "./price-and-change";
import { productOf } from "./wording";

type Props = { part: PartView; option: OptionView; onChange(): void };

/** A list that has been chosen from, folded into its choice. */
export function ChosenOption({ part: { id, qualifier }, option, onChange }: Props): ReactNode {
  const i18n = useI18n();
  const line = { listing: option.listing, qualifier };
  return (
    <div id={sectionIdOf(id)} data-part={id} data-chosen className="card px-4 py-3 sm:px-5">
      <ListingLine {...line} aside={<PriceAndChange {...line} onChange={onChange} />}>
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-muted">
          {productOf(option.listing, i18n)}
          <VariantLinks option={option} />
        </div>
      </ListingLine>
    </div>
  );
}
