import { Check, Clock, Undo2, X } from "lucide-react";
import type { ReactNode } from "react";
import type { TripSummary } from "@/lib/booking/summary";
import { type Listing, nameOf } from "@/lib/travel/offer";
import { daysOf } from "@/lib/travel/travel-order";
import { useI18n } from "../i18n/provider";
import { classes } from "../ui/classes";
import { Spinner } from "../ui/loading";
import { TONES } from "../ui/tone";

type Step = TripSummary["steps"][number];

const MARKS: Record<Step["status"], { icon: ReactNode; look: string }> = {
  planned: { icon: null, look: "border border-edge/60 bg-surface" },
  running: { icon: <Spinner />, look: TONES.accent },
  waiting: { icon: <Clock />, look: TONES.warning },
  done: { icon: <Check />, look: "bg-accent text-on-accent" },
  failed: { icon: <X />, look: "bg-danger text-surface" },
};
const UNDONE = { icon: <Undo2 />, look: "bg-warning text-surface" };

type Part = { partId: string; listing: Listing };

export function Steps({ steps, parts }: { steps: Step[]; parts: Part[] }): ReactNode {
  const { t, format } = useI18n();
  return (
    <ol aria-label={t("tripRecord.steps")} className="text-sm">
      {steps.map(({ op, kind, partId, isUndo, status }, position) => {
        const listing = listingToName(parts, partId);
        const mark = isUndo && status === "done" ? UNDONE : MARKS[status];
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a step has no identity but its place
          <li key={position} className="group/step relative flex gap-3 pb-3 last:pb-0">
            <span className="absolute top-5 bottom-0 left-2.5 border-l group-last/step:hidden" />
            <span
              className={classes(
                "grid size-5 shrink-0 place-items-center rounded-full *:size-3",
                mark.look,
              )}
            >
              {mark.icon}
            </span>
            <span className={classes("flex-1", status === "planned" && "text-muted")}>
              {t(`step.${op}`, { kind: kind ?? "other" })}{" "}
              {listing && (
                <span className="block text-xs text-muted">
                  {nameOf(listing)} · {format.day(daysOf(listing).start)}
                </span>
              )}
            </span>{" "}
            {status !== "planned" && (
              <span className={status === "failed" ? "font-medium text-danger" : "text-muted"}>
                {t(`tripRecord.stepStatus.${status}`)}
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** "Book the hotel" says enough unless there are several hotels. */
function listingToName(parts: Part[], partId: string | undefined): Listing | undefined {
  const listing = parts.find((part) => part.partId === partId)?.listing;
  const hasOthers = parts.some(
    (part) => part.partId !== partId && part.listing.kind === listing?.kind,
  );
  return hasOthers ? listing : undefined;
}
