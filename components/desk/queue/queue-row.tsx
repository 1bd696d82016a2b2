import { ChevronRight, MessageCircle, Wrench } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import type { QueueEntry } from "@/lib/desk/schema";
import { useSameWorld } from "../../api/world";
import { useI18n } from "../../i18n/provider";
import { Badge } from "../../ui/badge";
import { IconTile } from "../../ui/icon-tile";
import { DeadlineBadge } from "../deadline-badge";
import { OUTCOMES } from "../outcomes";
import { spanBetween } from "../time";

export function QueueRow({ entry, now }: { entry: QueueEntry; now: string }): ReactNode {
  const { format } = useI18n();
  const inWorld = useSameWorld();
  const { id, title, reason, reference, isUrgent, atRisk, openedAt, owner, closed } = entry.case;
  const about = [entry.traveler ?? "Guest", entry.trip, reference].filter(Boolean);
  return (
    <Link
      href={inWorld(`/desk/${id}`)}
      prefetch={false}
      className="flex items-start gap-3 px-4 py-3.5 -outline-offset-2 transition-colors hover:bg-page sm:items-center"
    >
      <IconTile icon={reason === "handoff" ? MessageCircle : Wrench} />
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-6 gap-y-1">
        <div className="min-w-0 flex-1 basis-64 space-y-0.5">
          <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <span className="font-semibold">{title}</span>
            {closed && <Badge>{OUTCOMES[closed.outcome]}</Badge>}
            {!closed && entry.case.isSettled && <Badge>Settled</Badge>}
            {isUrgent && <Badge tone="danger">Urgent</Badge>}
            {entry.isUnanswered && <Badge tone="accent">New message</Badge>}
            {entry.nextDeadline && <DeadlineBadge deadline={entry.nextDeadline} now={now} />}
          </p>
          <p className="text-sm wrap-break-word text-muted">{about.join(" · ")}</p>
          {entry.others.length > 0 && (
            <p className="text-sm text-muted">Also: {entry.others.join(", ")}</p>
          )}
        </div>
        <div className="flex flex-wrap gap-x-3 text-sm sm:flex-col sm:text-right">
          {atRisk && !closed && (
            <p className="font-semibold tabular-nums">{format.money(atRisk)} at risk</p>
          )}
          <p className="text-muted">
            {owner && `${owner.name} · `}
            {closed
              ? `${spanBetween(closed.at, now)} ago`
              : `Open for ${spanBetween(openedAt, now)}`}
          </p>
        </div>
      </div>
      <ChevronRight className="self-center text-muted" />
    </Link>
  );
}
