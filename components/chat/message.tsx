import { Headset, Sparkles, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import type { MessageView } from "@/lib/conversation/view/schema";
import { WhyButton } from "../audit/why-button";
import { useI18n } from "../i18n/provider";
import { useInstallation } from "../shell/installation";
import { TripRecord } from "../trips/trip-record";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { MessageLinks } from "./message-links";
import { FoldedProgress } from "./progress";
import { useTurns } from "./use-turns";

export function TravelerMessage({ text }: { text: string }): ReactNode {
  const { t } = useI18n();
  return (
    <article aria-label={t("thread.author.traveler")} className="flex justify-end">
      <p className="max-w-[85%] rounded-3xl rounded-br-lg bg-accent-soft px-4 py-2.5 wrap-break-word whitespace-pre-wrap">
        {text}
      </p>
    </article>
  );
}

type Props = { message: MessageView; conversationId?: string; canUndo: boolean };

export function Message({ message, conversationId, canUndo }: Props): ReactNode {
  const { t } = useI18n();
  const brandName = useInstallation().name;
  const { author, text, tone, generated, progress, trip } = message;
  if (author === "traveler") return <TravelerMessage text={text} />;
  const Icon = author === "agent" ? Headset : Sparkles;
  const name = t(`thread.author.${author}`, { name: brandName });
  return (
    <article aria-label={name} className="space-y-3 motion-safe:animate-arrive">
      <div className="flex flex-wrap items-start gap-x-4 has-[>details[open]]:flex-col has-[>details[open]]:items-stretch">
        <div className="flex min-h-7 items-center gap-1.5 text-sm font-medium">
          <Icon className="text-accent" />
          {message.agentName ?? name}
          {message.agentName && <Badge tone="accent">{name}</Badge>}
          {generated && <Badge>{t("thread.generated")}</Badge>}
          {author === "assistant" && conversationId && (
            <WhyButton conversationId={conversationId} messageSeq={message.seq} />
          )}
        </div>
        {progress.length > 0 && <FoldedProgress lines={progress} />}
      </div>
      <div
        className={classes(
          "-mt-2 space-y-2 leading-snug @lg:text-base @lg:leading-relaxed wrap-break-word whitespace-pre-line",
          tone === "warning" && "border-l-2 border-warning pl-3.5",
        )}
      >
        {[...new Set(text.split(/\n{2,}/))].map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
      {canUndo && <UndoButton />}
      {trip && <TripRecord trip={trip} />}
      {message.links && <MessageLinks links={message.links} />}
    </article>
  );
}

function UndoButton(): ReactNode {
  const { t } = useI18n();
  const { send, isSending } = useTurns();
  return (
    <Button
      look="muted"
      size="inline"
      title={t("thread.undoHint")}
      isBlocked={isSending}
      onClick={() => send({ action: { type: "undo" } })}
      className="-mt-2 -ml-2 flex! gap-1.5!"
    >
      <Undo2 className="size-3.5" />
      {t("thread.undo")}
    </Button>
  );
}
