import { Bot, Check, Hand, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { CaseFile } from "@/lib/desk/schema";
import { useI18n } from "../../i18n/provider";
import { Badge } from "../../ui/badge";
import { Button } from "../../ui/button";
import { ActDialog, Field } from "../act-dialog";
import { DeadlineBadge } from "../deadline-badge";
import { OUTCOMES } from "../outcomes";
import { spanBetween } from "../time";
import { Refused, useAct } from "../use-act";

/** Who has the case and what hangs on it, with the acts that change hands. */
export function CaseBar({ file }: { file: CaseFile }): ReactNode {
  const { format } = useI18n();
  const { act, running, answer } = useAct();
  const [isResolving, setIsResolving] = useState(false);
  const { now, isMine, mayTakeOver, nextDeadline } = file;
  const { reference, reason, openedAt, owner, isUrgent, isJoined, atRisk, closed } = file.case;
  const isBlocked = running !== null;
  const standing = closed
    ? OUTCOMES[closed.outcome]
    : isMine
      ? "Yours"
      : owner
        ? `With ${owner.name}`
        : "Unclaimed";
  return (
    <section aria-label="Case status" className="-mt-2 space-y-3">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="flex flex-wrap items-center gap-2 text-sm text-muted">
          <Badge tone={isMine ? "accent" : "neutral"}>{standing}</Badge>
          {!closed && file.case.isSettled && <Badge>Settled</Badge>}
          {isUrgent && <Badge tone="danger">Urgent</Badge>}
          {atRisk && <Badge tone="warning">{format.money(atRisk)} at risk</Badge>}
          {nextDeadline && <DeadlineBadge deadline={nextDeadline} now={now} />}
          <span>
            {reference} · opened {spanBetween(openedAt, now)} ago
          </span>
        </p>
        <div className="flex flex-wrap gap-2">
          {!closed && (!owner || mayTakeOver) && (
            <Button
              look="primary"
              isBlocked={isBlocked}
              onClick={() => act({ type: "claim", takeOver: mayTakeOver })}
            >
              <Hand />
              {owner ? "Take over" : "Claim"}
            </Button>
          )}
          {isMine && (
            <Button isBlocked={isBlocked} onClick={() => act({ type: "release" })}>
              <Undo2 className="max-sm:hidden" />
              Requeue
            </Button>
          )}
          {isMine && (isJoined || reason === "handoff") && (
            <Button isBlocked={isBlocked} onClick={() => act({ type: "hand_back" })}>
              <Bot className="max-sm:hidden" />
              Hand back
            </Button>
          )}
          {isMine && (
            <Button look="primary" onClick={() => setIsResolving(true)}>
              <Check className="max-sm:hidden" />
              Resolve
            </Button>
          )}
        </div>
      </div>
      <Refused answer={answer} />
      {isResolving && <ResolveDialog onClose={() => setIsResolving(false)} />}
    </section>
  );
}

function ResolveDialog({ onClose }: { onClose(): void }): ReactNode {
  const actor = useAct();
  return (
    <ActDialog
      title="Resolve this case"
      submit="Resolve case"
      actor={actor}
      onSubmit={(field) => actor.act({ type: "resolve", note: field("note") || undefined })}
      onClose={onClose}
    >
      <Field
        name="note"
        label="What was done (optional)"
        hint="For colleagues. The traveler does not see it."
      />
    </ActDialog>
  );
}
