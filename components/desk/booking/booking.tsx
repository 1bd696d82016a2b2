import { RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import type { TripFile } from "@/lib/desk/schema";
import { Badge } from "../../ui/badge";
import { Button } from "../../ui/button";
import { Spinner } from "../../ui/loading";
import type { Tone } from "../../ui/tone";
import { Section } from "../section";
import { Report, useAct } from "../use-act";
import { Order } from "./order";

const STATUSES: Record<TripFile["status"], [label: string, tone: Tone]> = {
  booking: ["Under way", "neutral"],
  pending: ["Waiting for a supplier", "warning"],
  confirmed: ["Confirmed", "accent"],
  disrupted: ["Disrupted", "warning"],
  needs_agent: ["Needs an agent", "warning"],
  rolled_back: ["Wholly undone", "neutral"],
  cancelled: ["Cancelled", "neutral"],
};

const CLOSED_AT_LOSS: [label: string, tone: Tone] = ["Closed, with a write-off", "neutral"];

type Props = { trip: TripFile; now: string; isMine: boolean };

export function Booking({ trip, now, isMine }: Props): ReactNode {
  const actor = useAct();
  const hasWriteOff = trip.orders.some((order) => order.status === "written_off");
  const isClosedAtLoss = hasWriteOff && trip.status !== "needs_agent";
  const [status, tone] = isClosedAtLoss ? CLOSED_AT_LOSS : STATUSES[trip.status];
  const isBlocked = trip.isUnderWay || actor.running !== null;
  const aside = (
    <div className="flex items-center gap-2">
      <Badge tone={tone}>{status}</Badge>
      {isMine && trip.tools.lookUp && (
        <Button
          look="quiet"
          size="inline"
          isBlocked={isBlocked}
          onClick={() => actor.act({ type: "look_up" })}
        >
          {isBlocked ? <Spinner /> : <RefreshCw />}
          Look up
        </Button>
      )}
    </div>
  );
  return (
    <Section title="Booking" aside={aside}>
      <Report answer={actor.answer} />
      <ul className="divide-y">
        {trip.orders.map((order) => (
          <li key={order.position} className="py-3 first:pt-0 last:pb-0">
            <Order
              order={order}
              now={now}
              actor={isMine ? actor : undefined}
              isBlocked={isBlocked}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}
