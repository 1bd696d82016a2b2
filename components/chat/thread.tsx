import type { ReactNode } from "react";
import type { View } from "@/lib/conversation/view/schema";
import { useI18n } from "../i18n/provider";
import { Skeleton } from "../ui/loading";
import { Message, TravelerMessage } from "./message";
import { NextStep } from "./next-step";
import { LiveProgress } from "./progress";
import { latestToRead, undoableReply } from "./screen-state";
import { hasArrived, lastSeqOf, textOf } from "./turn";
import { useFollow } from "./use-follow";
import type { Screen } from "./use-screen";
import { useTurns } from "./use-turns";

type Props = {
  view: View | null;
  screen: Screen;
  /** The choices are shown beside the thread, and not in it. */
  hasPane?: boolean;
};

/** The messages, then whatever the traveler can do next. `view` is null while it loads. */
export function Thread({ view, screen, hasPane }: Props): ReactNode {
  const { t } = useI18n();
  const { pending, progress } = useTurns();
  const messages = view?.messages ?? [];
  const unechoed = pending && !hasArrived(pending, view) ? textOf(pending) : null;
  const latest = view && unechoed === null ? latestToRead(view) : undefined;
  const undoable = view && undoableReply(view);
  const scroller = useFollow(`${lastSeqOf(view)} ${pending?.idempotencyKey}`);

  return (
    <div
      ref={scroller}
      data-scroller
      className="@container relative min-h-0 flex-1 scroll-pt-16 scroll-pb-40 overflow-y-auto mask-y-from-[calc(100%-1rem)] motion-safe:scroll-smooth"
    >
      <div className="mx-auto max-w-3xl space-y-5 px-4 pt-4 pb-8 @lg:px-6">
        <h1 className="sr-only">{t("thread.title")}</h1>
        {!view && !pending && <Skeleton className="h-24" />}
        <div role="log" aria-label={t("thread.title")} className="space-y-5">
          {messages.map((message) => (
            <div key={message.seq} tabIndex={-1} data-latest={message === latest || undefined}>
              <Message message={message} conversationId={view?.id} canUndo={message === undoable} />
            </div>
          ))}
          {unechoed !== null && (
            <div data-latest>
              <TravelerMessage text={unechoed} />
            </div>
          )}
        </div>
        <div aria-live="polite" className="empty:hidden">
          {screen.isThinking && <LiveProgress lines={pending ? progress : (view?.working ?? [])} />}
        </div>
        {view && <NextStep view={view} screen={screen} hasPane={hasPane} />}
      </div>
    </div>
  );
}
