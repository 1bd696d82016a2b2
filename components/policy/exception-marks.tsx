import { ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { PartView, View } from "@/lib/conversation/view/schema";
import { useTurns } from "../chat/use-turns";
import { useI18n, useTranslator } from "../i18n/provider";
import { qualified } from "../options/wording";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";

export function ExceptionBadge(): ReactNode {
  const t = useTranslator("exceptionMarks");
  return (
    <Badge tone="warning">
      <ShieldCheck className="size-3.5" />
      {t("allowed")}
    </Badge>
  );
}

/** Beside the count of what is withheld: the way to ask, or that it has been asked. */
export function AskForException({ part, view }: { part: PartView; view: View }): ReactNode {
  const i18n = useI18n();
  const t = useTranslator("exceptionMarks");
  const { send, isSending } = useTurns();
  const { name, exceptions } = view.policy;
  if (name === "leisure") return null;
  if (exceptions.some(({ partId, status }) => partId === part.id && status === "pending")) {
    return <Badge tone="warning">{t("asked")}</Badge>;
  }
  return (
    <Button
      look="quiet"
      size="inline"
      aria-label={qualified(t("ask"), part.qualifier, i18n)}
      isBlocked={isSending}
      onClick={() =>
        send({ action: { type: "request_exception", about: part.kind, partId: part.id } })
      }
    >
      {t("ask")}
    </Button>
  );
}
