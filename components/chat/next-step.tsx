import type { ReactNode } from "react";
import type { Suggestion } from "@/lib/commands/action";
import type { View } from "@/lib/conversation/view/schema";
import { useI18n } from "../i18n/provider";
import { LiveTrip } from "../trips/live-trip";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { TourHint } from "../welcome/tour-hint";
import { Choices } from "./choices";
import { untoldTrip } from "./screen-state";
import type { Screen } from "./use-screen";
import { useTurns } from "./use-turns";

type Props = { view: View; screen: Screen; hasPane?: boolean };

export function NextStep({ view, screen, hasPane }: Props): ReactNode {
  const { isThinking, isStale, choices, spotlight } = screen;
  const trip = untoldTrip(view);
  const isAboveLists = !hasPane && view.tripStage === "choosing" && view.options.length > 0;
  return (
    <div className={classes("space-y-5 transition-opacity", isStale && "opacity-50")}>
      {!isThinking && <Suggestions suggestions={view.suggestions} isAboveLists={isAboveLists} />}
      {view.sandbox && <TourHint view={view} />}
      {trip && <LiveTrip trip={trip} view={view} />}
      {choices && !hasPane && <Choices view={choices} spotlight={spotlight} />}
    </div>
  );
}

function Suggestions({
  suggestions,
  isAboveLists,
}: {
  suggestions: Suggestion[];
  isAboveLists: boolean;
}): ReactNode {
  const { t } = useI18n();
  const { send, isSending } = useTurns();
  if (suggestions.length === 0) return null;
  return (
    <ul aria-label={t("thread.suggestions")} className="-mt-1 flex flex-wrap gap-2">
      {suggestions.map((suggestion) => (
        // On a phone, wishes that the filters offer too would push the reply off the screen.
        <li
          key={suggestion.label}
          className={classes(isAboveLists && "text" in suggestion.send && "max-sm:hidden")}
        >
          <Button isBlocked={isSending} onClick={() => send(suggestion.send)}>
            {suggestion.label}
          </Button>
        </li>
      ))}
    </ul>
  );
}
