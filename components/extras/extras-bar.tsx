import { Accessibility, Armchair } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { View } from "@/lib/conversation/view/schema";
import { selectedOptions } from "../chat/screen-state";
import { lastSeqOf } from "../chat/turn";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { qualified, qualifierOf } from "../options/wording";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { RequestsDialog } from "./requests-dialog";
import { SeatsAndBagsDialog } from "./seats-and-bags-dialog";

/** The ways to seats, bags and special requests, once something is chosen. */
export function ExtrasBar({ view }: { view: View }): ReactNode {
  const i18n = useI18n();
  const { t } = i18n;
  const { isSending } = useTurns();
  const flights = selectedOptions(view).filter(({ partId }) =>
    [...view.extras, ...view.seatMaps].some((it) => it.partId === partId),
  );
  // A tap opens a dialog, and so does a reply to "show me the seat map", until it is closed.
  const [tapped, setTapped] = useState<{ partId?: string } | null>(null);
  const [dismissedSeq, setDismissedSeq] = useState<number>();
  const isAsked = view.seatMapSeq === lastSeqOf(view) && view.seatMapSeq !== dismissedSeq;
  const flight = tapped
    ? flights.find(({ partId }) => partId === tapped.partId)
    : isAsked && flights[0];
  const close = (): void => {
    setTapped(null);
    setDismissedSeq(view.seatMapSeq);
  };

  return (
    <div className="flex flex-wrap gap-2">
      {flights.map(({ partId }) => (
        <Button key={partId} isBlocked={isSending} onClick={() => setTapped({ partId })}>
          <Armchair />
          {qualified(t("seatsAndBags.title"), qualifierOf(view, partId), i18n)}
        </Button>
      ))}
      <Button isBlocked={isSending} onClick={() => setTapped({})}>
        <Accessibility />
        {t("seatsAndBags.requests")}
        {view.specialRequests.length > 0 && (
          <Badge tone="accent">{view.specialRequests.length}</Badge>
        )}
      </Button>
      {flight && flight.listing.kind === "flight" && (
        <SeatsAndBagsDialog
          view={view}
          partId={flight.partId}
          flight={flight.listing}
          onClose={close}
        />
      )}
      {tapped && !tapped.partId && <RequestsDialog view={view} onClose={close} />}
    </div>
  );
}
