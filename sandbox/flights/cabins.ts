import { draw } from "../support/draw";
import { minorFromDollars } from "../support/money";
import { isSoldOut, markupOf, unitsSold } from "../world/market";
import type { World } from "../world/world";
import { type Cabin, FAMILIES } from "./fare-families";
import type { FareRequest } from "./fares";
import { type Flight, flightKey, lengthKm } from "./schedule";

// The seats of a flight's cabin: where they are, who may have them and what they cost.

type Layout = { firstRow: number; rows: number; sections: string[]; exitRow?: number };

const LAYOUTS: Readonly<Record<Cabin, Layout>> = {
  first: { firstRow: 1, rows: 2, sections: ["A", "F"] },
  business: { firstRow: 3, rows: 4, sections: ["AC", "DF"] },
  premium_economy: { firstRow: 7, rows: 3, sections: ["AC", "DF"] },
  economy: { firstRow: 10, rows: 16, sections: ["ABC", "DEF"], exitRow: 15 },
};

const SHARE_TAKEN = 0.5;
/** The last rows are kept empty for families, as airlines do until check-in. */
const FAMILY_ROWS = 2;

export type Seat = {
  name: string;
  row: number;
  letter: string;
  position: "window" | "middle" | "aisle";
  isExit: boolean;
  isTaken: boolean;
  priceMinor: number;
};

export type SeatRow = { number: number; isExit: boolean; sections: Seat[][] };

/** A fault on a fare's seats and bags sticks to this key. */
export const extrasKey = ({ slices }: FareRequest): string =>
  `extras|${slices.flat().map(flightKey).join()}`;

export const seatKey = (flight: Flight, name: string): string =>
  `seat|${flightKey(flight)}|${name}`;

export function rowsOf(world: World, fare: FareRequest, flight: Flight): SeatRow[] {
  const { firstRow, rows, sections, exitRow } = LAYOUTS[FAMILIES[fare.family].cabin];
  const letters = sections.join("");
  const markup = markupOf(world, extrasKey(fare));
  return Array.from({ length: rows }, (_, index) => {
    const row = firstRow + index;
    const isExit = row === exitRow;
    const seatAt = (letter: string, section: string): Seat => {
      const name = `${row}${letter}`;
      const key = seatKey(flight, name);
      const isWindow = letters.startsWith(letter) || letters.endsWith(letter);
      const isAisle = section.startsWith(letter) || section.endsWith(letter);
      const position = isWindow ? "window" : isAisle ? "aisle" : "middle";
      const wasTaken = index < rows - FAMILY_ROWS && draw(world.seed, key) < SHARE_TAKEN;
      const isGone = isSoldOut(world, key) || isSoldOut(world, extrasKey(fare));
      const dollars = dollarsFor(fare, flight, { position, isExit, isForward: index < rows / 4 });
      return {
        name,
        row,
        letter,
        position,
        isExit,
        isTaken: wasTaken || isGone || unitsSold(world, key) > 0,
        priceMinor: minorFromDollars(dollars * markup, fare.currency),
      };
    };
    return {
      number: row,
      isExit,
      sections: sections.map((section) => [...section].map((letter) => seatAt(letter, section))),
    };
  });
}

/** The cheapest fares charge for any seat, a main fare for the best, and the rest for none. */
function dollarsFor(
  { family }: FareRequest,
  flight: Flight,
  seat: Pick<Seat, "position" | "isExit"> & { isForward: boolean },
): number {
  const paysForAny = family === "BASIC" || family === "UNBRANDED";
  if (!paysForAny && family !== "MAIN") return 0;
  const plain = paysForAny ? (seat.position === "middle" ? 9 : 14) : 0;
  const premium = seat.isExit ? 38 : seat.isForward ? 17 : 0;
  return (plain + premium) * (lengthKm(flight) > 4500 ? 2 : 1);
}
