import type { ReactNode } from "react";
import type { View } from "@/lib/conversation/view/schema";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { FarePanel } from "./fare-panel";

type Airport = View["nearbyAirports"][number];

/** Each other airport with its distance, its lowest total and what that saves. */
export function NearbyAirports({ airports }: { airports: Airport[] }): ReactNode {
  const { t, format } = useI18n();
  const { send, isSending } = useTurns();

  function differenceOf({ saving }: Airport): string {
    if (!saving) return "";
    const amount = format.money({ ...saving, minor: Math.abs(saving.minor) });
    if (saving.minor === 0) return t("fares.same");
    return t(saving.minor > 0 ? "fares.saves" : "fares.costsMore", { amount });
  }

  const [best] = airports;
  const summary = best?.total
    ? [best.name, differenceOf(best) || format.money(best.total)].join(" · ")
    : t("fares.noFare");
  return (
    <FarePanel title={t("fares.airports")} summary={summary} note={t("fares.airportsNote")}>
      <ul className="divide-y px-2 @lg:px-0.5">
        {airports.map((airport) => {
          const { code, end, name, town, distanceKm, total, saving, action } = airport;
          return (
            <li key={code} className="flex items-center gap-3 py-2 text-sm">
              <span className="min-w-0 flex-1">
                <span className="block font-medium">{name}</span>
                <span className="text-muted">
                  {t("fares.distance", { distance: format.distance(distanceKm), town })}
                </span>
              </span>
              <span className="text-right tabular-nums">
                <span className={classes("block", total ? "font-semibold" : "text-muted")}>
                  {total ? format.money(total) : t("fares.noFare")}
                </span>
                <span
                  className={(saving?.minor ?? 0) > 0 ? "font-medium text-accent" : "text-muted"}
                >
                  {differenceOf(airport)}
                </span>
              </span>
              {total && (
                <Button look="soft" isBlocked={isSending} onClick={() => send({ action })}>
                  {t("fares.useAirport", { end, code })}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </FarePanel>
  );
}
