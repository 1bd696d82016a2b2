import type { ReactNode, SubmitEvent } from "react";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";

type Props = {
  label?: string;
  submitLabel: string;
  onSubmit(fields: FormData): void;
  onClose(): void;
  children: ReactNode;
};

function selectFirstField(form: HTMLFormElement | null): void {
  const field = form?.querySelector("input");
  field?.focus();
  field?.select();
}

/** A small form that opens in the trip panel, with its first field ready to be typed over. */
export function InlineForm({ label, submitLabel, onSubmit, onClose, children }: Props): ReactNode {
  const { t } = useI18n();
  const { isSending } = useTurns();

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    onSubmit(new FormData(event.currentTarget));
  }

  return (
    <form
      ref={selectFirstField}
      aria-label={label}
      onSubmit={submit}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        // Or the sheet around the form would close with it.
        event.preventDefault();
        onClose();
      }}
      className="mt-2 space-y-2 rounded-xl bg-sunken p-3"
    >
      {children}
      <div className="flex justify-end gap-1">
        <Button look="muted" onClick={onClose}>
          {t("panel.cancel")}
        </Button>
        <Button type="submit" look="primary" isBlocked={isSending}>
          {submitLabel}
        </Button>
      </div>
    </form>
  );
}
