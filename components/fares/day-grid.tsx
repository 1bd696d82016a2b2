import { type KeyboardEvent, type ReactNode, useState } from "react";
import { decimalsOf, type Money } from "@/lib/travel/money";
import { addDays, type Day, daysBetween, weekdayOf } from "@/lib/travel/time";
import { useI18n } from "../i18n/provider";
import { classes } from "../ui/classes";

/** `label` says in full what choosing the day does. */
export type PricedDay = { day: Day; total: Money; label: string };

type Props = { title: string; days: PricedDay[]; current?: Day; onPick(day: Day): void };

const WEEK = [0, 1, 2, 3, 4, 5, 6];
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** The weeks that have a price, from Monday, so that a weekend is never split. One tab stop. */
export function DayGrid({ title, days, current, onPick }: Props): ReactNode {
  const { locale } = useI18n();
  const [focused, setFocused] = useState<Day>();
  const write = (day: Day, parts: Intl.DateTimeFormatOptions): string =>
    new Date(day).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });
  const mondays = [...new Set(days.map(({ day }) => addDays(day, 1 - weekdayOf(day))))];
  const months = [...new Set(days.map(({ day }) => write(day, { month: "long" })))];
  const lowest = Math.min(...days.map(({ total }) => total.minor));
  const tabStop = [focused, current, days[0]?.day].find((it) => days.some(({ day }) => day === it));

  function move(event: KeyboardEvent<HTMLButtonElement>, from: Day): void {
    const to = dayAfterKey(event.key, from, days);
    if (!to) return;
    event.preventDefault();
    event.currentTarget.closest("table")?.querySelector<HTMLElement>(`[data-day="${to}"]`)?.focus();
  }

  function cell(day: Day): ReactNode {
    const priced = days.find((it) => it.day === day);
    const isFirstOfMonth =
      months.length > 1 && days.find((it) => it.day.startsWith(day.slice(0, 7))) === priced;
    const date =
      priced && isFirstOfMonth
        ? write(day, { month: "short", day: "numeric" })
        : Number(day.slice(8));
    if (!priced) return <span className="block py-1 text-xs text-muted">{date}</span>;
    const isLowest = priced.total.minor === lowest;
    return (
      <button
        type="button"
        data-day={day}
        tabIndex={day === tabStop ? 0 : -1}
        aria-label={priced.label}
        aria-pressed={day === current}
        title={priced.label}
        onFocus={() => setFocused(day)}
        onKeyDown={(event) => move(event, day)}
        onClick={() => onPick(day)}
        className={classes(
          "flex min-h-11 w-full flex-col items-center rounded-lg py-1 transition-colors",
          day === current
            ? "bg-accent text-on-accent"
            : isLowest
              ? "bg-accent-soft text-accent hover:bg-line"
              : "bg-sunken hover:bg-line",
        )}
      >
        <span className="text-xs whitespace-nowrap">{date}</span>
        <span
          className={classes(
            "text-[0.6875rem] tracking-tight tabular-nums @lg:text-sm",
            isLowest ? "font-bold" : "font-medium",
          )}
        >
          {shortPrice(priced.total, locale)}
        </span>
      </button>
    );
  }

  return (
    <table className="w-full table-fixed border-separate border-spacing-0.5 text-center">
      <caption className="px-0.5 text-left text-sm font-medium">
        {title} <span className="font-normal text-muted">· {months.join(" – ")}</span>
      </caption>
      <thead>
        <tr>
          {WEEK.map((nth) => (
            <th key={nth} scope="col" className="text-xs font-normal text-muted">
              {write(addDays(mondays[0] ?? "", nth), { weekday: "short" })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {mondays.map((monday) => (
          <tr key={monday}>
            {WEEK.map((nth) => (
              <td key={nth} className="p-0 align-top">
                {cell(addDays(monday, nth))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** An arrow goes to the priced day that is nearest to where it points. */
function dayAfterKey(key: string, from: Day, priced: PricedDay[]): Day | undefined {
  const days = priced.map(({ day }) => day);
  if (key === "Home" || key === "End") return days.at(key === "Home" ? 0 : -1);
  const step = STEPS[key];
  if (!step) return undefined;
  const missBy = (day: Day): number => Math.abs(daysBetween(from, day) - step);
  const ahead = days.filter((day) => daysBetween(from, day) * step > 0);
  return ahead.sort((a, b) => missBy(a) - missBy(b))[0] ?? from;
}

/** A seventh of a phone's width holds about six characters. Rounding up never understates a fare. */
function shortPrice({ minor, currency }: Money, locale: string): string {
  const units = Math.ceil(minor / 10 ** decimalsOf(currency));
  const digits: Intl.NumberFormatOptions =
    units < 10_000
      ? { maximumFractionDigits: 0 }
      : { notation: "compact", maximumSignificantDigits: 3, roundingMode: "ceil" };
  return units.toLocaleString(locale, {
    style: "currency",
    currency,
    currencyDisplay: "narrowSymbol",
    ...digits,
  });
}
