import type { ReactNode } from "react";
import { lastSegmentOf, type Slice } from "@/lib/travel/offer";
import { useI18n } from "../i18n/provider";
import { daysLaterOf, durationOf, stopsLine } from "./wording";

/** One leg of a flight, on each airport's own clock. `title` names its towns. */
export function RouteLine({ slice, title }: { slice: Slice; title?: string }): ReactNode {
  const i18n = useI18n();
  const { t, format } = i18n;
  const { departure } = slice.segments[0];
  const { arrival } = lastSegmentOf(slice);
  const operators = new Set(slice.segments.flatMap(({ operator }) => operator?.name ?? []));
  const dayShift = daysLaterOf(slice);
  return (
    <div>
      {title && <p className="text-xs font-medium">{title}</p>}
      <div className="grid grid-cols-[minmax(4.75rem,auto)_1fr_minmax(4.75rem,auto)] items-start gap-x-2">
        <p className="whitespace-nowrap">
          <span className="block font-semibold tabular-nums">{format.localTime(departure.at)}</span>
          <span className="block text-xs text-muted">
            {departure.airport} · {format.monthDay(departure.at)}
          </span>
        </p>
        <div className="text-center text-xs text-muted">
          <div className="relative flex h-5.5 items-center justify-between">
            <span className="absolute inset-x-0 border-t border-edge/50" />
            <span className="relative size-1.5 rounded-full bg-edge" />
            {slice.segments.slice(1).map((segment) => (
              <span
                key={segment.departure.at}
                className="relative size-2 rounded-full border-2 border-accent bg-surface"
              />
            ))}
            <span className="relative size-1.5 rounded-full bg-edge" />
          </div>
          {durationOf(slice, i18n)} · {stopsLine(slice, i18n)}
        </div>
        <p className="text-right whitespace-nowrap">
          <span className="block font-semibold tabular-nums">
            {format.localTime(arrival.at)}
            {dayShift !== 0 && (
              <sup aria-hidden className="ml-0.5 text-warning">
                {dayShift > 0 ? `+${dayShift}` : dayShift}
              </sup>
            )}
          </span>
          <span className="block text-xs text-muted">
            {arrival.airport}
            {dayShift !== 0 && (
              <span className="text-warning"> · {format.monthDay(arrival.at)}</span>
            )}
          </span>
        </p>
      </div>
      {operators.size > 0 && (
        <p className="text-xs text-muted">
          {t("flight.operatedBy", { name: format.list([...operators]) })}
        </p>
      )}
    </div>
  );
}
