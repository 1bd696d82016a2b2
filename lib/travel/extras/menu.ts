import { z } from "zod";
import {
  bagExtraSchema,
  type Extra,
  type SeatExtra,
  saleSchema,
  seatPositionSchema,
} from "../extra";

// What can be added to one fare. The schemas are for storing it, and leave the handles behind.

export const seatSchema = z.object({
  name: z.string(),
  position: seatPositionSchema,
  hasLegroom: z.literal(true).optional(),
  /** Only an able adult may sit there, so it is never picked unasked. */
  isExit: z.literal(true).optional(),
  /** Why a seat that is empty is not on offer: the policy, or a fee that we cannot collect. */
  barred: z.enum(["policy", "supplier"]).optional(),
});

/** A cabin from front to back. Aisles divide a row's sections, and null is a gap. */
export function seatMapSchemaOf<Seat extends z.ZodType>(seat: Seat) {
  return z.object({
    segment: z.number().int(),
    rows: z.array(z.array(z.array(seat.nullable()))),
  });
}

export const menuSchema = z.object({
  /** A seat's `sales` are by place in the party. Null is a traveler who cannot have it. */
  seatMaps: z.array(seatMapSchemaOf(seatSchema.extend({ sales: z.array(saleSchema.nullable()) }))),
  bags: z.array(bagExtraSchema),
});

export type Sale = Pick<Extra, "total" | "original" | "handle">;
export type Seat = z.infer<typeof seatSchema> & { sales: (Sale | null)[] };
export type SeatMap = { segment: number; rows: (Seat | null)[][][] };
export type Menu = { seatMaps: SeatMap[]; bags: Extract<Extra, { type: "bag" }>[] };

export const EMPTY_MENU: Menu = { seatMaps: [], bags: [] };

export function seatsOn({ rows }: SeatMap): Seat[] {
  return rows.flat(2).filter((seat) => seat !== null);
}

export function seatFor(seat: Seat, segment: number, traveler: number): SeatExtra | undefined {
  const { name, position, sales } = seat;
  const sale = sales[traveler];
  return sale ? { type: "seat", traveler, segment, seat: name, position, ...sale } : undefined;
}

/** Everything on sale: each traveler's first bag, then the further ones, then the seats. */
export function extrasOn({ seatMaps, bags }: Menu): Extra[] {
  const seats = seatMaps.flatMap((map) =>
    seatsOn(map).flatMap((seat) =>
      seat.sales.flatMap((_, traveler) => seatFor(seat, map.segment, traveler) ?? []),
    ),
  );
  return [...bags.toSorted((a, b) => a.number - b.number), ...seats];
}

export function mapSeats<T>(
  seatMaps: SeatMap[],
  change: (seat: Seat, segment: number) => T,
): { segment: number; rows: (T | null)[][][] }[] {
  return seatMaps.map(({ segment, rows }) => ({
    segment,
    rows: rows.map((row) => row.map((section) => section.map((it) => it && change(it, segment)))),
  }));
}
