import type { ReactNode } from "react";
import type { Listing } from "@/lib/travel/offer";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";
import { qualified } from "./wording";

type Props = { listing: Listing; qualifier?: string; onChange(): void };

/** The price of a choice, and the way back to its list. */
export function PriceAndChange({ listing, qualifier, onChange }: Props): ReactNode {
  const i18n = useI18n();
  const { t, format } = i18n;
  return (
    <div className="flex shrink-0 items-center gap-1">
      <p className="tabular-nums">{format.money(listing.price.total)}</p>
      <Button
        look="quiet"
        size="inline"
        aria-label={qualified(t(`options.change.${listing.kind}`), qualifier, i18n)}
        onClick={onChange}
      >
        {t("options.changeShort")}
      </Button>
    </div>
  );
}
