import { CalendarPlus, MessageCircle, ReceiptText, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { TripStatus } from "@/lib/booking/summary";
import type { Action } from "@/lib/commands/action";
import { viewSchema } from "@/lib/conversation/view/schema";
import { calendarPath, receiptPath } from "@/lib/itinerary/paths";
import type { JourneyView } from "@/lib/itinerary/schema";
import { SignedOutNotice } from "../account/signed-out";
import { conversationUrl } from "../api/conversations";
import { type Failure, request } from "../api/request";
import { useSameWorld } from "../api/world";
import { useI18n, useTranslator } from "../i18n/provider";
import { TripItem } from "../trips/trip-item";
import { AmountRow } from "../ui/amount-row";
import { Badge } from "../ui/badge";
import { Button, buttonClasses } from "../ui/button";
import { Notice } from "../ui/notice";
import type { Tone } from "../ui/tone";

const TONES: Record<TripStatus, Tone> = {
  booking: "neutral",
  pending: "warning",
  confirmed: "accent",
  disrupted: "danger",
  needs_agent: "warning",
  rolled_back: "neutral",
  cancelled: "neutral",
};

export function TripCard({ trip }: { trip: JourneyView }): ReactNode {
  const { t, format } = useI18n();
  const w = useTranslator("myTrips");
  const { title, status, travelers, parts, charged, refundDue, dueLater } = trip;
  return (
    <article aria-label={title} className="card overflow-hidden">
      <div className="space-y-4 p-4 sm:p-5">
        <div className="flex items-start justify-between gap-3">
          <div className="min-w-0 wrap-break-word">
            <h3 className="text-lg font-semibold tracking-tight">{title}</h3>
            <p className="text-sm text-muted">{format.list(travelers)}</p>
          </div>
          <Badge tone={TONES[status]}>{t(`tripRecord.status.${status}`)}</Badge>
        </div>
        {(status === "disrupted" || status === "needs_agent") && (
          <Notice tone="warning" icon={TriangleAlert}>
            {w(`list.${status}`)}
          </Notice>
        )}
        <ul className="space-y-4">
          {parts.map((part) => (
            <li key={part.id}>
              <TripItem item={part} />
            </li>
          ))}
        </ul>
      </div>
      <div className="space-y-3 border-t px-4 py-3.5 sm:px-5">
        <dl className="space-y-1">
          <AmountRow isTotal label={t("tripRecord.charged")} amount={charged} />
          {refundDue.minor > 0 && <AmountRow label={w("list.refundDue")} amount={refundDue} />}
          {trip.isUpcoming && dueLater.minor > 0 && (
            <AmountRow label={t("price.dueLater")} amount={dueLater} />
          )}
        </dl>
        <Actions trip={trip} />
      </div>
    </article>
  );
}

function Actions({ trip }: { trip: JourneyView }): ReactNode {
  const w = useTranslator("myTrips");
  const inWorld = useSameWorld();
  const [isLeaving, setIsLeaving] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  const { id: tripId, conversationId, status, wasBooked, isUpcoming } = trip;
  const chat = inWorld(`/c/${conversationId}`);

  /** Either action only opens the subject in the chat, where a Confirm is still needed. */
  async function takeToChat(action: Action): Promise<void> {
    setIsLeaving(true);
    setFailure(undefined);
    const answer = await request(`${conversationUrl(conversationId)}/turns`, viewSchema, {
      action,
    });
    setIsLeaving(false);
    if (answer.kind === "ok") location.assign(chat);
    else setFailure(answer);
  }

  return (
    <div className="flex flex-wrap gap-2">
      <a
        href={chat}
        className={buttonClasses({ look: status === "disrupted" ? "primary" : "outline" })}
      >
        <MessageCircle />
        {w(status === "disrupted" ? "list.choose" : "list.chat")}
      </a>
      {wasBooked && (
        <>
          <a href={inWorld(receiptPath(tripId))} className={buttonClasses({})}>
            <ReceiptText />
            {w("list.receipt")}
          </a>
          <a href={calendarPath(tripId)} className={buttonClasses({})}>
            <CalendarPlus />
            {w("list.calendar")}
          </a>
        </>
      )}
      {isUpcoming && status === "confirmed" && (
        <div className="flex gap-1 sm:ml-auto">
          {(["change", "cancel"] as const).map((verb) => (
            <Button
              key={verb}
              look="quiet"
              isBlocked={isLeaving}
              onClick={() => takeToChat({ type: `${verb}_trip`, tripId })}
            >
              {w(`list.${verb}`)}
            </Button>
          ))}
        </div>
      )}
      {failure && (
        <div className="basis-full">
          <NotStarted failure={failure} />
        </div>
      )}
    </div>
  );
}

function NotStarted({ failure }: { failure: Failure }): ReactNode {
  const w = useTranslator("myTrips");
  const status = failure.kind === "refused" ? failure.status : undefined;
  // The trip was on the list, so its conversation is missing only for a session that has ended.
  if (status === 404) return <SignedOutNotice />;
  return (
    <Notice role="alert" tone="danger" icon={TriangleAlert}>
      {w(status === 409 || status === 429 ? "list.busy" : "list.notStarted")}
    </Notice>
  );
}
