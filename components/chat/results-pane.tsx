import { type ReactNode, useEffect, useRef } from "react";
import type { View } from "@/lib/conversation/view/schema";
import { useI18n } from "../i18n/provider";
import { classes } from "../ui/classes";
import { Choices } from "./choices";
import type { Screen } from "./use-screen";

/** On a wide screen the choices have room of their own, and the thread stays a conversation. */
export function ResultsPane({ view, screen }: { view: View; screen: Screen }): ReactNode {
  const { t } = useI18n();
  const { spotlight, isStale } = screen;
  const frame = useRef<HTMLElement>(null);
  const step = [...view.selected, view.quote?.id].join();

  // biome-ignore lint/correctness/useExhaustiveDependencies: each step is read from its top
  useEffect(() => {
    frame.current?.scrollTo({ top: 0, behavior: "instant" });
  }, [step]);
  useEffect(() => {
    const card = spotlight && frame.current?.querySelector("[data-spotlight]");
    const list = card?.closest("[data-part]");
    const isFirst = list === frame.current?.querySelector("section[data-part]");
    if (spotlight?.index) card?.scrollIntoView();
    else if (list && isFirst) frame.current?.scrollTo({ top: 0 });
    else list?.scrollIntoView();
  }, [spotlight]);

  return (
    <section
      ref={frame}
      aria-label={t("results.title")}
      data-results-pane
      data-scroller
      className="relative min-w-0 flex-1 scroll-pt-18 overflow-y-auto rounded-tl-2xl border-t border-l bg-sunken/50 motion-safe:scroll-smooth"
    >
      <div
        className={classes(
          "mx-auto max-w-4xl px-5 py-4 transition-opacity",
          isStale && "opacity-50",
        )}
      >
        <Choices view={view} spotlight={spotlight} />
      </div>
    </section>
  );
}
