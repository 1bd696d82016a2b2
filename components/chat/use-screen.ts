import { useState } from "react";
import type { View } from "@/lib/conversation/view/schema";
import { isShopping, isUnderWay, latestToRead, previewed } from "./screen-state";
import { hasArrived, lastSeqOf } from "./turn";
import type { Turns } from "./use-turns";

/** The card that the latest turn calls attention to: the first of a new list, or of more cards. */
export type Spotlight = { partId: string; index: number };

export type Screen = {
  /** A turn is being worked on, and no booking is. */
  isThinking: boolean;
  /** What there is to choose from: the cards verified so far, or else the view's own. */
  choices: View | null;
  /** The running turn may replace all of those. */
  isStale: boolean;
  spotlight?: Spotlight;
};

export function useScreen(view: View | null, { pending, preview }: Turns): Screen {
  const isAnswered =
    pending && hasArrived(pending, view) && view?.messages.at(-1)?.author !== "traveler";
  const isThinking =
    (pending ? !isAnswered : Boolean(view?.working)) && !isUnderWay(view?.trip ?? null);
  const early = view && isThinking && preview?.options.length ? previewed(view, preview) : null;
  const spotlight = useSpotlight(view);
  return {
    isThinking,
    choices: early ?? (view && isShopping(view) ? view : null),
    isStale: isThinking && !early,
    spotlight: isThinking ? undefined : spotlight,
  };
}

function useSpotlight(view: View | null): Spotlight | undefined {
  const [seen, setSeen] = useState<{ view: View | null; spotlight?: Spotlight }>({ view: null });
  if (!view || lastSeqOf(view) === lastSeqOf(seen.view)) return seen.spotlight;
  const spotlight = spotlightAfter(seen.view, view);
  setSeen({ view, spotlight });
  return spotlight;
}

function spotlightAfter(before: View | null, view: View): Spotlight | undefined {
  // Bad news is for reading before the alternatives are.
  const news = latestToRead(view);
  if (news?.trip || news?.tone === "warning") return undefined;
  const idsOf = (of: View | null, partId: string): string[] =>
    of?.options.flatMap((option) => (option.partId === partId ? option.id : [])) ?? [];
  const open = view.parts.filter(
    ({ id }) => id === view.reopened || !idsOf(view, id).some((it) => view.selected.includes(it)),
  );
  const changed = open.flatMap(({ id: partId }) => {
    const [was, now] = [idsOf(before, partId), idsOf(view, partId)];
    if (was.length === 0 || was.some((id, at) => id !== now[at])) return { partId, index: 0 };
    // One card more is the answer to a question, which is for reading first.
    return now.length > was.length + 1 ? { partId, index: was.length } : [];
  });
  const hasChosen = view.selected.length > (before?.selected.length ?? 0);
  return hasChosen && open[0] ? { partId: open[0].id, index: 0 } : changed[0];
}
