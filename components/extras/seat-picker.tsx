import { type ReactNode, useState } from "react";
import type { View } from "@/lib/conversation/view/schema";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import type { Picking } from "./bag-counters";
import { SEAT_LOOKS, SeatGrid, type SeatState } from "./seat-grid";

type Props = Picking & {
  map: View["seatMaps"][number] | undefined;
  route: string;
  onPickForUs(): void;
};

/** One flight's seats. After each pick it moves on to the next traveler who has none. */
export function SeatPicker({
  map,
  route,
  onSale,
  picked,
  names,
  onChange,
  onPickForUs,
}: Props): ReactNode {
  const { t } = useI18n();
  const seatsAmong = (extras: Picking["picked"]) =>
    extras.filter((it) => it.type === "seat").filter(({ segment }) => segment === map?.segment);
  const [offered, taken] = [seatsAmong(onSale), seatsAmong(picked)];
  const seatOf = (place: number): string | undefined =>
    taken.find(({ traveler }) => traveler === place)?.seat;
  const [active, setActive] = useState(() =>
    Math.max(
      0,
      names.findIndex((_, place) => !seatOf(place)),
    ),
  );
  if (!map) return <p className="px-5 py-8 text-sm text-muted">{t("seatsAndBags.noMap")}</p>;

  const saleOf = (name: string) => offered.find((it) => it.seat === name && it.traveler === active);
  function stateOf(name: string): SeatState {
    const holder = taken.find(({ seat }) => seat === name);
    if (!holder) return { total: saleOf(name)?.total };
    return { total: holder.total, holder: names[holder.traveler] };
  }
  function toggle(name: string): void {
    const [holder, sale] = [taken.find(({ seat }) => seat === name), saleOf(name)];
    if (holder) {
      onChange(picked.filter((extra) => extra !== holder));
      setActive(holder.traveler);
    } else if (sale) {
      const replaced = taken.find(({ traveler }) => traveler === active);
      onChange([...picked.filter((extra) => extra !== replaced), sale]);
      const next = names.findIndex((_, place) => place !== active && !seatOf(place));
      if (next >= 0) setActive(next);
    }
  }
  const barred = map.rows.flat(2).find((seat) => seat?.barred)?.barred;

  return (
    <>
      {names.length > 1 && (
        <fieldset
          aria-label={t("seatsAndBags.choosingFor")}
          className="flex min-w-0 shrink-0 gap-1.5 overflow-x-auto px-4 py-2"
        >
          {names.map((name, place) => (
            <button
              key={name + place.toString()}
              type="button"
              aria-pressed={place === active}
              onClick={() => setActive(place)}
              className="min-w-16 flex-1 shrink-0 rounded-xl border px-1.5 py-1 text-xs whitespace-nowrap aria-pressed:border-accent aria-pressed:bg-accent-soft"
            >
              <span className="block text-muted">{name}</span>
              <span className="block text-sm font-semibold tabular-nums">
                {seatOf(place) ?? "–"}
              </span>
            </button>
          ))}
        </fieldset>
      )}
      <div className="min-h-0 flex-1 space-y-3 overflow-auto bg-sunken px-3 py-3">
        <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2 text-xs text-muted">
          <ul className="flex flex-wrap gap-x-3">
            {(["available", "yours", "unavailable"] as const).map((look) => (
              <li key={look} className="flex items-center gap-1">
                <span className={classes("size-3 rounded-sm border", SEAT_LOOKS[look])} />
                {t(`seatsAndBags.${look}`)}
              </li>
            ))}
          </ul>
          {offered.length > 0 && (
            <Button onClick={onPickForUs}>
              {t("seatsAndBags.pickForUs", { count: names.length })}
            </Button>
          )}
        </div>
        {barred && (
          <p className="text-xs text-muted">{t("seatsAndBags.barred", { why: barred })}</p>
        )}
        <SeatGrid
          rows={map.rows}
          label={t("seatsAndBags.map", { route })}
          stateOf={stateOf}
          onToggle={toggle}
        />
      </div>
    </>
  );
}
