import { bestDayOf, type Intent } from "../intent";
import { type Draft, ensureHomeward, homewardSliceOf, settle } from "./draft";
import { doubtAbout } from "./set-date";
import { resolveInto } from "./set-place";

/** Gives the flight its shape: one way, a return, or several cities. */
export function applyLegs(draft: Draft, { tripType, onwardLegs }: Intent): void {
  const { flight, hotel } = draft.request;
  if (!flight) return;
  const homeward = homewardSliceOf(flight);
  if (homeward && (tripType === "one_way" || onwardLegs.length > 0)) flight.slices.pop();
  if (tripType === "one_way") {
    // The stay does not lose its end with the flight home.
    if (hotel && !hotel.nights && flight.slices.length === 1) hotel.checkOut ??= homeward?.date;
    settle(draft, { field: "flight.returnDate" });
  }
  for (const { from, to, when } of onwardLegs) {
    const slice = flight.slices.length;
    flight.slices.push({ from: flight.slices.at(-1)?.to, date: bestDayOf(when) });
    if (from) resolveInto(draft, { field: "flight.from", slice }, from);
    resolveInto(draft, { field: "flight.to", slice }, to);
    const slot = { field: "flight.departDate", slice } as const;
    settle(draft, slot, when && doubtAbout(slot, when));
  }
  const keepsHomeward = homeward && onwardLegs.length > 0 && tripType !== "one_way";
  if (keepsHomeward) ensureHomeward(flight).date ??= homeward.date;
  if (tripType === "return") ensureHomeward(flight);
}

export function applyTimes({ request: { flight } }: Draft, { times, droppedTimes }: Intent): void {
  if (!flight) return;
  const unbounded = { departAfter: undefined, departBefore: undefined, arriveBy: undefined };
  for (const { slice, bound } of droppedTimes) delete flight.slices[slice]?.[bound];
  for (const { leg, ...bounds } of times) {
    const [first] = flight.slices;
    const slices =
      leg === "both" ? flight.slices : [leg === "outbound" ? first : homewardSliceOf(flight)];
    for (const slice of slices) {
      if (!slice) continue;
      const { departAfter = "", departBefore, arriveBy } = { ...slice, ...bounds };
      // The newer wish wins where the two leave no time to fly.
      const isEmpty = [departBefore, arriveBy].some((it) => it !== undefined && it <= departAfter);
      Object.assign(slice, isEmpty ? unbounded : {}, bounds);
    }
  }
}
