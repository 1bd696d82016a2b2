import { type ReactNode, type SubmitEvent, useState } from "react";
import {
  type GroupEntry,
  type GroupSheet,
  groupSheetSchema,
} from "@/lib/servicing/group/agent-schema";
import { type Failure, request } from "../api/request";
import { useI18n } from "../i18n/provider";
import { FailureNotice } from "../staff/states";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Disclosure } from "../ui/disclosure";
import { GroupAnswerForm } from "./group-answer-form";
import { TextField } from "./text-field";

type Hotel = GroupSheet["hotels"][number];
type Props = { hotel: Hotel; path: string; canAct: boolean; onEntered(): void };

const STANDINGS: Record<Hotel["standing"], string> = {
  waiting: "Waiting for an answer",
  agreed: "Agreed",
  too_dear: "Walked away",
  declined: "Declined",
  silent: "No answer",
};

export function GroupHotel({ hotel, path, canAct, onEntered }: Props): ReactNode {
  const { format } = useI18n();
  const { stay, standing, rounds } = hotel;
  const [email, setEmail] = useState(hotel.email ?? "");
  const [isBusy, setIsBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function enter(entry: GroupEntry): Promise<void> {
    if (isBusy) return;
    setIsBusy(true);
    const answer = await request(path, groupSheetSchema, entry);
    setIsBusy(false);
    setFailure(answer.kind === "ok" ? null : answer);
    onEntered();
  }

  function enterAddress(event: SubmitEvent): void {
    event.preventDefault();
    void enter({ type: "address", propertyId: stay.property.id, email });
  }

  const steps = rounds.map(({ bid, answer }, at) => {
    const asked = bid ? `We offered ${format.money(bid)}` : "We asked for a quote";
    const said =
      answer?.kind === "quoted" ? format.money(answer.total) : answer && STANDINGS[answer.kind];
    return `${at + 1}. ${asked}${said ? ` → ${said}` : ""}`;
  });
  const isUnsent = standing === "waiting" && !hotel.email;
  const answerForm = (
    <GroupAnswerForm key={rounds.length} hotel={hotel} isBusy={isBusy} onEnter={enter} />
  );
  return (
    <section aria-label={stay.property.name} className="card @container space-y-3 p-4 text-sm">
      <div>
        <div className="flex flex-wrap items-center justify-between gap-x-3">
          <h3 className="font-semibold">{stay.property.name}</h3>
          <Badge tone={isUnsent ? "warning" : standing === "agreed" ? "accent" : "neutral"}>
            {isUnsent ? "Needs an address" : STANDINGS[standing]}
          </Badge>
        </div>
        <p className="text-muted">
          {stay.rooms.length} × {stay.roomName} · now {format.money(hotel.publicTotal)} · target{" "}
          {format.money(hotel.target)} · walk away above {format.money(hotel.walkAway)}
        </p>
      </div>
      {!(isUnsent && rounds.length === 1) && (
        <ol className="tabular-nums">
          {steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      )}
      {failure && <FailureNotice failure={failure} />}
      {canAct && standing === "waiting" && (
        <>
          <form noValidate onSubmit={enterAddress} className="flex flex-wrap items-end gap-2">
            <TextField
              label="Group sales email"
              type="email"
              value={email}
              onChange={setEmail}
              className="flex-1 basis-48"
            />
            <Button type="submit" className="mb-1" isBlocked={isBusy || email === hotel.email}>
              {email === hotel.email ? "Sent" : "Send the enquiry"}
            </Button>
          </form>
          {isUnsent ? (
            <Disclosure summary="Enter an answer without emailing">{answerForm}</Disclosure>
          ) : (
            answerForm
          )}
        </>
      )}
    </section>
  );
}
