import { Menu, MessageSquare, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ConversationList } from "@/lib/conversation/view/schema";
import { COMPOSER_ID } from "../chat/composer";
import { useI18n } from "../i18n/provider";
import { buttonClasses, IconButton } from "../ui/button";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/dialog";
import { Brand } from "./brand";
import { ChatLink } from "./chat-link";

type Props = { list: ConversationList | null; currentId: string | null };

export function HistorySidebar(props: Props): ReactNode {
  const { t } = useI18n();
  return (
    <nav aria-label={t("shell.history")} className="w-64 shrink-0 max-xl:hidden crowded:w-16">
      {/* Beside the results it is a rail, which opens over the chat for the keyboard. */}
      <div className="relative z-30 h-full overflow-hidden border-r bg-page crowded:w-16 crowded:has-focus-visible:w-64">
        <div className="@container flex h-full flex-col">
          <a
            href={`#${COMPOSER_ID}`}
            className="absolute top-2 left-2 z-10 rounded-full bg-surface px-4 py-2 not-focus:sr-only"
          >
            {t("shell.skip")}
          </a>
          <div className="flex h-14 shrink-0 items-center px-4.5 @max-[6rem]:[&_a>:last-child]:sr-only">
            <Brand />
          </div>
          <History {...props} />
        </div>
      </div>
    </nav>
  );
}

export function HistoryMenu(props: Props): ReactNode {
  const { t } = useI18n();
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <IconButton icon={Menu} label={t("shell.history")} onClick={() => setIsOpen(true)} />
      {isOpen && (
        <Dialog title={t("shell.history")} place="left" onClose={close}>
          <History {...props} onLeave={close} />
        </Dialog>
      )}
    </>
  );
}

function History({ list, currentId, onLeave }: Props & { onLeave?(): void }): ReactNode {
  const { t, format } = useI18n();
  return (
    <div className="relative flex min-h-0 flex-1 flex-col gap-4 overflow-y-auto px-3 py-2">
      <ChatLink
        href="/"
        onClick={onLeave}
        className={classes(buttonClasses({}), "shrink-0 whitespace-nowrap @max-[6rem]:px-0")}
      >
        <Plus />
        <span className="@max-[6rem]:sr-only">{t("shell.newTrip")}</span>
      </ChatLink>
      {list?.conversations.length === 0 && (
        <p className="px-3 text-sm text-muted @max-[6rem]:sr-only">{t("shell.noHistory")}</p>
      )}
      <ul className="space-y-0.5">
        {list?.conversations.map(({ id, title, tripStatus, updatedAt }) => (
          <li key={id}>
            <ChatLink
              href={`/c/${id}`}
              title={title ?? undefined}
              onClick={onLeave}
              aria-current={id === currentId ? "page" : undefined}
              className="block rounded-xl px-3 py-2 hover:bg-sunken aria-[current]:bg-sunken @max-[6rem]:py-3"
            >
              <MessageSquare className="hidden text-muted @max-[6rem]:block" />
              <span className="block truncate text-sm font-medium @max-[6rem]:sr-only">
                {title ?? t("shell.untitled")}
              </span>
              <span className="block truncate text-xs text-muted @max-[6rem]:sr-only">
                {format.date(updatedAt)}
                {tripStatus && ` · ${t(`tripRecord.status.${tripStatus}`)}`}
              </span>
            </ChatLink>
          </li>
        ))}
      </ul>
    </div>
  );
}
