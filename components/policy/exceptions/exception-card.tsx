import { type ReactNode, useState } from "react";
import type { Exception } from "@/lib/policy/exceptions/schema";
import { nameOf } from "@/lib/travel/offer";
import { minutesBetween } from "@/lib/travel/time";
import { useI18n } from "../../i18n/provider";
import { FailureNotice } from "../../staff/states";
import { Badge } from "../../ui/badge";
import { Button } from "../../ui/button";
import { Disclosure } from "../../ui/disclosure";
import { Faults, TextField } from "../fields";
import { RULE_LABELS } from "../rule-labels";
import { AskedOptions } from "./asked-options";
import { DecisionForm } from "./decision-form";
import { type DecisionProps, useDecision } from "./use-decision";

const ABOUT = { flight: "a flight", hotel: "a hotel", car: "a car", trip: "a larger trip budget" };

export function ExceptionCard({ now, ...props }: DecisionProps & { now: string }): ReactNode {
  const { format } = useI18n();
  const { exception } = props;
  const { traveler, about, reason, status, requestedAt, decideBy, asked, waiver, isOwn } =
    exception;
  const title = `${traveler} ${status === "pending" ? "asks" : "asked"} for ${ABOUT[about]}`;
  const left = (until: string): string => format.minutes(Math.max(1, minutesBetween(now, until)));
  return (
    <article aria-label={title} className="card space-y-4 p-4 sm:p-5">
      <div className="flex flex-wrap items-start justify-between gap-x-3 gap-y-1">
        <div className="min-w-0">
          <h3 className="text-base font-semibold wrap-break-word">{title}</h3>
          <p className="text-sm text-muted">{format.deadline(requestedAt)}</p>
        </div>
        {status === "pending" ? (
          <Badge tone="warning">Lapses in {left(decideBy)}</Badge>
        ) : status === "granted" && waiver ? (
          <Badge tone="accent">Expires in {left(waiver.expiresAt)}</Badge>
        ) : (
          <Badge>{status.charAt(0).toUpperCase() + status.slice(1)}</Badge>
        )}
      </div>
      <blockquote className="border-l-2 border-accent pl-3 wrap-break-word">{reason}</blockquote>
      {status === "pending" ? (
        <Situation exception={exception} />
      ) : (
        <Outcome exception={exception} />
      )}
      {status === "pending" && !isOwn && <DecisionForm {...props} />}
      {status === "pending" && isOwn && (
        <p className="text-sm font-medium">
          This is your own request, so another admin must decide it.
        </p>
      )}
      {status !== "pending" && (
        <Disclosure summary="What was asked for">
          <AskedOptions options={asked.options} />
        </Disclosure>
      )}
      {status === "granted" && !isOwn && (
        <Disclosure summary="Take it back">
          <Revoke {...props} />
        </Disclosure>
      )}
    </article>
  );
}

function Situation({ exception: { asked } }: { exception: Exception }): ReactNode {
  const { money } = useI18n().format;
  const { overBudget, compliant, count, options } = asked;
  return (
    <p className="text-sm text-muted">
      {overBudget
        ? `The trip comes to ${money(overBudget.total)}, against a budget of ${money(overBudget.budget)}.`
        : [
            count > options.length
              ? `These are the likeliest of ${count} withheld offers, priced as they were searched.`
              : "These were withheld, and are priced as they were searched.",
            compliant
              ? `Within the policy there is ${nameOf(compliant)}, at ${money(compliant.price.total)}.`
              : "Nothing on the traveler's screen is within the policy.",
          ].join(" ")}
    </p>
  );
}

function Outcome({ exception }: { exception: Exception }): ReactNode {
  const { format } = useI18n();
  const { status, decided, waiver, asked } = exception;
  if (!decided) {
    const text =
      status === "lapsed"
        ? "Nobody answered in time, so nothing was allowed."
        : "The traveler took it back.";
    return <p className="text-sm text-muted">{text}</p>;
  }
  const named = asked.options.filter(({ key }) => waiver?.offerKeys?.includes(key));
  const reach = waiver?.offerKeys
    ? format.list(named.map(({ listing }) => nameOf(listing)))
    : `${format.list(waiver?.rules.map((rule) => RULE_LABELS[rule]) ?? [])} lifted`;
  const verb = status === "declined" ? "Declined" : status === "revoked" ? "Taken back" : "Granted";
  return (
    <div className="space-y-1 text-sm wrap-break-word">
      {waiver && (
        <p className="font-medium">
          {reach}, up to {format.money(waiver.maxTotal)}
        </p>
      )}
      <p className="text-muted">
        {verb} by {decided.by}, {format.deadline(decided.at)}
        {decided.note && `: “${decided.note}”`}
      </p>
    </div>
  );
}

function Revoke(props: DecisionProps): ReactNode {
  const { decide, isSending, faults, failure } = useDecision(props);
  const [note, setNote] = useState("");
  return (
    <div className="space-y-3">
      <Faults value={faults}>
        <TextField
          label="Note to the traveler"
          path="note"
          hint="An open quote is stopped. What is already booked stays booked."
          maxLength={500}
          value={note}
          onChange={setNote}
        />
      </Faults>
      {failure && <FailureNotice failure={failure} />}
      <Button isBlocked={isSending} onClick={() => decide({ decision: "revoke", note })}>
        Revoke exception
      </Button>
    </div>
  );
}
