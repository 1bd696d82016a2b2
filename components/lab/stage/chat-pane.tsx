import type { ReactNode } from "react";
import { Composer } from "../../chat/composer";
import { SkipToNextStep } from "../../chat/next-step-focus";
import { Notices } from "../../chat/notices";
import { Thread } from "../../chat/thread";
import { textOf } from "../../chat/turn";
import { useDraft } from "../../chat/use-draft";
import { useScreen } from "../../chat/use-screen";
import { type Turns, TurnsContext } from "../../chat/use-turns";
import { LanguageProvider } from "../../i18n/provider";
import { Button } from "../../ui/button";
import type { Session } from "./use-session";

type Props = {
  session: Session;
  /** Called when the presenter, not the script, sends something. */
  onOwnTurn(): void;
  /** A first message to tap, where no script supplies one. */
  example?: string;
};

/** The traveler's own thread and message box. */
export function ChatPane({ session, onOwnTurn, example }: Props): ReactNode {
  const { view, turns, connection } = session;
  const draft = useDraft(view.id, turns.failed && textOf(turns.failed));
  const screen = useScreen(view, turns);
  const byHand: Turns = {
    ...turns,
    send(input) {
      onOwnTurn();
      return turns.send(input);
    },
  };
  return (
    <LanguageProvider language={view.language}>
      <TurnsContext value={byHand}>
        <Thread view={view} screen={screen} />
        <div className="relative mx-auto w-full max-w-3xl px-3 pb-3 sm:px-6">
          {example && !view.messages.some(({ author }) => author === "traveler") && (
            <Button className="mb-3 text-left" onClick={() => turns.send({ text: example })}>
              {example}
            </Button>
          )}
          <Notices view={view} connection={connection} />
          <Composer draft={draft} placeholder="Type as the traveler" />
          <SkipToNextStep />
        </div>
      </TurnsContext>
    </LanguageProvider>
  );
}
