import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Failure } from "../../api/request";
import { FailureNotice } from "../../staff/states";
import { Button } from "../../ui/button";
import { classes } from "../../ui/classes";
import { Spinner } from "../../ui/loading";
import { Notice } from "../../ui/notice";
import { TextField } from "../fields";
import { Effect } from "./effect";
import type { Preview } from "./use-preview";

type Props = {
  /** Null while nothing has been edited. */
  preview: Preview | null;
  note: string;
  onNote(note: string): void;
  failure: Failure | null;
  canSave: boolean;
  onDiscard(): void;
};

export function SavePanel({
  preview,
  note,
  onNote,
  failure,
  canSave,
  onDiscard,
}: Props): ReactNode {
  return (
    <section
      id="save"
      aria-label="Before you save"
      className="card flex flex-col lg:sticky lg:top-4 lg:max-h-[calc(100dvh-2rem)]"
    >
      <h2 className="flex items-center justify-between p-4 pb-3 text-base font-semibold sm:px-5 sm:pt-5">
        Before you save
        {preview && !preview.isCurrent && <Spinner />}
      </h2>
      <div
        aria-live="polite"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        className={classes(
          "relative overflow-y-auto px-4 pb-4 -outline-offset-2 sm:px-5",
          !!preview && !preview.isCurrent && "opacity-60",
        )}
      >
        <Outcome preview={preview} />
      </div>
      {preview && (
        <div className="space-y-3 border-t p-4 sm:px-5">
          <TextField
            label="Note for the history"
            path="note"
            placeholder="Optional"
            maxLength={500}
            value={note}
            onChange={onNote}
          />
          {failure && <FailureNotice failure={failure} />}
          <div className="flex justify-end gap-2">
            <Button look="muted" onClick={onDiscard}>
              Discard
            </Button>
            <Button type="submit" look="primary" isBlocked={!canSave}>
              Save policy
            </Button>
          </div>
        </div>
      )}
    </section>
  );
}

function Outcome({ preview }: Pick<Props, "preview">): ReactNode {
  if (!preview?.answer) {
    return (
      <p className="text-sm text-muted">
        Change a rule to see what it would do to recent searches and open quotes. Nothing takes
        effect until you save.
      </p>
    );
  }
  const { answer, retry } = preview;
  if (answer.kind === "ok") return <Effect preview={answer.value} />;
  if (answer.kind !== "refused" || answer.errors.length === 0) {
    return <FailureNotice failure={answer} onRetry={retry} />;
  }
  const { length } = answer.errors;
  return (
    <Notice tone="warning" icon={TriangleAlert}>
      {length === 1 ? "One field needs" : `${length} fields need`} a look first.{" "}
      {answer.errors[0]?.message}
    </Notice>
  );
}
