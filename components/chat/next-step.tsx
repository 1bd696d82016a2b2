import type { ReactNode } from "react";
import type { Suggestion } from "@/lib/commands/action";
import type { View } from "@/lib/conversation/view/schema";
import { useI18n } from "../i18n/provider";
import { LiveTrip } from "../trips/live-trip";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { TourHint } from "../welcome/tour-hint";
import { Choices } from "./choices";
import { isShopping, previewed, untoldTrip } from "./screen-state";
import { useTurns } from "./use-turns";

type Props = {
  view: View;
  /** A turn is running that may replace all of this. */
  isStale: boolean;
};

export function NextStep({ view, isStale }: Props): ReactNode {
  const trip = untoldTrip(view);
  const { preview } = useTurns();
  const early = isStale && preview?.options.length ? previewed(view, preview) : null;
  return (
    <div className={classes("space-y-5 transition-opacity", isStale && !early && "opacity-50")}>
      {!isStale && <Suggestions suggestions={view.suggestions} />}
      {view.sandbox && <TourHint view={view} />}
      {trip && <LiveTrip trip={trip} view={view} />}
      {(early || isShopping(view)) && <Choices view={early ?? view} />}
    </div>
  );
}

function Suggestions({ suggestions }: { suggestions: Suggestion[] }): ReactNode {
  const { t } = useI18n();
  const { send, isSending } = useTurns();
  if (suggestions.length === 0) return null;
  return (
    <ul aria-label={t("thread.suggestions")} className="-mt-1 flex flex-wrap gap-2">
      {suggestions.map((suggestion) => (
        <li key={suggestion.label}>
          <Button isBlocked={isSending} onClick={() => send(suggestion.send)}>
            {suggestion.label}
          </Button>
        </li>
      ))}
    </ul>
  );
}
