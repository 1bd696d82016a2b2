import { type ReactNode, useState } from "react";
import type { TripFile } from "@/lib/desk/schema";
import { parseMoney, toDecimal } from "@/lib/travel/money";
import { useI18n } from "../../i18n/provider";
import { Button } from "../../ui/button";
import { ActDialog, Field } from "../act-dialog";
import { Facts, Section } from "../section";
import { type Actor, Report, useAct } from "../use-act";

const CARD_STATES: Record<TripFile["card"], string> = {
  untouched: "Never charged",
  released: "Hold released",
  held: "Held, not taken",
  charged: "Charged",
  maybe_held: "May be held",
  maybe_charged: "May be charged",
};

export function Payment({ trip, isMine }: { trip: TripFile; isMine: boolean }): ReactNode {
  const { format } = useI18n();
  const actor = useAct();
  const [isRefunding, setIsRefunding] = useState(false);
  const { card, dueNow, dueLater, charged, refundable, refunds, tools } = trip;
  const isBlocked = trip.isUnderWay || actor.running !== null;
  return (
    <Section title="Money">
      <Report answer={actor.answer} />
      <Facts
        facts={[
          ["Card", CARD_STATES[card]],
          ["Agreed", format.money(dueNow)],
          ["Charged, less refunds", format.money(charged)],
          ["Due on arrival", dueLater.minor > 0 && format.money(dueLater)],
          [
            "Refunds",
            refunds.map(({ amount, status }) => `${format.money(amount)} ${status}`).join(", "),
          ],
        ]}
      />
      {isMine && (
        <div className="flex flex-wrap gap-2 empty:hidden">
          {tools.capture && (
            <Button
              look="primary"
              isBlocked={isBlocked}
              onClick={() => actor.act({ type: "capture" })}
            >
              Retry the capture
            </Button>
          )}
          {tools.release && (
            <Button isBlocked={isBlocked} onClick={() => actor.act({ type: "release_hold" })}>
              Retry the release
            </Button>
          )}
          {refundable.minor > 0 && <Button onClick={() => setIsRefunding(true)}>Refund</Button>}
        </div>
      )}
      {isRefunding && (
        <RefundDialog trip={trip} actor={actor} onClose={() => setIsRefunding(false)} />
      )}
    </Section>
  );
}

type RefundProps = { trip: TripFile; actor: Actor; onClose(): void };

function RefundDialog({ trip: { refundable }, actor, onClose }: RefundProps): ReactNode {
  const { format } = useI18n();
  // One key for as long as the form is open, so that a second press cannot refund twice.
  const [key] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join("-"));
  const [typed, setTyped] = useState("");
  const amount = parseMoney(plainDecimal(typed), refundable.currency);
  return (
    <ActDialog
      title="Refund the card"
      submit={amount ? `Refund ${format.money(amount)}` : "Refund"}
      actor={actor}
      onSubmit={async (field) =>
        !!amount && actor.act({ type: "refund", amount, key, note: field("note") })
      }
      onClose={onClose}
    >
      <Field
        required
        label={`Amount in ${refundable.currency}`}
        inputMode="decimal"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        aria-invalid={typed !== "" && !amount}
        hint={
          typed !== "" && !amount
            ? `Write it like ${toDecimal(refundable)}.`
            : `Up to ${format.money(refundable)}. Nothing is cancelled by a refund.`
        }
      />
      <Field
        required
        name="note"
        label="Reason"
        hint="It goes in the audit trail, which the traveler can read."
      />
    </ActDialog>
  );
}

/** "$1,200.50" and "12,50" as people type them. Whatever else is left for `parseMoney` to refuse. */
function plainDecimal(typed: string): string {
  const bare = typed.replace(/[\p{Sc}\s]/gu, "");
  return /^\d{1,3}(?:,\d{3})+(?:\.\d*)?$/.test(bare)
    ? bare.replaceAll(",", "")
    : bare.replace(/,(?=\d{1,2}$)/, ".");
}
