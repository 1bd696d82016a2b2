import { Clock, FastForward } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { View } from "@/lib/conversation/view/schema";
import { type Instant, MINUTE_MS } from "@/lib/travel/time";
import { advanceClock } from "../api/sandbox";
import { lastSeqOf } from "../chat/turn";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";
import { Spinner } from "../ui/loading";
import { Notice } from "../ui/notice";

const MOST_CHECKS_SKIPPED = 30;

export function Wait({ until, view }: { until: Instant; view: View }): ReactNode {
  const { t, format } = useI18n();
  const { refresh } = useTurns();
  const [isSkipping, setIsSkipping] = useState(false);
  const world = view.sandbox?.world;

  /** Moves the world's clock from check to check, until there is news. */
  async function skipAhead(inWorld: string): Promise<void> {
    setIsSkipping(true);
    let latest: View | null = view;
    for (let checks = 0; checks < MOST_CHECKS_SKIPPED; checks++) {
      if (!latest?.trip?.nextCheckAt || lastSeqOf(latest) !== lastSeqOf(view)) break;
      const waitMs = Date.parse(latest.trip.nextCheckAt) - Date.now() - latest.clockOffsetMs;
      const moved = await advanceClock(inWorld, Math.max(Math.ceil(waitMs / MINUTE_MS), 1));
      latest = moved.kind === "ok" ? await refresh() : null;
    }
    setIsSkipping(false);
  }

  return (
    <Notice
      tone="neutral"
      icon={Clock}
      action={
        world && (
          <Button isBlocked={isSkipping} onClick={() => skipAhead(world)}>
            {isSkipping ? <Spinner /> : <FastForward />}
            {t("tripRecord.skipAhead")}
          </Button>
        )
      }
    >
      {t("tripRecord.nextCheck", { time: format.time(until) })}
    </Notice>
  );
}
