import type { ReactNode } from "react";
import type { Listing } from "@/lib/travel/offer";
import { useI18n } from "../i18n/provider";

/** What must be said wherever a price is offered or agreed to. */
export function PriceNotes({ price }: Pick<Listing, "price">): ReactNode {
  const { t, format } = useI18n();
  const { conversion, hasUnknownFees } = price;
  return (
    <>
      {price.lines.map(
        ({ kind, amount }) =>
          (kind === "seats" || kind === "bags") && (
            <p key={kind} className="text-muted">
              {t("seatsAndBags.inPrice", { kind, amount: format.money(amount) })}
            </p>
          ),
      )}
      {conversion && (
        <p className="text-muted">
          {t("price.converted", {
            original: format.money(conversion.original),
            rate: conversion.rate,
            source: conversion.source,
            day: format.day(conversion.asOf),
          })}
        </p>
      )}
      {hasUnknownFees && <p className="text-warning">{t("terms.unknownFees")}</p>}
    </>
  );
}
