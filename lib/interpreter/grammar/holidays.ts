import type { Day } from "@/lib/travel/time";
import { addDays, onOrAfter } from "@/lib/travel/time";

/** The earliest day that each can fall on, and its weekday. */
const ON_WEEKDAYS: Record<string, [earliest: string, weekday: number]> = {
  king: ["01-15", 1],
  presidents: ["02-15", 1],
  mothers: ["05-08", 7],
  memorial: ["05-25", 1],
  fathers: ["06-15", 7],
  labor: ["09-01", 1],
  columbus: ["10-08", 1],
  thanksgiving: ["11-22", 4],
  black_friday: ["11-23", 5],
};

const FROM_EASTER: Record<string, number> = {
  palm_sunday: -7,
  holy_thursday: -3,
  good_friday: -2,
  easter: 0,
  easter_monday: 1,
};

const FIRST_LUNAR_YEAR = 2026;
/** A table, because `Intl`'s Chinese calendar is a day out in some years, 2027 among them. */
const LUNAR: Record<string, string[]> = {
  lunar_eve: ["02-16", "02-05", "01-25", "02-12", "02-02", "01-22", "02-10"],
  lunar_new_year: ["02-17", "02-06", "01-26", "02-13", "02-03", "01-23", "02-11"],
  qingming: ["04-05", "04-05", "04-04", "04-04", "04-05", "04-05", "04-04"],
  dragon_boat: ["06-19", "06-09", "05-28", "06-16", "06-05", "06-24", "06-12"],
  mid_autumn: ["09-25", "09-15", "10-03", "09-22", "09-12", "10-01", "09-19"],
};

/** Gauss's rule, as it runs from 1900 to 2099. */
function easterIn(year: number): Day {
  const moon = (19 * (year % 19) + 24) % 30;
  const toSunday = (2 * (year % 4) + 4 * (year % 7) + 6 * moon + 5) % 7;
  const isLate = toSunday === 6 && moon >= 28;
  return addDays(`${year}-03-22`, moon + toSunday - (isLate ? 7 : 0));
}

function holidayIn(year: number, holiday: string): Day | undefined {
  const [rule, fromEaster, lunar] = [ON_WEEKDAYS[holiday], FROM_EASTER[holiday], LUNAR[holiday]];
  if (rule) return onOrAfter(`${year}-${rule[0]}`, rule[1]);
  if (fromEaster !== undefined) return addDays(easterIn(year), fromEaster);
  const date = lunar ? lunar[year - FIRST_LUNAR_YEAR] : holiday.replace(/\b\d\b/g, "0$&");
  return date && `${year}-${date}`;
}

/** The next time that a holiday falls, on or after a day. */
export function holidayFrom(from: Day, holiday: string): Day | undefined {
  const year = Number(from.slice(0, 4));
  return [holidayIn(year, holiday), holidayIn(year + 1, holiday)].find((it) => it && it >= from);
}
