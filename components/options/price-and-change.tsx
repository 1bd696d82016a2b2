import type { ReactNode } from "react";
import type { Listing } from "@/lib/travel/offer";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";

type Props = { listing: Listing; onChange(): void };

/** The price of a choice, and the way back to its list. */
export function PriceAndChange({ listing, onChange }: Props): ReactNode {
  const { t, format } = useI18n();
  return (
    <div className="flex shrink-0 items-center gap-1">
      <p className="tabular-nums">{format.money(listing.price.total)}</p>
      <Button
        look="quiet"
        size="inline"
        aria-label={t(`options.change.${listing.kind}`)}
        onClick={onChange}
      >
        {t("options.changeShort")}
      </Button>
    </div>
  );
}
