import type { ReactNode } from "react";
import { erasureRequestSchema, type Obstacle, obstaclesSchema } from "@/lib/privacy/erasure-schema";
import { useResource } from "../api/use-resource";
import { useTranslator } from "../i18n/provider";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Skeleton } from "../ui/loading";
import { RetryNotice } from "../ui/retry-notice";
import { forgetAll } from "../ui/storage";
import { ERASURE_URL, eraseData } from "./api";
import { LINK, PasswordField, Refusal } from "./credentials";
import { isSignedOut, SignedOutNotice } from "./signed-out";
import { useAccountForm } from "./use-account-form";

type Props = { hasAccount: boolean; onErased(): void; onClose(): void };

/** Asks what stands in the way first, so that nobody types a password only to be refused. */
export function EraseDialog(props: Props): ReactNode {
  const w = useTranslator("yourData");
  const { value, failure, reload } = useResource(ERASURE_URL, obstaclesSchema);
  const isBlocked = value !== null && value.obstacles.length > 0;
  return (
    <Dialog title={w(isBlocked ? "notYet" : "question")} place="reading" onClose={props.onClose}>
      <div className="space-y-4 overflow-y-auto px-5 pb-5">
        {isSignedOut(failure) ? (
          <SignedOutNotice />
        ) : (
          failure && <RetryNotice onRetry={reload}>{w("unavailable")}</RetryNotice>
        )}
        {!value && !failure && <Skeleton className="h-40" />}
        {isBlocked && <Obstacles obstacles={value.obstacles} />}
        {value && !isBlocked && <EraseForm {...props} onBlocked={reload} />}
      </div>
    </Dialog>
  );
}

function Obstacles({ obstacles }: { obstacles: Obstacle[] }): ReactNode {
  const w = useTranslator("yourData");
  return (
    <>
      <p className="text-sm text-muted">{w("why")}</p>
      <ul className="divide-y rounded-xl border text-sm">
        {obstacles.map(({ cause, conversation }) => (
          <li key={conversation?.id ?? cause} className="space-y-1 px-4 py-3 wrap-anywhere">
            {conversation && (
              <a href={`/c/${conversation.id}`} className={LINK}>
                {conversation.title ?? w("untitled")}
              </a>
            )}
            <p>{w(`obstacle.${cause}`)}</p>
          </li>
        ))}
      </ul>
    </>
  );
}

function EraseForm(options: Props & { onBlocked(): void }): ReactNode {
  const { hasAccount, onErased, onClose, onBlocked } = options;
  const w = useTranslator("yourData");
  const { props, invalid, failure, isSending } = useAccountForm({
    schema: erasureRequestSchema,
    read: (form) => ({ ...Object.fromEntries(form), confirm: true }),
    async send(body) {
      const answer = await eraseData(body);
      if (answer.kind === "refused" && answer.status === 409) onBlocked();
      return answer;
    },
    onDone() {
      // Words that were typed and never sent.
      forgetAll("sessionStorage");
      onErased();
    },
  });
  return (
    <form {...props} className="space-y-4">
      <p>{w(hasAccount ? "whatAccount" : "whatGuest")}</p>
      <p className="text-sm text-muted">{w("kept")}</p>
      {hasAccount && <PasswordField name="password" isNew={false} invalid={invalid} />}
      <Refusal failure={failure} causes={{ 401: "wrongCurrent" }} />
      <div className="flex flex-wrap justify-end gap-3">
        <Button onClick={onClose}>{w("cancel")}</Button>
        <Button type="submit" look="danger" isBlocked={isSending}>
          {w("confirm")}
        </Button>
      </div>
    </form>
  );
}
