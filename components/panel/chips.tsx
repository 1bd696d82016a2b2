import { X } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import type { ChipRef } from "@/lib/commands/action";
import type { Chip } from "@/lib/conversation/view/schema";
import { maskCardNumbers } from "@/lib/travel/card-numbers";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { qualified } from "../options/wording";
import { classes } from "../ui/classes";
import { isWhole } from "./entry-chips";
import { InlineForm } from "./inline-form";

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

function ChipEditor({ chip, qualifier, onClose }: ChipProps & { onClose(): void }): ReactNode {
  const i18n = useI18n();
  const { send } = useTurns();

  async function save(fields: FormData): Promise<void> {
    const text = maskCardNumbers(String(fields.get("text"))).trim();
    const isUnchanged = text === "" || text === chip.value;
    if (isUnchanged || (await send({ action: { type: "edit", ...refOf(chip), text } }))) onClose();
  }

  return (
    <InlineForm submitLabel={i18n.t("panel.update")} onSubmit={save} onClose={onClose}>
      <label className="block space-y-1 text-sm">
        <span className="block text-muted">{qualified(chip.label, qualifier, i18n)}</span>
        <input name="text" defaultValue={chip.value} autoComplete="off" className="control" />
      </label>
    </InlineForm>
  );
}
