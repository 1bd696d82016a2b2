"use client";

import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import type { View } from "@/lib/conversation/view/schema";
import { listConversations } from "../api/conversations";
import { useAnswer } from "../api/use-answer";
import { inSameWorld } from "../api/world";
import { Conversation } from "../chat/conversation";
import { lastSeqOf } from "../chat/turn";
import { LanguageProvider } from "../i18n/provider";
import { HistoryMenu, HistorySidebar } from "./history";

/** The whole chat. The address says which conversation is open: none at `/`, one at `/c/:id`. */
export function ChatApp(): ReactNode {
  const id = /^\/c\/([^/]+)/.exec(usePathname())?.[1] ?? null;
  const [view, setView] = useState<View | null>(null);
  const [visit, setVisit] = useState({ id, count: 0 });
  if (id !== visit.id) {
    // A new conversation gaining its address is the same visit, so its stream is not cut.
    const isSameVisit = id !== null && id === view?.id;
    setVisit({ id, count: visit.count + (isSameVisit ? 0 : 1) });
    if (!isSameVisit) setView(null);
  }

  const unaddressedId = id === null ? view?.id : undefined;
  useEffect(() => {
    if (unaddressedId) history.pushState(null, "", inSameWorld(`/c/${unaddressedId}`));
  }, [unaddressedId]);

  const listVersion = `${lastSeqOf(view)} ${view?.trip?.status}`;
  const { value: list } = useAnswer(listConversations, { version: listVersion });

  return (
    <LanguageProvider language={view?.language}>
      <div className="flex h-dvh overflow-hidden">
        <HistorySidebar list={list} currentId={id} />
        <Conversation
          key={visit.count}
          id={id}
          menu={<HistoryMenu list={list} currentId={id} />}
          onView={setView}
        />
      </div>
    </LanguageProvider>
  );
}
