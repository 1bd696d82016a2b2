import { ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { View } from "@/lib/conversation/view/schema";
import type { Kind } from "@/lib/travel/offer";
import { useTurns } from "../chat/use-turns";
import { defineWords, useWords } from "../i18n/words";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";

const WORDS = defineWords({
  en: { allowed: "Allowed by exception", ask: "Need one of these?", asked: "Exception requested" },
  es: {
    allowed: "Permitido por excepción",
    ask: "¿Necesitas alguna?",
    asked: "Excepción solicitada",
  },
  "zh-Hans": { allowed: "例外批准", ask: "需要其中的选项？", asked: "已申请例外" },
  "zh-Hant": { allowed: "例外核准", ask: "需要其中的選項？", asked: "已申請例外" },
});

export function ExceptionBadge(): ReactNode {
  const t = useWords(WORDS);
  return (
    <Badge tone="warning">
      <ShieldCheck className="size-3.5" />
      {t("allowed")}
    </Badge>
  );
}

/** Beside the count of what is withheld: the way to ask, or that it has been asked. */
export function AskForException({ kind, view }: { kind: Kind; view: View }): ReactNode {
  const t = useWords(WORDS);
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
