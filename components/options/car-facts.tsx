import { CarFront } from "lucide-react";
import type { ReactNode } from "react";
import type { CarListing } from "@/lib/travel/offer";
import { useI18n } from "../i18n/provider";
import { Badge } from "../ui/badge";
import { Schedule } from "./listing-line";

export function CarFacts({ car }: { car: CarListing }): ReactNode {
  const { t } = useI18n();
  const { seats, automatic, unlimitedMileage, pickUp, dropOff } = car;
  return (
    <div className="flex items-center gap-3.5">
      <span className="grid size-20 shrink-0 place-items-center rounded-xl bg-accent-soft text-accent">
        <CarFront className="size-9 stroke-[1.25]" />
      </span>
      <div className="min-w-0 space-y-1 text-sm">
        <Schedule listing={car} />
        <p className="flex flex-wrap gap-1.5 pt-0.5">
          {dropOff.airport !== pickUp.airport && (
            <Badge tone="accent">
              {t("car.oneWay", { from: pickUp.airport, to: dropOff.airport })}
            </Badge>
          )}
          {seats !== null && <Badge>{t("car.seats", { seats })}</Badge>}
          {automatic !== null && <Badge>{t(automatic ? "car.automatic" : "car.manual")}</Badge>}
          {unlimitedMileage !== null && (
            <Badge>{t(unlimitedMileage ? "car.unlimitedMileage" : "car.limitedMileage")}</Badge>
          )}
        </p>
      </div>
    </div>
  );
}
