import type { ReactNode } from "react";
import type { TripSummary } from "@/lib/booking/summary";
import type { View } from "@/lib/conversation/view/schema";
import { useI18n } from "../i18n/provider";
import { onDemand } from "../ui/on-demand";
import { TripRecord } from "./trip-record";
import { Wait } from "./wait";

const BankCheck = onDemand(async () => (await import("./bank-check")).BankCheck);

export function LiveTrip({ trip, view }: { trip: TripSummary; view: View }): ReactNode {
  const { t } = useI18n();
  const { payment, nextCheckAt, steps } = trip;
  const needsBank = payment?.status === "needs_authentication";
  const running = steps.find((step) => step.status === "running");
  return (
    <div className="motion-safe:animate-arrive">
      <TripRecord trip={trip}>
        {needsBank && <BankCheck key={trip.id} payment={payment} view={view} />}
        {!needsBank && nextCheckAt && <Wait until={nextCheckAt} view={view} />}
      </TripRecord>
      <p aria-live="polite" className="sr-only">
        {running && t(`step.${running.op}`, { kind: running.kind ?? "other" })}
      </p>
    </div>
  );
}
