import { X } from "lucide-react";
import { type ReactNode, type SubmitEvent, useRef, useState } from "react";
import type { Chip } from "@/lib/conversation/view/schema";
import { maskCardNumbers } from "@/lib/travel/card-numbers";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";

type Props = { title: string; chips: Chip[]; isLocked: boolean };

/** What was understood. A chip is changed in the traveler's own words, like anything else. */
export function Chips({ title, chips: given, isLocked }: Props): ReactNode {
  const [editing, setEditing] = useState<Chip | null>(null);
  const opener = useRef<HTMLElement>(null);

  const chips = isLocked
    ? given.map((chip) => ({ ...chip, editable: false, removable: false }))
    : given;
  // The chip that stands for the whole group is its heading, and needs only a way to drop it.
  const whole = chips.find(({ id, group }) => id === group);

  function close(): void {
    setEditing(null);
    opener.current?.focus();
  }

  return (
    <div>
      <div className="mb-1.5 flex h-6 items-center justify-between">
        <h2 className="eyebrow">{title}</h2>
        {whole?.removable && <RemoveButton chip={whole} />}
      </div>
      <ul className="grid grid-cols-2 gap-1.5">
        {chips
          .filter((chip) => chip !== whole)
          .map((chip) => (
            <ChipTile
              key={chip.id}
              chip={chip}
              onEdit={(button) => {
                opener.current = button;
                setEditing(chip);
              }}
            />
          ))}
      </ul>
      {editing && <ChipEditor key={editing.id} chip={editing} onClose={close} />}
    </div>
  );
}

function ChipTile({ chip, onEdit }: { chip: Chip; onEdit(button: HTMLElement): void }): ReactNode {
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
        </button>
      ) : (
        <span className={body}>{words}</span>
      )}
      {chip.removable && (
        <div className="absolute top-0.5 right-0.5">
          <RemoveButton chip={chip} />
        </div>
      )}
    </li>
  );
}

function RemoveButton({ chip: { id, label } }: { chip: Chip }): ReactNode {
  const { t } = useI18n();
  const { send, isSending } = useTurns();
  const name = t("panel.remove", { label });
  return (
    <button
      type="button"
      aria-label={name}
      title={name}
      aria-disabled={isSending}
      onClick={() => send({ action: { type: "remove", chip: id } })}
      className="grid size-6 place-items-center rounded-lg text-muted hover:bg-sunken hover:text-ink"
    >
      <X className="size-3.5" />
    </button>
  );
}

function selectAll(input: HTMLInputElement | null): void {
  input?.focus();
  input?.select();
}

function ChipEditor({ chip, onClose }: { chip: Chip; onClose(): void }): ReactNode {
  const { t } = useI18n();
  const { send, isSending } = useTurns();
  const [typed, setTyped] = useState(chip.value);

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = maskCardNumbers(typed).trim();
    const isUnchanged = text === "" || text === chip.value;
    if (isUnchanged || (await send({ action: { type: "edit", chip: chip.id, text } }))) onClose();
  }

  return (
    <form onSubmit={save} className="mt-2 space-y-2 rounded-xl bg-sunken p-3">
      <label className="block space-y-1 text-sm">
        <span className="block text-muted">{chip.label}</span>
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
