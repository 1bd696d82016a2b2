import type { ReactNode } from "react";
import type { AgentRun } from "@/lab/bench/agent-run";
import { counted } from "@/lab/instruments/words";
import { TravelerMessage } from "../../chat/message";
import { Disclosure } from "../../ui/disclosure";
import { written } from "../instruments/amounts";

type Line = AgentRun["messages"][number];

const CARDS_NAMED = 3;

/** Its last word, and beneath it all that led there. */
export function Told({ run: { messages, toolCalls } }: { run: AgentRun }): ReactNode {
  const last = messages.findLast(({ author }) => author === "assistant");
  return (
    <>
      <blockquote className="border-l-2 border-edge pl-3.5">
        {last ? <Reply line={last} /> : "Nothing."}
      </blockquote>
      <Disclosure summary={`The whole conversation, ${counted(messages.length, "message")}`}>
        <div className="space-y-3">
          {messages.map((line, position) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a finished transcript never changes
            <div key={position}>
              {line.author === "traveler" ? (
                <TravelerMessage text={line.text} />
              ) : (
                <Reply line={line} />
              )}
            </div>
          ))}
        </div>
      </Disclosure>
      {toolCalls.length > 0 && (
        <Disclosure summary={counted(toolCalls.length, "tool call")}>
          <ol className="list-decimal space-y-0.5 pl-6 text-muted wrap-break-word">
            {toolCalls.map((call, position) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: the same call may be made twice
              <li key={position}>{call}</li>
            ))}
          </ol>
        </Disclosure>
      )}
    </>
  );
}

function Reply({ line: { text, cards } }: { line: Line }): ReactNode {
  const named = cards.slice(0, CARDS_NAMED).map(({ name, total }) => `${name}, ${written(total)}`);
  const others = cards.length - named.length;
  return (
    <div className="space-y-1">
      <p className="wrap-break-word whitespace-pre-line">{text.replace(/\n{2,}/g, "\n")}</p>
      {named.length > 0 && (
        <p className="text-xs text-muted">
          Options shown: {named.join("; ")}
          {others > 0 && `; and ${others} more`}
        </p>
      )}
    </div>
  );
}
