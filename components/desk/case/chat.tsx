import { ArrowUp, Headset, Sparkles } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import type { MessageView } from "@/lib/conversation/view/schema";
import type { CaseFile } from "@/lib/desk/schema";
import { useI18n } from "../../i18n/provider";
import { IconButton } from "../../ui/button";
import { classes } from "../../ui/classes";
import { isSendKey } from "../../ui/is-send-key";
import { Refused, useAct } from "../use-act";
import { languageName } from "./language";

/** Closer than this to the end, the reader is following the conversation. */
const FOLLOWING_PX = 120;

export function Chat({ file }: { file: CaseFile }): ReactNode {
  const { messages, language } = file.conversation;
  const log = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const lastTop = useRef(0);
  const lastSeq = messages.at(-1)?.seq;
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new message scrolls
  useEffect(() => {
    const element = log.current;
    if (!element) return;
    // Also fires when a phone first shows this pane.
    const observer = new ResizeObserver(() => {
      if (isFollowing.current) element.scrollTop = element.scrollHeight;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [lastSeq]);

  return (
    <section
      aria-label="Chat"
      className="card flex h-[max(24rem,calc(100dvh-21rem))] flex-col lg:h-[max(28rem,calc(100dvh-16.5rem))]"
    >
      <div
        ref={log}
        role="log"
        aria-label="Transcript"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          // Text that reflows also scrolls, so only a move upwards stops the following.
          const isNearEnd = scrollHeight - scrollTop - clientHeight < FOLLOWING_PX;
          if (isNearEnd || scrollTop < lastTop.current) isFollowing.current = isNearEnd;
          lastTop.current = scrollTop;
        }}
        className="min-h-0 flex-1 space-y-3.5 overflow-y-auto rounded-t-2xl p-4 -outline-offset-2"
      >
        {messages.map((message) => (
          <Line key={message.seq} message={message} language={language} />
        ))}
      </div>
      <div className="space-y-2 border-t p-3">
        {file.isMine ? (
          <Reply file={file} />
        ) : (
          <p className="px-1 text-sm text-muted">{whyNotOf(file)}</p>
        )}
      </div>
    </section>
  );
}

function whyNotOf({ case: { closed, owner } }: CaseFile): string {
  if (closed) return "This case is closed.";
  return owner ? `${owner.name} has this case.` : "Claim the case to write to the traveler.";
}

function Line({ message, language }: { message: MessageView; language: string }): ReactNode {
  const { format } = useI18n();
  const { author, agentName, text, at } = message;
  const name = agentName ?? (author === "traveler" ? "Traveler" : "Assistant");
  const Icon = { traveler: null, assistant: Sparkles, agent: Headset }[author];
  const looks = {
    traveler: "border bg-page",
    assistant: "bg-sunken text-muted",
    agent: "bg-accent-soft",
  };
  return (
    <article
      aria-label={name}
      className={classes(
        "flex flex-col gap-1",
        author === "traveler" ? "items-start" : "items-end",
      )}
    >
      <p className="flex items-center gap-1.5 px-1 text-xs text-muted">
        {Icon && <Icon className="size-3" />}
        <span className="font-medium">{name}</span>
        <time dateTime={at}>{format.time(at)}</time>
      </p>
      <p
        lang={language}
        className={classes(
          "max-w-[88%] rounded-2xl px-3.5 py-2 text-sm wrap-anywhere whitespace-pre-wrap",
          looks[author],
        )}
      >
        {text}
      </p>
    </article>
  );
}

function Reply({ file }: { file: CaseFile }): ReactNode {
  const { act, running, answer } = useAct();
  const [text, setText] = useState("");
  const { language } = file.conversation;

  async function send(): Promise<void> {
    if (running || text.trim() === "") return;
    setText("");
    const isSent = await act({ type: "message", text });
    if (!isSent) setText((since) => text + since);
  }
  function sendOnEnter(event: KeyboardEvent): void {
    if (!isSendKey(event)) return;
    event.preventDefault();
    void send();
  }
  return (
    <>
      <Refused answer={answer} />
      <div className="flex items-end gap-2">
        <textarea
          aria-label="Message to the traveler"
          placeholder={
            language === "en"
              ? "Write to the traveler"
              : `The traveler writes in ${languageName(language)}`
          }
          rows={1}
          enterKeyHint="send"
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={sendOnEnter}
          className="control field-sizing-content h-auto max-h-40 min-h-10 resize-none py-2"
        />
        <IconButton
          icon={ArrowUp}
          label="Send"
          look="primary"
          isBlocked={running !== null}
          onClick={send}
        />
      </div>
      <p className="px-1 text-xs text-muted">
        {file.case.isJoined
          ? "You answer what the traveler types. The assistant still handles their buttons."
          : "The assistant is answering. Writing brings you into the chat."}
      </p>
    </>
  );
}
