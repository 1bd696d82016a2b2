import { useCallback, useEffect, useRef, useState } from "react";
import type { View } from "@/lib/conversation/view/schema";
import { readConversation } from "../api/conversations";
import { type Connection, watchConversation } from "../api/watch-conversation";

export type LiveView = {
  view: View | null;
  connection: Connection;
  /** The newest view, for code that has been awaiting something since it was rendered. */
  latest(): View | null;
  accept(view: View): void;
  refresh(): Promise<View | null>;
};

/** Views arrive by two streams and by plain reads, in any order. The highest revision wins. */
export function useLiveView(initialId: string | null): LiveView {
  const [view, setView] = useState<View | null>(null);
  const [connection, setConnection] = useState<Connection>("connected");
  const newest = useRef(view);
  const id = view?.id ?? initialId;

  const accept = useCallback((next: View) => {
    if (newest.current && next.revision < newest.current.revision) return;
    newest.current = next;
    setView(next);
  }, []);

  useEffect(() => {
    if (id) return watchConversation(id, { onView: accept, onConnection: setConnection });
  }, [id, accept]);

  async function refresh(): Promise<View | null> {
    if (!newest.current) return null;
    const answer = await readConversation(newest.current.id);
    if (answer.kind !== "ok") return null;
    accept(answer.value);
    return newest.current;
  }

  return { view, connection, latest: () => newest.current, accept, refresh };
}
