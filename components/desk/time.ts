const MINUTES_IN = { hour: 60, day: 24 * 60 };

/** "4 min", "3 h 20 min", "2 days". */
export function spanBetween(from: string, to: string): string {
  const minutes = Math.floor(Math.abs(Date.parse(to) - Date.parse(from)) / 60_000);
  if (minutes < 1) return "under a minute";
  if (minutes < MINUTES_IN.hour) return `${minutes} min`;
  if (minutes >= 2 * MINUTES_IN.day) return `${Math.floor(minutes / MINUTES_IN.day)} days`;
  const rest = minutes % MINUTES_IN.hour;
  return `${Math.floor(minutes / MINUTES_IN.hour)} h${rest > 0 ? ` ${rest} min` : ""}`;
}
