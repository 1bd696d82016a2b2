import { MailCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import {
  invitationsSchema,
  newInvitationSchema,
  type SentInvitation,
  sentInvitationSchema,
} from "@/lib/accounts/people-schema";
import { TextField } from "../../account/text-field";
import { useAccountForm } from "../../account/use-account-form";
import { type Failure, request } from "../../api/request";
import { useResource } from "../../api/use-resource";
import { useI18n } from "../../i18n/provider";
import { FailureNotice } from "../../staff/states";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { ROLE_NAMES, RoleOptions } from "./roles";

const INVITATIONS = "/api/v1/admin/invitations";

export function Invitations(): ReactNode {
  const { format } = useI18n();
  const open = useResource(INVITATIONS, invitationsSchema);
  const [sent, setSent] = useState<SentInvitation>();
  const [notWithdrawn, setNotWithdrawn] = useState<Failure>();
  const { props, invalid, failure, isSending } = useAccountForm({
    schema: newInvitationSchema,
    send: (body) => request(INVITATIONS, sentInvitationSchema, body),
    onDone(invitation): void {
      setSent(invitation);
      props.ref.current?.reset();
      open.reload();
    },
  });

  async function withdraw(id: string): Promise<void> {
    const answer = await request(`${INVITATIONS}/${id}`, invitationsSchema, {}, "DELETE");
    setNotWithdrawn(answer.kind === "ok" ? undefined : answer);
    if (id === sent?.id) setSent(undefined);
    open.reload();
  }

  const problem = failure ?? notWithdrawn ?? open.failure;
  return (
    <section aria-label="Invitations" className="card divide-y">
      <form {...props} aria-label="Invite someone" className="space-y-3 p-4">
        <div className="flex flex-wrap items-start gap-3">
          <div className="min-w-0 flex-1 basis-56">
            <TextField
              name="email"
              type="email"
              label="Address to invite"
              autoComplete="off"
              error={invalid.includes("email") && "Enter an address, such as name@example.com."}
            />
          </div>
          <div className="flex items-center gap-3 sm:pt-6">
            <select name="role" aria-label="Invite as" className="control max-w-40">
              <RoleOptions />
            </select>
            <Button type="submit" look="primary" isBlocked={isSending}>
              Invite
            </Button>
          </div>
        </div>
        {problem && <FailureNotice failure={problem} />}
        {sent && !failure && <Sent invitation={sent} />}
      </form>
      {open.value?.invitations.map(({ id, email, role, expiresAt }) => (
        <div key={id} className="flex items-center gap-3 px-4 py-3">
          <div className="min-w-0 flex-1 wrap-anywhere">
            <p className="font-medium">{email}</p>
            <p className="text-sm text-muted">
              {ROLE_NAMES[role]}, invited until {format.deadline(expiresAt)}
            </p>
          </div>
          <Button aria-label={`Withdraw the invitation of ${email}`} onClick={() => withdraw(id)}>
            Withdraw
          </Button>
        </div>
      ))}
    </section>
  );
}

function Sent({ invitation: { email, link } }: { invitation: SentInvitation }): ReactNode {
  return (
    <>
      <Notice role="status" tone="accent" icon={MailCheck}>
        {link
          ? `No mail leaves this site, so give this link to ${email} yourself. Whoever opens it gets the role. It is shown only now.`
          : `An invitation is on its way to ${email}.`}
      </Notice>
      {link && (
        <TextField
          readOnly
          label="Invitation link"
          value={new URL(link, location.origin).href}
          onFocus={({ target }) => target.select()}
        />
      )}
    </>
  );
}
