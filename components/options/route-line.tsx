import type { ReactNode } from "react";
import { lastSegmentOf, type Slice, stopsOf } from "@/lib/travel/offer";
import { daysBetween, localDayOf, minutesBetween } from "@/lib/travel/time";
import { useI18n } from "../i18n/provider";

/** One leg of a flight, on each airport's own clock. `title` names its towns. */
export function RouteLine({ slice, title }: { slice: Slice; title?: string }): ReactNode {
  const { t, format } = useI18n();
  const { departure } = slice.segments[0];
  const { arrival } = lastSegmentOf(slice);
  const stops = slice.segments.slice(1).map((segment) => segment.departure.airport);
  const onTheWay = stopsOf(slice) - stops.length;
  const stopNotes = [
    (stops.length > 0 || onTheWay === 0) &&
      t("flight.stops", { count: stops.length, airports: stops.join(", ") }),
    onTheWay > 0 && t("flight.stopsOnTheWay", { count: onTheWay }),
  ].filter(Boolean);
  const operators = new Set(slice.segments.flatMap(({ operator }) => operator?.name ?? []));
  const dayShift = daysBetween(localDayOf(departure.at), localDayOf(arrival.at));
  return (
    <div>
      <p className="text-xs font-medium text-muted">
        {title && <span className="text-ink">{title} · </span>}
        {format.localDay(departure.at)}
      </p>
      <div className="mt-0.5 grid grid-cols-[auto_1fr_auto] items-start gap-x-3">
        <p className="whitespace-nowrap">
          <span className="block font-semibold tabular-nums">{format.localTime(departure.at)}</span>
          <span className="block text-xs text-muted">{departure.airport}</span>
        </p>
        <div className="text-center text-xs text-muted">
          <div className="relative flex h-5.5 items-center justify-between">
            <span className="absolute inset-x-0 border-t border-edge/50" />
            <span className="relative size-1.5 rounded-full bg-edge" />
            {stops.map((airport) => (
              <span
                key={airport}
                className="relative size-2 rounded-full border-2 border-accent bg-surface"
              />
            ))}
            <span className="relative size-1.5 rounded-full bg-edge" />
          </div>
          {format.minutes(minutesBetween(departure.at, arrival.at))} · {stopNotes.join(" · ")}
        </div>
        <p className="text-right whitespace-nowrap">
          <span className="block font-semibold tabular-nums">
            {format.localTime(arrival.at)}
            {dayShift !== 0 && (
              <sup className="ml-0.5 text-warning" title={format.localDay(arrival.at)}>
                <span aria-hidden>{dayShift > 0 ? `+${dayShift}` : dayShift}</span>
                <span className="sr-only">{format.localDay(arrival.at)}</span>
              </sup>
            )}
          </span>
          <span className="block text-xs text-muted">{arrival.airport}</span>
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
