import { ChevronDown, Route } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Chip, ItineraryEntry, View } from "@/lib/conversation/view/schema";
import { useI18n } from "../i18n/provider";
import { daysOfEntry, KIND_ICONS, qualified } from "../options/wording";
import { classes } from "../ui/classes";
import { Chips, RemoveButton } from "./chips";
import { chipsOfEntry, isWhole } from "./entry-chips";
import { EntryChoice } from "./entry-choice";

type Props = { view: View; chips: Chip[] };

/** The trip in travel order. A long one folds each entry's chips away, so that it reads at a glance. */
export function Itinerary({ view, chips }: Props): ReactNode {
  const { t } = useI18n();
  const { itinerary } = view;
  const isLong = itinerary.some(({ qualifier }) => qualifier);
  const legCount = (partId?: string): number =>
    itinerary.filter((one) => one.partId === partId).length;
  return (
    <ol aria-label={t("panel.itinerary")}>
      {itinerary.map((entry) => (
        <Entry
          // Legs are known by their place, so an open editor must not outlive a change in their number.
          key={
            entry.partId
              ? `${entry.partId} ${entry.leg}/${legCount(entry.partId)}`
              : `${entry.title} ${entry.start}`
          }
          entry={entry}
          chips={chipsOfEntry(chips, entry)}
          view={view}
          isFoldable={isLong}
        />
      ))}
    </ol>
  );
}

function Entry({
  entry,
  chips,
  view,
  isFoldable,
}: Props & { entry: ItineraryEntry; isFoldable: boolean }): ReactNode {
  const i18n = useI18n();
  const { t } = i18n;
  const [isUnfolded, setIsUnfolded] = useState(false);
  const { kind, leg, qualifier } = entry;
  const isOverland = kind === "overland";
  const Icon = isOverland ? Route : KIND_ICONS[kind];
  const label = t(`panel.group.${leg === undefined ? kind : "leg"}`);
  const name = qualified(label, qualifier, i18n);
  const whole = chips.find(isWhole);
  return (
    <li aria-label={name} className="group/entry relative flex gap-2.5 pb-4 text-sm last:pb-0">
      <span className="absolute top-7 bottom-0 left-3.5 border-l group-last/entry:hidden" />
      <span
        className={classes(
          "grid size-7 shrink-0 place-items-center rounded-full",
          isOverland ? "border border-dashed border-edge text-muted" : "bg-accent-soft text-accent",
        )}
      >
        <Icon />
      </span>
      <div className="min-w-0 flex-1 space-y-1.5">
        <div className="flex items-start gap-1">
          <div className="min-w-0 flex-1">
            <h3 className={classes("wrap-break-word", isOverland ? "text-muted" : "font-semibold")}>
              {entry.title ?? name}
            </h3>
            <p className="text-xs text-muted">
              {[
                daysOfEntry(entry, i18n),
                isOverland && t(hasCarOn(entry.start, view) ? "panel.byCar" : "panel.overland"),
              ]
                .filter(Boolean)
                .join(" · ")}
            </p>
          </div>
          {isFoldable && !isOverland && (
            <button
              type="button"
              aria-label={t("panel.editOne", { name })}
              aria-expanded={isUnfolded}
              onClick={() => setIsUnfolded(!isUnfolded)}
              className="flex h-6 shrink-0 items-center gap-0.5 rounded-lg pr-1 pl-1.5 text-xs font-medium text-accent hover:bg-accent-soft"
            >
              {t("panel.edit")}
              <ChevronDown
                className={classes("size-3.5 transition-transform", isUnfolded && "rotate-180")}
              />
            </button>
          )}
          {whole?.removable && <RemoveButton chip={whole} qualifier={qualifier} />}
        </div>
        <EntryChoice entry={entry} view={view} />
        {!isOverland && (isUnfolded || !isFoldable) && (
          <Chips chips={chips} qualifier={qualifier} />
        )}
      </div>
    </li>
  );
}

function hasCarOn(day: string | undefined, { itinerary }: View): boolean {
  return itinerary.some(
    ({ kind, start, end }) => kind === "car" && day && start && end && start <= day && day <= end,
  );
}
