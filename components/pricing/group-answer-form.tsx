import { type ReactNode, type SubmitEvent, useState } from "react";
import type { GroupEntry, GroupSheet } from "@/lib/servicing/group/agent-schema";
import { type Money, parseMoney } from "@/lib/travel/money";
import { Button } from "../ui/button";
import { TextField } from "./text-field";

type Props = {
  hotel: GroupSheet["hotels"][number];
  isBusy: boolean;
  onEnter(entry: GroupEntry): void;
};
type Answer = Extract<GroupEntry, { type: "answer" }>["answer"];

/** Takes "$2,340.50", "2340,50" and "2.340,50 €": a last mark before three digits groups them. */
function moneyIn(typed: string, currency: string): Money | null {
  const digits = typed.normalize("NFKC").replace(/^[^\d-]+|\D+$|[\s']/g, "");
  const whole = digits.replace(/[.,](?=\d{3}([.,]\d|$))/g, "").replace(",", ".");
  return parseMoney(whole, currency);
}

export function GroupAnswerForm({ hotel, isBusy, onEnter }: Props): ReactNode {
  const { stay, rounds } = hotel;
  const last = rounds.map(({ answer }) => answer).findLast((answer) => answer?.kind === "quoted");
  const [typed, setTyped] = useState({ total: "", rateCode: last?.rateCode ?? "", until: "" });
  const [showsFlaws, setShowsFlaws] = useState(false);
  const total = moneyIn(typed.total, stay.currency);
  const until = new Date(typed.until);
  const flaw = (isRight: boolean, message: string): string | undefined =>
    showsFlaws && !isRight ? message : undefined;
  const enter = (answer: Answer): void =>
    onEnter({ type: "answer", propertyId: stay.property.id, round: rounds.length, answer });

  function enterQuote(event: SubmitEvent): void {
    event.preventDefault();
    setShowsFlaws(true);
    if (!total || !typed.rateCode.trim() || Number.isNaN(until.getTime())) return;
    enter({ kind: "quoted", total, rateCode: typed.rateCode, expiresAt: until.toISOString() });
  }

  return (
    <form noValidate onSubmit={enterQuote} className="space-y-3">
      <div className="grid gap-3 @lg:grid-cols-2">
        <TextField
          label={`Total quoted (${stay.currency})`}
          hint="All rooms and nights, with taxes and fees"
          inputMode="decimal"
          value={typed.total}
          error={flaw(total !== null, "Enter an amount, such as 2,340.50")}
          onChange={(total) => setTyped({ ...typed, total })}
        />
        <TextField
          label="Rate code"
          hint="As loaded in Sabre"
          value={typed.rateCode}
          error={flaw(typed.rateCode.trim() !== "", "Without a code the rate cannot be booked")}
          onChange={(rateCode) => setTyped({ ...typed, rateCode })}
        />
        <TextField
          label="Holds until"
          hint="On your own clock"
          type="datetime-local"
          max="9999-12-31T23:59"
          value={typed.until}
          error={flaw(!Number.isNaN(until.getTime()), "Enter the date and time")}
          onChange={(until) => setTyped({ ...typed, until })}
        />
      </div>
      <div className="flex flex-wrap gap-2">
        <Button type="submit" look="primary" isBlocked={isBusy}>
          Enter the quote
        </Button>
        <Button isBlocked={isBusy} onClick={() => enter({ kind: "declined" })}>
          {last ? "Will go no lower" : "Declined"}
        </Button>
        <Button isBlocked={isBusy} onClick={() => enter({ kind: "silent" })}>
          No answer
        </Button>
      </div>
    </form>
  );
}
