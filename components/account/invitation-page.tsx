"use client";

import { type ReactNode, useState } from "react";
import { acceptanceSchema, type Invited, type Role } from "@/lib/accounts/account-schema";
import type { Answer } from "../api/request";
import { useAnswer } from "../api/use-answer";
import { useTranslator } from "../i18n/provider";
import { PageFrame } from "../shell/page-frame";
import { Button } from "../ui/button";
import { Skeleton } from "../ui/loading";
import { changeAccount, loadInvitation } from "./api";
import { LINK, NameField, PasswordField, Refusal } from "./credentials";
import { useAccountForm } from "./use-account-form";

const FIRST_PAGE: Record<Role, string> = { traveler: "/", agent: "/desk", admin: "/admin" };

const tokenOf = (): string => location.hash.slice(1);
const load = (): Promise<Answer<Invited>> => loadInvitation(tokenOf());

export function InvitationPage(): ReactNode {
  const w = useTranslator("signIn");
  const { value, failure } = useAnswer(load);
  return (
    <PageFrame title={w("invitation")} width="form">
      {!value && !failure && <Skeleton className="h-64" />}
      <Refusal failure={failure ?? undefined} causes={{ 410: "invitationExpired" }} />
      {value && <Acceptance invited={value} />}
    </PageFrame>
  );
}

function Acceptance({ invited: { email, role, account } }: { invited: Invited }): ReactNode {
  const w = useTranslator("signIn");
  const [isNew, setIsNew] = useState(account === "none");
  const { props, invalid, failure, isSending, isDone } = useAccountForm({
    schema: acceptanceSchema,
    read: (form) => ({ ...Object.fromEntries(form), token: tokenOf() }),
    send: (body) => changeAccount("join", body),
    onDone: () => location.assign(FIRST_PAGE[role]),
  });
  return (
    <form {...props} aria-label={w("invitation")} className="card space-y-4 p-5 sm:p-6">
      <p className="wrap-anywhere">{w("invited", { email, role })}</p>
      {/* For a password manager, which files the password under it. */}
      <input hidden readOnly type="email" autoComplete="username" value={email} />
      {isNew ? (
        <NameField invalid={invalid} />
      ) : (
        <p className="text-sm text-muted">{w("hasOne")}</p>
      )}
      <PasswordField name="password" isNew={isNew} invalid={invalid} />
      <Refusal
        failure={failure}
        causes={{ 401: "wrongCurrent", 409: "taken", 410: "invitationExpired" }}
      />
      <Button
        type="submit"
        look="primary"
        size="large"
        className="w-full"
        isBlocked={isSending || isDone}
      >
        {w("accept")}
      </Button>
      {account === "unconfirmed" && (
        <button type="button" className={`${LINK} text-sm`} onClick={() => setIsNew(!isNew)}>
          {w(isNew ? "isMine" : "notMine")}
        </button>
      )}
      {account === "established" && (
        <a href="/reset-password" className={`${LINK} inline-block text-sm`}>
          {w("forgot")}
        </a>
      )}
    </form>
  );
}
