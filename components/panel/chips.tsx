import { X } from "lucide-react";
import { type ReactNode, type SubmitEvent, useRef, useState } from "react";
import type { ChipRef } from "@/lib/commands/action";
import type { Chip } from "@/lib/conversation/view/schema";
import { maskCardNumbers } from "@/lib/travel/card-numbers";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { qualified } from "../options/wording";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { isWhole } from "./entry-chips";

/** `qualifier` tells these from the same chips of another stay or leg. */
type Props = { chips: Chip[]; qualifier?: string };
type ChipProps = { chip: Chip; qualifier?: string };

function refOf({ id, partId, leg, filter }: Chip): ChipRef {
  return { chip: id, partId, leg, filter };
}

/** What was understood. A chip is changed in the traveler's own words, like anything else. */
export function Chips({ chips, qualifier }: Props): ReactNode {
  const [editing, setEditing] = useState<Chip | null>(null);
  const opener = useRef<HTMLElement>(null);

  function close(): void {
    setEditing(null);
    opener.current?.focus();
  }

  return (
    <div>
      <ul className="grid grid-cols-2 gap-1.5">
        {chips
          .filter((chip) => !isWhole(chip))
          .map((chip) => (
            <ChipTile
              key={chip.filter ?? chip.id}
              chip={chip}
              qualifier={qualifier}
              onEdit={(button) => {
                opener.current = button;
                setEditing(chip);
              }}
            />
          ))}
      </ul>
      {editing && (
        <ChipEditor key={editing.id} chip={editing} qualifier={qualifier} onClose={close} />
      )}
    </div>
  );
}

function ChipTile({
  chip,
  qualifier,
  onEdit,
}: ChipProps & { onEdit(button: HTMLElement): void }): ReactNode {
  const { t } = useI18n();
  const { label, value, assumed, changed } = chip;
  const words = (
    <>
      <span className="block text-xs text-muted">
        {label} {assumed && t("panel.assumed")}
      </span>{" "}
      <span className="block font-medium wrap-break-word">{value}</span>
    </>
  );
  const body = "block size-full rounded-xl px-2.5 py-1.5 text-left";
  return (
    <li
      className={classes(
        "relative rounded-xl border text-[0.8125rem] transition-colors last:odd:col-span-2 has-[button:hover]:border-accent",
        assumed && "border-dashed border-edge/60",
        changed ? "bg-accent-soft" : "bg-page",
      )}
    >
      {chip.editable ? (
        <button type="button" onClick={(event) => onEdit(event.currentTarget)} className={body}>
          <span className="sr-only">{t("panel.change")} </span>
          {words}
          {qualifier && <span className="sr-only"> ({qualifier})</span>}
        </button>
      ) : (
        <span className={body}>{words}</span>
      )}
      {chip.removable && (
        <div className="absolute top-0.5 right-0.5">
          <RemoveButton chip={chip} qualifier={qualifier} />
        </div>
      )}
    </li>
  );
}

export function RemoveButton({ chip, qualifier }: ChipProps): ReactNode {
  const i18n = useI18n();
  const { send, isSending } = useTurns();
  const name = i18n.t("panel.remove", { label: qualified(chip.label, qualifier, i18n) });
  return (
    <button
      type="button"
      aria-label={name}
      title={name}
      aria-disabled={isSending}
      onClick={() => send({ action: { type: "remove", ...refOf(chip) } })}
      className="grid size-6 shrink-0 place-items-center rounded-lg text-muted hover:bg-sunken hover:text-ink"
    >
      <X className="size-3.5" />
    </button>
  );
}

function selectAll(input: HTMLInputElement | null): void {
  input?.focus();
  input?.select();
}

function ChipEditor({ chip, qualifier, onClose }: ChipProps & { onClose(): void }): ReactNode {
  const i18n = useI18n();
  const { t } = i18n;
  const { send, isSending } = useTurns();
  const [typed, setTyped] = useState(chip.value);

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = maskCardNumbers(typed).trim();
    const isUnchanged = text === "" || text === chip.value;
    if (isUnchanged || (await send({ action: { type: "edit", ...refOf(chip), text } }))) onClose();
  }

  return (
    <form onSubmit={save} className="mt-2 space-y-2 rounded-xl bg-sunken p-3">
      <label className="block space-y-1 text-sm">
        <span className="block text-muted">{qualified(chip.label, qualifier, i18n)}</span>
        <input
          ref={selectAll}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Escape") return;
            // Or the sheet around the editor would close with it.
            event.preventDefault();
            onClose();
          }}
          className="control"
        />
      </label>
      <div className="flex justify-end gap-1">
        <Button look="muted" onClick={onClose}>
          {t("panel.cancel")}
        </Button>
        <Button type="submit" look="primary" isBlocked={isSending}>
          {t("panel.update")}
        </Button>
      </div>
    </form>
  );
}
