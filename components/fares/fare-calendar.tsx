import type { ReactNode } from "react";
import type { View } from "@/lib/conversation/view/schema";
import type { Day } from "@/lib/travel/time";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { DayGrid, type PricedDay } from "./day-grid";
import { FarePanel } from "./fare-panel";

type Fare = View["fareCalendar"][number];

/** The lowest total for each day of departure, and for each return that goes with the trip's own. */
export function FareCalendar({ view }: { view: View }): ReactNode {
  const { t, format } = useI18n();
  const { send, isSending } = useTurns();
  const { fareCalendar, isCalendarSampled, request } = view;
  const { departDate, returnDate } = request.flight ?? {};
  const cheapestFirst = fareCalendar.toSorted((a, b) => a.total.minor - b.total.minor);
  const departures = fareCalendar.filter(
    (fare) => fare === cheapestFirst.find((it) => it.departDate === fare.departDate),
  );
  const returns = fareCalendar.filter((fare) => fare.departDate === departDate);
  const [lowest] = cheapestFirst;
  if (!lowest) return null;

  const daysOf = (fare: Fare): string =>
    fare.returnDate
      ? format.dayRange(fare.departDate, fare.returnDate)
      : format.day(fare.departDate);

  function grid(
    title: string,
    fares: Fare[],
    end: "departDate" | "returnDate",
    current?: Day,
  ): ReactNode {
    const days = fares.map((fare): PricedDay => {
      const facts = { days: daysOf(fare), price: format.money(fare.total) };
      const label = t(fare === lowest ? "fares.lowestDay" : "fares.day", facts);
      return { day: fare[end] ?? fare.departDate, total: fare.total, label };
    });
    function pick(day: Day): void {
      const fare = fares.find((it) => it[end] === day);
      if (!fare || isSending || day === current) return;
      const { total, ...chosen } = fare;
      void send({ action: { type: "pick_days", ...chosen } });
    }
    return <DayGrid {...{ title, days, current }} onPick={pick} />;
  }

  return (
    <FarePanel
      title={t("fares.calendar")}
      summary={t("fares.lowest", { days: daysOf(lowest), price: format.money(lowest.total) })}
      note={t(isCalendarSampled ? "fares.sampleNote" : "fares.note")}
    >
      {departures.length > 1 && grid(t("fares.depart"), departures, "departDate", departDate)}
      {returns.length > 1 && grid(t("fares.return"), returns, "returnDate", returnDate)}
    </FarePanel>
  );
}
