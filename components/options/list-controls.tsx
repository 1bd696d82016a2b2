import { ArrowDownUp, Check, ChevronDown, SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { PartView } from "@/lib/conversation/view/schema";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { classes } from "../ui/classes";

/** So many controls have a button of their own where there is room. So has any that is in use. */
const AT_HAND = 4;
const ALL = "all";

const PILL =
  "inline-flex min-h-8 max-w-full items-center gap-1.5 rounded-lg border px-2.5 text-left text-[0.8125rem] font-medium transition-colors hover:border-edge";
const lookOf = (isOn: boolean): string =>
  isOn ? "border-accent/40 bg-accent-soft text-accent" : "bg-surface";

/** The server gives each control its words, its state and the command that a tap sends. */
export function ListControls({ part }: { part: PartView }): ReactNode {
  const { t } = useI18n();
  const [open, setOpen] = useState<string | null>(null);
  const { filters } = part;
  const toggle = (id: string): void => setOpen(open === id ? null : id);
  const shown = filters.filter(({ id }) => open === ALL || id === open);
  if (part.sorts.length === 0) return null;
  return (
    <div className="space-y-2">
      <div className="flex flex-wrap gap-1.5">
        <SortMenu sorts={part.sorts} />
        {filters.length > 0 && (
          <button
            type="button"
            aria-expanded={open === ALL}
            onClick={() => toggle(ALL)}
            className={classes(PILL, lookOf(false))}
          >
            <SlidersHorizontal className="size-3.5" />
            {t("results.filters")}
          </button>
        )}
        {filters.map(({ id, label, choices }, at) => {
          const on = choices.filter(({ isOn }) => isOn).map((choice) => choice.label);
          const isIdle = on.length === 0 && id !== open;
          if (isIdle && at >= AT_HAND) return null;
          return (
            <button
              key={id}
              type="button"
              aria-expanded={id === open}
              onClick={() => toggle(id)}
              className={classes(
                PILL,
                lookOf(on.length > 0),
                isIdle && (at < 2 ? "@max-lg:hidden" : "@max-2xl:hidden"),
              )}
            >
              {on.length > 0 ? t("results.filterOn", { label, value: on.join(", ") }) : label}
              <ChevronDown className={classes("size-3.5", id === open && "rotate-180")} />
            </button>
          );
        })}
      </div>
      {shown.length > 0 && (
        <div
          className={classes(
            "card grid gap-x-6 gap-y-3 p-3.5",
            shown.length > 1 && "@xl:grid-cols-2",
          )}
        >
          {shown.map((filter) => (
            <FilterChoices key={filter.id} {...filter} />
          ))}
        </div>
      )}
    </div>
  );
}

function SortMenu({ sorts }: Pick<PartView, "sorts">): ReactNode {
  const { t } = useI18n();
  const { send } = useTurns();
  return (
    <div className="relative flex items-center">
      <ArrowDownUp className="pointer-events-none absolute left-2.5 size-3.5" />
      <select
        aria-label={t("results.sort")}
        value={sorts.findIndex(({ isOn }) => isOn)}
        onChange={({ target }) => {
          const action = sorts[target.selectedIndex]?.action;
          if (action) void send({ action });
        }}
        className={classes(
          PILL,
          lookOf(!sorts[0]?.isOn),
          "field-sizing-content cursor-pointer appearance-none pl-7.5",
        )}
      >
        {sorts.map(({ label }, at) => (
          <option key={label} value={at}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

function FilterChoices({ label, choices }: PartView["filters"][number]): ReactNode {
  const { send, isSending } = useTurns();
  return (
    <fieldset className="min-w-0">
      <legend className="eyebrow mb-1.5">{label}</legend>
      <div className="flex flex-wrap gap-1.5">
        {choices.map((choice) => (
          <button
            key={choice.label}
            type="button"
            aria-pressed={choice.isOn}
            aria-disabled={isSending}
            onClick={() => send({ action: choice.action })}
            className={classes(PILL, lookOf(choice.isOn))}
          >
            {choice.isOn && <Check className="size-3.5" />}
            {choice.label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
