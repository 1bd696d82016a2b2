import { Handshake, Users } from "lucide-react";
import type { ReactNode } from "react";
import { subtract } from "@/lib/travel/money";
import type { HotelListing } from "@/lib/travel/offer";
import { useI18n } from "../i18n/provider";
import { Badge } from "../ui/badge";

/** Marks a rate that the public cannot book. */
export function PrivateRate({ hotel: { privateRate, price } }: { hotel: HotelListing }): ReactNode {
  const { t, format } = useI18n();
  if (!privateRate) return null;
  const Icon = privateRate.kind === "group" ? Users : Handshake;
  return (
    <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm">
      <Badge tone="accent">
        <Icon className="size-3.5" />
        {t(`privateRate.${privateRate.kind}`)}
      </Badge>{" "}
      {privateRate.kind === "group" &&
        t("privateRate.quote", {
          saving: format.money(subtract(privateRate.publicTotal, price.total)),
          usual: format.money(privateRate.publicTotal),
          until: format.deadline(privateRate.expiresAt),
        })}
    </p>
  );
}
