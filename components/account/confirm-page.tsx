"use client";

import { CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { signInSchema } from "@/lib/accounts/account-schema";
import type { Answer } from "../api/request";
import { useAnswer } from "../api/use-answer";
import { useTranslator } from "../i18n/provider";
import { PageFrame } from "../shell/page-frame";
import { Button, buttonClasses } from "../ui/button";
import { Skeleton } from "../ui/loading";
import { Notice } from "../ui/notice";
import { changeAccount } from "./api";
import { EmailField, LINK, PasswordField, Refusal } from "./credentials";
import { useAccountForm } from "./use-account-form";

const confirm = (): Promise<Answer<unknown>> =>
  changeAccount("confirm", { token: location.hash.slice(1) });

/** A link confirms only the account that is signed in, so this asks for that first if need be. */
export function ConfirmPage(): ReactNode {
  const w = useTranslator("signIn");
  const [signIns, setSignIns] = useState(0);
  const { value, failure } = useAnswer(confirm, { version: signIns });
  const needsSignIn = failure?.kind === "refused" && [401, 403].includes(failure.status);
  return (
    <PageFrame title={w("confirm")} width="form">
      {!value && !failure && <Skeleton className="h-32" />}
      {needsSignIn && <SignInForm onDone={() => setSignIns(signIns + 1)} />}
      {(value || failure) && !needsSignIn && (
        <div className="card space-y-4 p-5 sm:p-6">
          {value ? (
            <Notice role="status" tone="accent" icon={CircleCheck}>
              {w("confirmed")}
            </Notice>
          ) : (
            <Refusal failure={failure ?? undefined} causes={{ 410: "confirmExpired" }} />
          )}
          <a href={value ? "/" : "/account"} className={buttonClasses({ look: "primary" })}>
            {w(value ? "continue" : "toAccount")}
          </a>
        </div>
      )}
    </PageFrame>
  );
}

function SignInForm({ onDone }: { onDone(): void }): ReactNode {
  const w = useTranslator("signIn");
  const { props, invalid, failure, isSending } = useAccountForm({
    schema: signInSchema,
    send: (body) => changeAccount("sign-in", body),
    onDone,
  });
  return (
    <form {...props} aria-label={w("signIn")} className="card space-y-4 p-5 sm:p-6">
      <p className="text-sm text-muted">{w("signInToConfirm")}</p>
      <EmailField invalid={invalid} />
      <PasswordField name="password" isNew={false} invalid={invalid} />
      <a href="/reset-password" className={`${LINK} inline-block text-sm`}>
        {w("forgot")}
      </a>
      <Refusal failure={failure} causes={{ 401: "wrong" }} />
      <Button type="submit" look="primary" size="large" className="w-full" isBlocked={isSending}>
        {w("signIn")}
      </Button>
    </form>
  );
}
