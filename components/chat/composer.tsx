import { ArrowUp } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { maskCardNumbers } from "@/lib/travel/card-numbers";
import { maskPassportNumbers } from "@/lib/travel/passport-numbers";
import { useI18n } from "../i18n/provider";
import { IconButton } from "../ui/button";
import { isSendKey } from "../ui/is-send-key";
import { useIsHydrated } from "../ui/use-browser";
import type { MessageDraft } from "./use-draft";
import { useTurns } from "./use-turns";

export const COMPOSER_ID = "message";

type Props = { draft: MessageDraft; placeholder: string };

export function Composer({ draft, placeholder }: Props): ReactNode {
  const { t } = useI18n();
  const { send, isSending } = useTurns();
  const isHydrated = useIsHydrated();
  const box = useRef<HTMLTextAreaElement>(null);
  // A message sent while a turn is running waits in the box for it to end.
  const [isQueued, setIsQueued] = useState(false);

  function submit(): void {
    const text = maskPassportNumbers(maskCardNumbers(draft.text)).trim();
    setIsQueued(isSending && text !== "");
    if (isSending || !text) return;
    draft.setText("");
    void send({ text });
  }

  useEffect(() => {
    if (isQueued && !isSending) submit();
  });
  useEffect(() => {
    // On a touch screen this would raise a keyboard over half the page.
    if (matchMedia("(pointer: fine)").matches) box.current?.focus({ preventScroll: true });
  }, []);

  function submitOnEnter(event: KeyboardEvent): void {
    if (!isSendKey(event)) return;
    event.preventDefault();
    submit();
  }

  return (
    <div className="flex items-end gap-2 rounded-[1.75rem] border border-edge/50 bg-surface p-2 pl-5 shadow-raised outline-accent/15 has-[textarea:focus]:border-accent has-[textarea:focus]:outline-3">
      <textarea
        ref={box}
        id={COMPOSER_ID}
        aria-label={t("thread.message")}
        placeholder={placeholder}
        rows={1}
        enterKeyHint="send"
        readOnly={!isHydrated}
        value={draft.text}
        onChange={(event) => draft.setText(event.target.value)}
        onKeyDown={submitOnEnter}
        className="field-sizing-content max-h-40 min-w-0 flex-1 resize-none py-2 text-base outline-none placeholder:truncate placeholder:text-muted"
      />
      <IconButton
        icon={ArrowUp}
        label={t("thread.send")}
        look="primary"
        isBlocked={isQueued || !isHydrated}
        onClick={submit}
      />
    </div>
  );
}
