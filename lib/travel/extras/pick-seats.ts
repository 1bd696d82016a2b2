import type { SeatExtra, SeatPosition } from "../extra";
import { type Party, seatedCount } from "../party";
import { type Seat, type SeatMap, seatFor } from "./menu";

// Finds the party's seats on one flight: together first, then as wished, then cheapest.

export type SeatWish = { position?: SeatPosition; hasLegroom?: boolean };

export type Seating = {
  seats: SeatExtra[];
  /** Side by side in one row, in rows one behind the other, or neither. */
  closeness: "one_row" | "next_rows" | "apart";
  isAsWished: boolean;
};

const CLOSENESS: Seating["closeness"][] = ["one_row", "next_rows", "apart"];

/** Some seats that would take the party, in runs of neighbours. */
type Block = { runs: Seat[][]; closeness: Seating["closeness"]; splits: number };

/** Undefined where the map cannot seat everyone, or would leave a child with no adult beside. */
export function pickSeats(map: SeatMap, party: Party, wish: SeatWish): Seating | undefined {
  const isOpen = (seat: Seat | null): seat is Seat =>
    !!seat?.sales.some(Boolean) && (!seat.isExit || !!wish.hasLegroom);
  const count = seatedCount(party);
  const ranked = blocksOf(map, count, isOpen).flatMap((block, order) => {
    const seats = assign(block, map.segment, party, wish);
    if (!seats) return [];
    const misses = missesOf(block.runs.flat(), wish);
    const cost = seats.reduce((total, { total: { minor } }) => total + minor, 0);
    const rank = [CLOSENESS.indexOf(block.closeness), misses, block.splits, cost, order];
    return { seating: { seats, closeness: block.closeness, isAsWished: misses === 0 }, rank };
  });
  const [best] = ranked.sort(
    (a, b) => a.rank.map((value, at) => value - (b.rank[at] ?? 0)).find(Boolean) ?? 0,
  );
  return best?.seating;
}

/** One traveler can have the aisle or the window. Legroom is for all. */
function missesOf(seats: Seat[], { position, hasLegroom }: SeatWish): number {
  return (
    Number(!!position && seats.every((seat) => seat.position !== position)) +
    Number(!!hasLegroom && seats.some((seat) => !seat.hasLegroom))
  );
}

function blocksOf(
  map: SeatMap,
  count: number,
  isOpen: (seat: Seat | null) => seat is Seat,
): Block[] {
  const runsIn = (row: (Seat | null)[][], length: number): Seat[][] => {
    const cells = row.flat();
    return cells
      .map((_, at) => cells.slice(at, at + length).filter(isOpen))
      .filter((run) => run.length === length);
  };
  const aislesIn = (row: (Seat | null)[][], run: Seat[]): number =>
    row.filter((section) => run.some((seat) => section.includes(seat))).length - 1;

  const inOneRow = map.rows.flatMap((row) =>
    runsIn(row, count).map(
      (run): Block => ({ runs: [run], closeness: "one_row", splits: aislesIn(row, run) }),
    ),
  );
  const inTwoRows = map.rows.flatMap((row, at) =>
    Array.from({ length: count - 1 }, (_, less) => less + 1).flatMap((inFront) =>
      runsIn(row, inFront).flatMap((front) =>
        runsIn(map.rows[at + 1] ?? [], count - inFront).map((back): Block => {
          const isBehind = front.some(({ name }) =>
            back.some((it) => it.name.at(-1) === name.at(-1)),
          );
          const splits = Number(!isBehind) + Number(Math.min(inFront, count - inFront) === 1);
          return { runs: [front, back], closeness: "next_rows", splits };
        }),
      ),
    ),
  );
  const open = map.rows.flat(2).filter(isOpen);
  const scattered = open.flatMap((_, at): Block[] => {
    const runs = open.slice(at, at + count).map((seat) => [seat]);
    return runs.length === count ? [{ runs, closeness: "apart", splits: 0 }] : [];
  });
  return [inOneRow, inTwoRows, scattered].flat();
}

/** The first traveler has the wished seat, and each run of seats gets an adult before any child. */
function assign(
  { runs }: Block,
  segment: number,
  party: Party,
  { position }: SeatWish,
): SeatExtra[] | undefined {
  if (party.childAges.length > 0 && runs.length > party.adults) return undefined;
  const isWished = (seat: Seat): boolean => seat.position === position;
  const wishedFirst = runs
    .map((run) => run.toSorted((a, b) => Number(isWished(b)) - Number(isWished(a))))
    .sort((a, b) => Number(b.some(isWished)) - Number(a.some(isWished)));
  // From each run's two ends inward, so that children sit between their adults.
  const heads = wishedFirst.flatMap((run) => run.slice(0, 1));
  const rest = wishedFirst.flatMap((run) => run.slice(1).reverse());
  const seats = [...heads, ...rest].map((seat, traveler) => seatFor(seat, segment, traveler));
  return seats.every((seat) => seat !== undefined) ? seats : undefined;
}
