import { ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { View } from "@/lib/conversation/view/schema";
import type { Kind } from "@/lib/travel/offer";
import { useTurns } from "../chat/use-turns";
import { useTranslator } from "../i18n/provider";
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
export function AskForException({ kind, view }: { kind: Kind; view: View }): ReactNode {
  const t = useTranslator("exceptionMarks");
  const { send, isSending } = useTurns();
  const { name, exceptions } = view.policy;
  if (name === "leisure") return null;
  if (exceptions.some(({ about, status }) => about === kind && status === "pending")) {
    return <Badge tone="warning">{t("asked")}</Badge>;
  }
  return (
    <Button
      look="quiet"
      size="inline"
      isBlocked={isSending}
      onClick={() => send({ action: { type: "request_exception", about: kind } })}
    >
      {t("ask")}
    </Button>
  );
}
