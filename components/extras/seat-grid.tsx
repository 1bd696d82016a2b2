import { Fragment, type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import type { View } from "@/lib/conversation/view/schema";
import type { Money } from "@/lib/travel/money";
import { useI18n } from "../i18n/provider";
import { classes } from "../ui/classes";

type Rows = View["seatMaps"][number]["rows"];
type Seat = NonNullable<Rows[number][number][number]>;

/** With no `total` the seat cannot be had. */
export type SeatState = { total?: Money; holder?: string };

export const SEAT_LOOKS = {
  available: "border-edge bg-surface text-ink",
  yours: "border-accent bg-accent text-on-accent",
  unavailable: "border-transparent bg-line text-muted",
};

const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

type Props = {
  rows: Rows;
  label: string;
  stateOf(name: string): SeatState;
  onToggle(name: string): void;
};

/** A cabin that is one tab stop. The arrow keys move among its seats, over aisles and gaps. */
export function SeatGrid({ rows, label, stateOf, onToggle }: Props): ReactNode {
  const { t } = useI18n();
  const table = useRef<HTMLTableElement>(null);
  const cells = rows.map((row) => row.flat());
  const [current, setCurrent] = useState(() => {
    const names = cells.flat().flatMap((seat) => seat?.name ?? []);
    return (
      names.find((it) => stateOf(it).holder) ?? names.find((it) => stateOf(it).total) ?? names[0]
    );
  });

  function move(event: KeyboardEvent): void {
    const [down, right] = MOVES[event.key] ?? [];
    if (down === undefined || right === undefined) return;
    event.preventDefault();
    let row = cells.findIndex((seats) => seats.some((seat) => seat?.name === current));
    let column = cells[row]?.findIndex((seat) => seat?.name === current) ?? 0;
    do [row, column] = [row + down, column + right];
    while (cells[row]?.[column] === null);
    const name = cells[row]?.[column]?.name;
    if (name) table.current?.querySelector<HTMLElement>(`[value="${CSS.escape(name)}"]`)?.focus();
  }

  const widest = rows.reduce((most, row) =>
    row.flat().filter(Boolean).length > most.flat().filter(Boolean).length ? row : most,
  );
  return (
    <table
      ref={table}
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid pattern is built on a table
      role="grid"
      aria-label={label}
      onKeyDown={move}
      className="mx-auto border-separate border-spacing-0.5 text-center text-xs"
    >
      <thead aria-hidden className="text-muted">
        <tr>
          <Sections row={widest} aisle="" cell={(seat) => seat.name.replace(/\d+/, "")} />
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const first = row.flat().find(Boolean);
          return (
            <Fragment key={first?.name}>
              {first?.isExit && (
                <tr>
                  <td
                    colSpan={row.flat().length + row.length - 1}
                    className="max-w-0 pt-2 pb-1 text-muted"
                  >
                    {t("seatsAndBags.exit")}
                  </td>
                </tr>
              )}
              <tr>
                <Sections
                  row={row}
                  aisle={first?.name.replace(/\D+/, "") ?? ""}
                  cell={(seat) => (
                    <SeatButton
                      seat={seat}
                      state={stateOf(seat.name)}
                      isCurrent={seat.name === current}
                      onFocus={() => setCurrent(seat.name)}
                      onToggle={() => onToggle(seat.name)}
                    />
                  )}
                />
              </tr>
            </Fragment>
          );
        })}
      </tbody>
    </table>
  );
}

type SectionsProps = { row: Rows[number]; aisle: string; cell(seat: Seat): ReactNode };

function Sections({ row, aisle, cell }: SectionsProps): ReactNode {
  const columns = row.flatMap((section, at) => (at > 0 ? [undefined, ...section] : section));
  return columns.map((seat, column) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a cabin's columns never move
    <td key={column} className={classes("p-0", !seat && "min-w-6 text-muted tabular-nums")}>
      {seat === undefined ? aisle : seat && cell(seat)}
    </td>
  ));
}

type SeatProps = {
  seat: Seat;
  state: SeatState;
  isCurrent: boolean;
  onFocus(): void;
  onToggle(): void;
};

function SeatButton({
  seat,
  state: { total, holder },
  isCurrent,
  onFocus,
  onToggle,
}: SeatProps): ReactNode {
  const { t, format } = useI18n();
  const price = total && (total.minor > 0 ? format.money(total) : t("seatsAndBags.free"));
  const facts = [
    seat.name,
    t("seatsAndBags.position", { position: seat.position }),
    seat.hasLegroom && t("seatsAndBags.legroom"),
    price ?? t("seatsAndBags.unavailable"),
    holder,
  ];
  const label = facts.filter(Boolean).join(", ");
  return (
    <button
      type="button"
      value={seat.name}
      tabIndex={isCurrent ? 0 : -1}
      aria-label={label}
      title={label}
      aria-pressed={!!holder}
      aria-disabled={!total || undefined}
      onFocus={onFocus}
      onClick={onToggle}
      className={classes(
        "block size-11 overflow-hidden rounded-t-xl rounded-b-md border text-[0.6875rem] font-medium tabular-nums aria-disabled:cursor-default",
        SEAT_LOOKS[holder ? "yours" : total ? "available" : "unavailable"],
        total && !holder && "hover:bg-accent-soft",
      )}
    >
      {holder ? seat.name : price}
    </button>
  );
}
