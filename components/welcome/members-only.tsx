import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { loadAccount } from "../account/api";
import { ConfirmNotice } from "../account/confirm-notice";
import { SignInLink } from "../account/signed-out";
import { useAnswer } from "../api/use-answer";
import { useTranslator } from "../i18n/provider";
import { EmptyState } from "../staff/states";

/** The first screen of someone who cannot begin a conversation here. */
export function MembersOnly(): ReactNode {
  const w = useTranslator("signIn");
  const { value, failure } = useAnswer(loadAccount);
  if (!value && !failure) return null;
  const account = value?.account;
  return (
    <div className="m-auto w-full max-w-xl space-y-3 p-4">
      <EmptyState icon={KeyRound} title={w("membersOnly")}>
        <p>{w(account ? "notMember" : "membersSignIn")}</p>
        {!account && <SignInLink size="large" />}
      </EmptyState>
      {account?.isConfirmed === false && <ConfirmNotice email={account.email} />}
    </div>
  );
}
