"use client";

import { UserRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { AccountAnswer } from "@/lib/accounts/account-schema";
import { useAnswer } from "../api/use-answer";
import { useTranslator } from "../i18n/provider";
import { PageFrame } from "../shell/page-frame";
import { Badge } from "../ui/badge";
import { buttonClasses } from "../ui/button";
import { Skeleton } from "../ui/loading";
import { Notice } from "../ui/notice";
import { RetryNotice } from "../ui/retry-notice";
import { AccountMenu } from "./account-menu";
import { loadAccount } from "./api";
import { ConfirmNotice } from "./confirm-notice";
import { PasswordForm } from "./password-form";
import { ProfileForm } from "./profile-form";
import { Erased, YourData } from "./your-data";

export function AccountPage(): ReactNode {
  const w = useTranslator("account");
  const { value, failure, reload } = useAnswer(loadAccount);
  const [isErased, setIsErased] = useState(false);
  if (isErased) return <Erased />;
  return (
    <PageFrame title={w("title")} width="narrow" menu={<AccountMenu />}>
      {failure && <RetryNotice onRetry={reload}>{w("unavailable")}</RetryNotice>}
      {!value && !failure && <Skeleton className="h-96" />}
      {value && <Who account={value.account} />}
      {value?.account?.isConfirmed === false && <ConfirmNotice email={value.account.email} />}
      {value && <ProfileForm initial={value.profile} email={value.account?.email} />}
      {value?.account && <PasswordForm />}
      {value && <YourData account={value.account} onErased={() => setIsErased(true)} />}
    </PageFrame>
  );
}

function Who({ account }: Pick<AccountAnswer, "account">): ReactNode {
  const w = useTranslator("account");
  if (!account) {
    const signUp = (
      <a href="/sign-in?new=1&next=/account" className={buttonClasses({})}>
        {w("keep")}
      </a>
    );
    return (
      <Notice tone="accent" icon={UserRound} action={signUp}>
        {w("guest")}
      </Notice>
    );
  }
  return (
    <p className="flex flex-wrap items-center gap-x-3 gap-y-1 wrap-anywhere">
      <span className="font-medium">{account.name}</span>
      <span className="text-muted">{account.email}</span>
      <Badge tone="accent">{w("role", { role: account.role })}</Badge>
    </p>
  );
}
