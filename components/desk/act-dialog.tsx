import { type ComponentProps, type ReactNode, useId } from "react";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Spinner } from "../ui/loading";
import { type Actor, Refused } from "./use-act";

type Props = {
  title: string;
  submit: string;
  actor: Actor;
  /** Resolves true when the dialog's work is done. */
  onSubmit(field: (name: string) => string): Promise<boolean>;
  onClose(): void;
  children: ReactNode;
};

/** A form for one act. After a refusal it stays open, with all that was typed. */
export function ActDialog({ title, submit, actor, onSubmit, onClose, children }: Props): ReactNode {
  return (
    <Dialog title={title} place="center" onClose={onClose}>
      <form
        className="space-y-4 overflow-y-auto px-5 pb-5 text-sm"
        onSubmit={async (event) => {
          event.preventDefault();
          if (actor.running) return;
          const form = new FormData(event.currentTarget);
          if (await onSubmit((name) => String(form.get(name) ?? "").trim())) onClose();
        }}
      >
        {children}
        <Refused answer={actor.answer} />
        <Button type="submit" look="primary" className="w-full" isBlocked={actor.running !== null}>
          {actor.running && <Spinner />}
          {submit}
        </Button>
      </form>
    </Dialog>
  );
}

type FieldProps = ComponentProps<"input"> & { label: string; hint?: string };

export function Field({ label, hint, ...input }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="space-y-1">
      <label htmlFor={id} className="block font-medium">
        {label}
      </label>
      <input
        id={id}
        aria-describedby={hint && `${id}-hint`}
        autoComplete="off"
        className="control"
        {...input}
      />
      {hint && (
        <p id={`${id}-hint`} className="text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}
