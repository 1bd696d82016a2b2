"use client";

import { Compass } from "lucide-react";
import type { ReactNode } from "react";
import { SignInLink, useHasAccount } from "../account/signed-out";
import { useI18n } from "../i18n/provider";
import { buttonClasses } from "../ui/button";

type Props = { cause: "noPage" | "noConversation" | "signedOut" | "crashed" };

function DeadEnd({ cause }: Props): ReactNode {
  const { t } = useI18n();
  return (
    <div className="m-auto flex max-w-md flex-col items-center gap-3 p-6 text-center">
      <span className="grid size-14 place-items-center rounded-full bg-accent-soft text-accent">
        <Compass className="size-6" />
      </span>
      <h1 className="text-2xl font-semibold tracking-tight">{t(`deadEnd.${cause}.title`)}</h1>
      <p className="mb-2 text-muted">{t(`deadEnd.${cause}.body`)}</p>
      {cause === "signedOut" && <SignInLink size="large" />}
      <a
        href={cause === "crashed" ? location.href : "/"}
        className={buttonClasses({
          look: cause === "signedOut" ? "quiet" : "primary",
          size: "large",
        })}
      >
        {t(cause === "crashed" ? "deadEnd.reload" : "deadEnd.start")}
      </a>
    </div>
  );
}

/** The server does not say whose a conversation is, so whoever is signed out is asked to sign in. */
export function NoConversation(): ReactNode {
  const hasAccount = useHasAccount();
  return (
    hasAccount !== undefined && <DeadEnd cause={hasAccount ? "noConversation" : "signedOut"} />
  );
}

export function DeadEndPage({ cause }: Props): ReactNode {
  return (
    <main className="flex min-h-dvh">
      <DeadEnd cause={cause} />
    </main>
  );
}
