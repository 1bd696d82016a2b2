import { MailCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { languageOf } from "@/lib/travel/language";
import type { Answer } from "../api/request";
import { useI18n, useTranslator } from "../i18n/provider";
import { useInstallation } from "../shell/installation";
import { Button, buttonClasses } from "../ui/button";
import { Notice } from "../ui/notice";
import { changeAccount } from "./api";
import { Refusal } from "./credentials";

/** For an account whose address is not confirmed yet. */
export function ConfirmNotice({ email }: { email: string }): ReactNode {
  const w = useTranslator("signIn");
  const language = languageOf(useI18n().locale);
  const { isSandbox } = useInstallation();
  const [answer, setAnswer] = useState<Answer<unknown>>();
  const isSent = answer?.kind === "ok";
  const send = async (): Promise<void> =>
    setAnswer(await changeAccount("confirm-link", { language }));
  const actions = (
    <div className="flex flex-wrap gap-2">
      <Button isBlocked={isSent} onClick={send}>
        {w("sendLink")}
      </Button>
      {isSandbox && (
        <a href="/inbox" className={buttonClasses({})}>
          {w("openInbox")}
        </a>
      )}
    </div>
  );
  return (
    <>
      <Notice role={isSent ? "status" : undefined} tone="warning" icon={MailCheck} action={actions}>
        {w(isSent ? "confirmSent" : "unconfirmed", { email })}
      </Notice>
      {answer?.kind !== "ok" && <Refusal failure={answer} causes={{ 409: "noMail" }} />}
    </>
  );
}
