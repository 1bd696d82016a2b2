import { Check, Package } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { View } from "@/lib/conversation/view/schema";
import type { Money } from "@/lib/travel/money";
import { useI18n } from "../i18n/provider";
import { TabList } from "../ui/tab-list";
import { KIND_ICONS } from "./wording";

/** A section counts as the one being read once its top is this near the tabs. */
const READING_LINE_PX = 160;

export const sectionIdOf = (key: string): string => `results-${key}`;

const lowestOf = (items: { total: Money }[]): Money | undefined =>
  items.map(({ total }) => total).sort((a, b) => a.minor - b.minor)[0];

/** A tab for each part. The lists are one page, so a tab scrolls to its own and follows the scroll. */
export function PartTabs({ view }: { view: View }): ReactNode {
  const { t, format } = useI18n();
  const bar = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState<string>();
  const isJumping = useRef(false);

  const parts = view.parts.map(({ id, kind, qualifier }) => {
    const options = view.options.filter(({ partId }) => partId === id);
    const chosen = options.find((option) => view.selected.includes(option.id));
    const label = qualifier ?? t(`options.title.${kind}`);
    const total = chosen?.total ?? lowestOf(options);
    return { key: id, icon: chosen ? Check : KIND_ICONS[kind], label, total, isChosen: !!chosen };
  });
  const packages = { key: "packages", icon: Package, label: t("packages.title"), isChosen: false };
  const tabs = [...parts, { ...packages, total: lowestOf(view.bundles) }].flatMap(
    ({ total, ...tab }) => (total ? { ...tab, amount: format.money(total) } : []),
  );
  const hasTabs = tabs.length > 1;

  useEffect(() => {
    const frame = hasTabs && bar.current?.closest("[data-scroller]");
    if (!frame) return;
    const listening = new AbortController();
    const follow = (): void => {
      if (isJumping.current) return;
      const line = frame.getBoundingClientRect().top + READING_LINE_PX;
      const lists = [...frame.querySelectorAll<HTMLElement>("[data-part]:not([data-chosen])")];
      setCurrent(lists.findLast((list) => list.getBoundingClientRect().top < line)?.dataset.part);
    };
    const land = (): void => {
      isJumping.current = false;
    };
    frame.addEventListener("scroll", follow, { passive: true, signal: listening.signal });
    frame.addEventListener("scrollend", land, { signal: listening.signal });
    return () => listening.abort();
  }, [hasTabs]);

  function jumpTo(key: string): void {
    // The last list may be too short to reach the top, and its tab must still be the one marked.
    isJumping.current = true;
    setCurrent(key);
    document.getElementById(sectionIdOf(key))?.scrollIntoView();
  }

  const marked = tabs.find(({ key }) => key === current) ?? tabs.find(({ isChosen }) => !isChosen);
  if (!hasTabs) return null;
  return (
    <div
      ref={bar}
      className="sticky top-0 z-20 overflow-hidden rounded-xl border bg-surface shadow-card"
    >
      <TabList
        label={t("results.parts")}
        current={marked?.key ?? tabs[0]?.key ?? ""}
        onChange={jumpTo}
        className="flex-wrap border-b-0!"
        tabClassName="mb-0! flex min-w-16 flex-auto items-center justify-center gap-1 px-0.5 @lg:flex-1 @lg:gap-2 py-1.5 @lg:px-3"
        tabs={tabs.map(({ key, icon: Icon, label, amount, isChosen }) => ({
          key,
          id: `${sectionIdOf(key)}-tab`,
          content: (
            <>
              <Icon className={isChosen ? "text-accent" : "@max-lg:hidden"} />
              <span className="min-w-0 leading-tight @lg:text-left">
                <span className="block truncate">{label}</span>{" "}
                <span className="block text-[0.6875rem] font-normal text-muted @lg:text-xs">
                  {isChosen ? amount : t("results.from", { amount })}
                </span>
              </span>
            </>
          ),
        }))}
      />
    </div>
  );
}
