import { type ReactNode, useEffect } from "react";
import type { View } from "@/lib/conversation/view/schema";
import { AccountMenu } from "../account/account-menu";
import { listPolicies } from "../api/conversations";
import { useAnswer } from "../api/use-answer";
import { useI18n } from "../i18n/provider";
import { SheetButton, SidePanel } from "../panel/side-panel";
import { NoConversation } from "../shell/dead-end";
import { Header } from "../shell/header";
import { classes } from "../ui/classes";
import { useIsHydrated, useMediaQuery } from "../ui/use-browser";
import { Welcome } from "../welcome/welcome";
import { loadLists } from "./choices";
import { Composer } from "./composer";
import { SkipToNextStep, useNextStepFocus } from "./next-step-focus";
import { Notices } from "./notices";
import { ResultsPane } from "./results-pane";
import { hasResults, isWorking } from "./screen-state";
import { Thread } from "./thread";
import { textOf } from "./turn";
import { useDraft } from "./use-draft";
import { useLiveView } from "./use-live-view";
import { useOpening } from "./use-opening";
import { useScreen } from "./use-screen";
import { TurnsContext, useTurnsOf } from "./use-turns";

/** Tailwind's `xl`. */
const HAS_ROOM_FOR_RESULTS = "(min-width: 80rem)";

type Props = {
  /** Null on the first screen. */
  id: string | null;
  menu: ReactNode;
  onView(view: View): void;
};

export function Conversation({ id, menu, onView }: Props): ReactNode {
  const { t } = useI18n();
  const live = useLiveView(id);
  const { view, connection } = live;
  const opening = useOpening();
  const turns = useTurnsOf(live, opening.open);
  const draft = useDraft(id, turns.failed && textOf(turns.failed));
  const { value: offered } = useAnswer(listPolicies);
  const isHydrated = useIsHydrated();
  const isMissing = connection === "not_found";
  const isLoading = !isHydrated || (id !== null && !view && !isMissing);
  const isBusy = isLoading || turns.isSending || (view !== null && isWorking(view));
  const isWelcome = id === null && !view && !turns.isSending;
  const screen = useScreen(view, turns);
  const hasRoom = useMediaQuery(HAS_ROOM_FOR_RESULTS);
  const inPane = hasRoom && screen.choices && hasResults(screen.choices) ? screen.choices : null;

  useNextStepFocus(isBusy);
  useEffect(() => {
    if (!isWelcome) loadLists().catch(() => {});
  }, [isWelcome]);
  useEffect(() => {
    if (view) onView(view);
  }, [view, onView]);

  const composer = (
    <>
      <Notices view={view} connection={connection} />
      {(id === null || view) && (
        <Composer
          draft={draft}
          placeholder={t(isWelcome ? "welcome.placeholder" : "thread.placeholder")}
        />
      )}
    </>
  );

  return (
    <TurnsContext value={turns}>
      <div className="flex min-w-0 flex-1 flex-col">
        <Header isCrowded={view !== null} menu={menu}>
          {view && <SheetButton view={view} />}
          <AccountMenu world={view?.sandbox?.world} />
        </Header>
        <main aria-busy={isBusy} className="flex min-h-0 flex-1 flex-col">
          {isMissing && <NoConversation />}
          {isWelcome && <Welcome offered={offered} opening={opening} composer={composer} />}
          {!isMissing && !isWelcome && (
            <div className="flex min-h-0 flex-1">
              <div
                className={classes(
                  "@container flex min-w-0 flex-col",
                  inPane ? "w-88 shrink-0 2xl:w-md" : "flex-1",
                )}
              >
                <Thread view={view} screen={screen} hasPane={!!inPane} />
                <div className="relative mx-auto w-full max-w-3xl px-3 pb-3 @lg:px-6 @lg:pb-5">
                  {composer}
                  <SkipToNextStep />
                </div>
              </div>
              {inPane && <ResultsPane view={inPane} screen={screen} />}
            </div>
          )}
        </main>
      </div>
      {!isMissing && !isWelcome && <SidePanel view={view} />}
    </TurnsContext>
  );
}
