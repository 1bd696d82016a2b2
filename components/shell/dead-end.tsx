"use client";

import { Compass } from "lucide-react";
import type { ReactNode } from "react";
import { useI18n } from "../i18n/provider";
import { buttonClasses } from "../ui/button";

type Props = { cause: "noPage" | "noConversation" | "crashed" };

export function DeadEnd({ cause }: Props): ReactNode {
  const { t } = useI18n();
  return (
    <div className="m-auto flex max-w-md flex-col items-center gap-3 p-6 text-center">
      <span className="grid size-14 place-items-center rounded-full bg-accent-soft text-accent">
        <Compass className="size-6" />
      </span>
      <h1 className="text-2xl font-semibold tracking-tight">{t(`deadEnd.${cause}.title`)}</h1>
      <p className="mb-2 text-muted">{t(`deadEnd.${cause}.body`)}</p>
      <a
        href={cause === "crashed" ? location.href : "/"}
        className={buttonClasses({ look: "primary", size: "large" })}
      >
        {t(cause === "crashed" ? "deadEnd.reload" : "deadEnd.start")}
      </a>
    </div>
  );
}

export function DeadEndPage({ cause }: Props): ReactNode {
  return (
    <main className="flex min-h-dvh">
      <DeadEnd cause={cause} />
    </main>
  );
}
