import { type ReactNode, useState } from "react";
import type { OrderFile } from "@/lib/desk/schema";
import { useI18n } from "../../i18n/provider";
import { ListingLine } from "../../options/listing-line";
import { cancellationOf } from "../../options/wording";
import { Badge } from "../../ui/badge";
import { Button } from "../../ui/button";
import { labelOf } from "../case/details";
import { Facts } from "../section";
import { spanBetween } from "../time";
import type { Actor } from "../use-act";
import { AttachDialog, BY_HAND, RecordDialog } from "./order-dialogs";

const UNDO_LABELS = {
  void: "Retry the void",
  cancel: "Retry the cancellation",
  close: "Close and refund",
};
const LIVE: OrderFile["status"][] = ["ticketed", "confirmed", "held"];
const IN_DOUBT: OrderFile["status"][] = ["checking", "requested", "partly_ticketed"];

/** `actor` is given only to the case's owner. */
type Props = { order: OrderFile; now: string; actor?: Actor; isBlocked: boolean };

export function Order({ order, now, actor, isBlocked }: Props): ReactNode {
  const i18n = useI18n();
  const [dialog, setDialog] = useState<"attach" | "record" | null>(null);
  const { position, listing, status, record, tools, byHand } = order;
  const tone = LIVE.includes(status) ? "accent" : IN_DOUBT.includes(status) ? "warning" : "neutral";
  const tickets = record?.tickets.map(({ number, status }) => `${number} ${status}`);
  const onClose = (): void => setDialog(null);
  return (
    <div className="space-y-3">
      <ListingLine
        listing={listing}
        aside={<Badge tone={tone}>{status === "checking" ? "Unknown" : labelOf(status)}</Badge>}
      >
        <p className="text-muted">
          {i18n.format.money(listing.price.total)} · {cancellationOf(listing, i18n)}
        </p>
      </ListingLine>
      <Facts
        facts={[
          [
            `${order.supplierName} locator`,
            order.locator && <span className="select-all">{order.locator}</span>,
          ],
          ["Our reference", order.reading !== "never_sent" && order.reference],
          [
            "Segments",
            record && (record.segments.map(({ code }) => code).join(" ") || "None left"),
          ],
          ["Tickets", tickets?.join(", ")],
          [`${order.supplierName} answered`, order.lastAnswer],
          ["Last read", readingOf(order, now)],
          [
            "Refund on closing",
            tools.owes &&
              (tools.owes.minor > 0
                ? `${i18n.format.money(tools.owes)}, less any that Stripe shows made`
                : "None. Decide on one under Money"),
          ],
          [
            "Recorded by hand",
            byHand && [BY_HAND[byHand.how].label, byHand.evidence].filter(Boolean).join(": "),
          ],
        ]}
      />
      {actor && (
        <div className="flex flex-wrap gap-2 empty:hidden">
          {tools.undo && (
            <Button
              look="primary"
              isBlocked={isBlocked}
              onClick={() => actor.act({ type: "undo", position })}
            >
              {tools.undo === "close" && !tools.owes?.minor ? "Close" : UNDO_LABELS[tools.undo]}
            </Button>
          )}
          {tools.attach && <Button onClick={() => setDialog("attach")}>Attach a locator</Button>}
          {tools.record.length > 0 && (
            <Button onClick={() => setDialog("record")}>Settle by hand</Button>
          )}
        </div>
      )}
      {actor && dialog === "attach" && <AttachDialog {...{ order, actor, onClose }} />}
      {actor && dialog === "record" && <RecordDialog {...{ order, actor, onClose }} />}
    </div>
  );
}

function readingOf({ reading, seenAt, supplierName }: OrderFile, now: string): string | undefined {
  if (reading === "never_sent") return undefined;
  if (reading === "impossible") return `${supplierName} cannot show it`;
  if (reading === "unanswered") return `${supplierName} is not answering`;
  return seenAt && `${spanBetween(seenAt, now)} ago`;
}
