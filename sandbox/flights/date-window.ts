import { sortBy, uniqueBy } from "../support/lists";
import type { World } from "../world/world";
import type { Fare } from "./fares";
import { cheapestFirst, type FlightSearch, fareFinder, serve } from "./shop";
import { type Slice, sliceFlaw } from "./slices";

/**
 * The fares on sale on any of each slice's `days`, cheapest first. With `isSpread` every choice of
 * days gets its share of the limit, the lowest of each fare family first.
 */
export function searchWindow(
  world: World,
  search: FlightSearch,
  days: string[][],
  isSpread: boolean,
): Fare[] {
  const choices = search.slices.reduce<Slice[][]>(
    (earlier, slice, at) =>
      earlier.flatMap((slices) => (days[at] ?? []).map((date) => [...slices, { ...slice, date }])),
    [[]],
  );
  const faresOn = fareFinder(world, search);
  const byChoice = choices
    .filter((slices) => !sliceFlaw(slices, world.nowMs()))
    .map((slices) => faresOn(slices.map(({ date }) => date)));
  const inTurn = isSpread ? takingTurns(byChoice) : cheapestFirst(byChoice.flat());
  return serve(world, cheapestFirst(inTurn.slice(0, search.limit)));
}

function takingTurns(byChoice: Fare[][]): Fare[] {
  const ranked = byChoice.flatMap((fares) =>
    [...new Set([...uniqueBy(fares, ({ family }) => family), ...fares])].map((fare, rank) => ({
      fare,
      rank,
    })),
  );
  return sortBy(ranked, ({ rank }) => rank).map(({ fare }) => fare);
}
