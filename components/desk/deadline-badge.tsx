import { AlarmClock } from "lucide-react";
import type { ReactNode } from "react";
import type { Deadline } from "@/lib/cases/case";
import { useI18n } from "../i18n/provider";
import { Badge } from "../ui/badge";
import { spanBetween } from "./time";

const HOUR_MS = 3_600_000;

export function DeadlineBadge({ deadline, now }: { deadline: Deadline; now: string }): ReactNode {
  const { format } = useI18n();
  const hoursLeft = (Date.parse(deadline.at) - Date.parse(now)) / HOUR_MS;
  const tone = hoursLeft <= 2 ? "danger" : hoursLeft <= 24 ? "warning" : "neutral";
  return (
    <Badge tone={tone} title={format.deadline(deadline.at)}>
      <AlarmClock className="size-3.5" />
      {deadline.what} in {spanBetween(now, deadline.at)}
    </Badge>
  );
}
