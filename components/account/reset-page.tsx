"use client";

import { CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { passwordResetSchema, resetLinkRequestSchema } from "@/lib/accounts/account-schema";
import { languageOf } from "@/lib/travel/language";
import type { Failure } from "../api/request";
import { enterAsStaff } from "../api/sandbox";
import { inSameWorld } from "../api/world";
import { useI18n, useTranslator } from "../i18n/provider";
import { useInstallation } from "../shell/installation";
import { PageFrame } from "../shell/page-frame";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { useIsHydrated } from "../ui/use-browser";
import { changeAccount } from "./api";
import { EmailField, LINK, PasswordField, Refusal } from "./credentials";
import { useAccountForm } from "./use-account-form";

export function ResetPage(): ReactNode {
  return useIsHydrated() && <Reset token={location.hash.slice(1)} />;
}

/** Asks for a link or, opened by one, for the new password. */
function Reset({ token }: { token: string }): ReactNode {
  const w = useTranslator("signIn");
  const { isSandbox } = useInstallation();
  const language = languageOf(useI18n().locale);
  const { props, invalid, failure, isSending, isDone } = useAccountForm<object>({
    schema: token ? passwordResetSchema : resetLinkRequestSchema,
    read: (form) => ({ ...Object.fromEntries(form), ...(token ? { token } : { language }) }),
    send: (body) => changeAccount(token ? "reset" : "reset-link", body),
  });
  return (
    <PageFrame title={w("reset")} width="form">
      <form {...props} aria-label={w("reset")} className="card space-y-4 p-5 sm:p-6">
        {token ? (
          <PasswordField name="newPassword" isNew invalid={invalid} />
        ) : (
          <EmailField invalid={invalid} />
        )}
        <Refusal failure={failure} causes={{ 409: "noMail", 410: "linkExpired" }} />
        {isDone && (
          <Notice role="status" tone="accent" icon={CircleCheck}>
            {w(token ? "wasReset" : "linkSent")}
          </Notice>
        )}
        {isDone && !token && isSandbox && <SandboxInbox />}
        <Button
          type="submit"
          look="primary"
          size="large"
          className="w-full"
          isBlocked={isSending || isDone}
        >
          {w(token ? "changePassword" : "sendLink")}
        </Button>
      </form>
      <a href="/sign-in" className={`${LINK} mx-1 inline-block text-sm`}>
        {w("signIn")}
      </a>
    </PageFrame>
  );
}

/** Only the sandbox's staff can read another's mail, so this goes by their door and its lock. */
function SandboxInbox(): ReactNode {
  const w = useTranslator("signIn");
  const [failure, setFailure] = useState<Failure>();
  async function open(): Promise<void> {
    const answer = await enterAsStaff("agent", new URLSearchParams(location.search).get("world"));
    if (answer.kind === "ok") location.assign(inSameWorld("/inbox"));
    else setFailure(answer);
  }
  return (
    <>
      <Button size="large" className="w-full" onClick={open}>
        {w("openInbox")}
      </Button>
      <Refusal failure={failure} causes={{}} />
    </>
  );
}
