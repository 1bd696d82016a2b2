import { CircleCheck, Eye, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { InstrumentName, Scenario } from "@/lab/scenarios/scenario";
import { classes } from "../../ui/classes";
import { anchorOf } from "./instrument";
import type { Player } from "./use-player";

const EXHIBIT_NAMES: Record<InstrumentName, string> = {
  chat: "Chat",
  machine: "State machine",
  ledger: "Ledger",
  money: "Money",
  spend: "Search spend",
  prices: "Two prices",
};

type Props = { scenario: Scenario; player: Player };

/** The narration, large enough for the back of a room. */
export function Caption({ scenario, player }: Props): ReactNode {
  const { current, isActing, isOver, refusal } = player;
  const lookFor = isActing ? undefined : current?.lookFor;
  const headline = isOver ? scenario.moral : (current?.narration ?? scenario.premise);
  return (
    <div role="status" aria-label="Narration" className="min-h-21 space-y-0.5 lg:min-h-14">
      <p
        key={headline}
        className={classes(
          "flex gap-2 text-base font-medium tracking-tight motion-safe:animate-arrive lg:text-xl",
          isOver && "text-accent",
        )}
      >
        {isOver && <CircleCheck className="mt-1 lg:size-5" />}
        {headline}
      </p>
      {refusal ? (
        <p className="flex gap-2 text-sm text-warning lg:text-base">
          <TriangleAlert className="mt-0.5 lg:mt-1" />
          The script cannot go on. {refusal} Carry on by hand, or reset.
        </p>
      ) : (
        lookFor && (
          <p className="flex gap-2 text-sm text-muted motion-safe:animate-arrive lg:text-base">
            <Eye className="mt-0.5 lg:size-5" />
            <span>
              <a
                href={`#${anchorOf(lookFor.at)}`}
                className="font-semibold text-ink max-lg:underline"
              >
                {EXHIBIT_NAMES[lookFor.at]}:
              </a>{" "}
              {lookFor.text}
            </span>
          </p>
        )
      )}
    </div>
  );
}

export function StepCount({ scenario, player }: Props): ReactNode {
  const { played, isActing } = player;
  const { length } = scenario.steps;
  return (
    <p className="flex items-center gap-2 text-xs text-muted tabular-nums">
      <span aria-hidden className="flex w-16 gap-0.5 sm:w-28">
        {scenario.steps.map(({ narration }, index) => (
          <span
            key={narration}
            className={classes(
              "h-1.5 flex-1 rounded-full",
              index < played ? "bg-accent" : "bg-line",
              index === played && isActing && "bg-accent/40 motion-safe:animate-pulse",
            )}
          />
        ))}
      </span>
      {played} of {length} played
    </p>
  );
}
