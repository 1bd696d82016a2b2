import type { ReactNode } from "react";
import type { AgentRun } from "@/lab/bench/agent-run";
import { counted } from "@/lab/instruments/words";
import { TravelerMessage } from "../../chat/message";
import { Disclosure } from "../../ui/disclosure";
import { written } from "../instruments/amounts";

type Line = AgentRun["messages"][number];

const CARDS_NAMED = 3;
const LAST_LINES = 3;

/** How the conversation ended, and beneath it all that led there. */
export function Told({ run: { messages, toolCalls } }: { run: AgentRun }): ReactNode {
  return (
    <>
      <Transcript lines={messages.slice(-LAST_LINES)} />
      {messages.length > LAST_LINES && (
        <Disclosure summary={`The whole conversation, ${counted(messages.length, "message")}`}>
          <Transcript lines={messages} />
        </Disclosure>
      )}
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

/** The last word is the one that the traveler goes by, so the others recede. */
function Transcript({ lines }: { lines: Line[] }): ReactNode {
  return (
    <div className="space-y-2 *:not-last:text-sm *:not-last:text-muted">
      {lines.map((line, position) => (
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
  );
}

function Reply({ line: { text, cards } }: { line: Line }): ReactNode {
  const named = cards.slice(0, CARDS_NAMED).map(({ name, total }) => `${name}, ${written(total)}`);
  const others = cards.length - named.length;
  return (
    <div className="space-y-1 border-l-2 border-edge pl-3">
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
