"use client";

import { ArrowLeft, SearchX } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { caseFileSchema } from "@/lib/desk/schema";
import { useResource } from "../../api/use-resource";
import { useSameWorld } from "../../api/world";
import { StaffShell } from "../../staff/staff-shell";
import { EmptyState, WhenLoaded } from "../../staff/states";
import { buttonClasses } from "../../ui/button";
import { classes } from "../../ui/classes";
import { Shopping } from "../shopping/shopping";
import { CaseFileContext, type CaseProps, caseUrl } from "../use-act";
import { usePresence } from "../use-presence";
import { CaseBar } from "./case-bar";
import { Chat } from "./chat";
import { Overview } from "./overview";
import { Trail } from "./trail";

const EVERY_MS = 1_500;
const PANES = ["Chat", "Case", "Options", "Audit"] as const;
type Pane = (typeof PANES)[number];

export function CasePage({ id }: { id: string }): ReactNode {
  const resource = useResource(caseUrl(id), caseFileSchema, { everyMs: EVERY_MS });
  const { value: file, failure, reload } = resource;
  const isMissing = failure?.kind === "refused" && failure.status === 404;
  const inWorld = useSameWorld();
  const back = (
    <Link href={inWorld("/desk")} className={buttonClasses({ look: "quiet" })}>
      <ArrowLeft />
      Queue
    </Link>
  );
  return (
    <StaffShell needs="agent" title={file?.case.title ?? "Case"} width="wide" actions={back}>
      {isMissing ? (
        <EmptyState icon={SearchX} title="No such case">
          It may belong to another organization. The queue has all of yours.
        </EmptyState>
      ) : (
        <WhenLoaded resource={resource}>
          {(value) => <Workspace key={id} file={value} reload={reload} />}
        </WhenLoaded>
      )}
    </StaffShell>
  );
}

/** On a wide screen the chat stays beside the other panes. On a phone it is one of them. */
function Workspace(props: CaseProps): ReactNode {
  usePresence();
  const { file } = props;
  const [pane, setPane] = useState<Pane>(file.case.reason === "handoff" ? "Chat" : "Case");
  const beside = pane === "Chat" ? "Case" : pane;
  const { messages } = file.conversation;
  const isUnanswered = file.case.isJoined && messages.at(-1)?.author === "traveler";
  return (
    <CaseFileContext value={props}>
      <CaseBar file={file} />
      <div className="grid grid-cols-1 items-start gap-x-5 gap-y-3 lg:grid-cols-[5fr_6fr] lg:grid-rows-[auto_1fr]">
        <nav
          aria-label="Parts of the case"
          className="flex rounded-full bg-sunken p-1 lg:col-start-2"
        >
          {PANES.map((name) => (
            <button
              key={name}
              type="button"
              aria-current={name === pane || undefined}
              onClick={() => setPane(name)}
              className={classes(
                "flex min-h-9 flex-1 items-center justify-center gap-1.5 rounded-full text-sm font-medium",
                name === pane ? "bg-surface shadow-card" : "text-muted hover:text-ink",
                name === beside && "lg:bg-surface lg:text-ink lg:shadow-card",
                name === "Chat" && "lg:hidden",
              )}
            >
              {name}
              {name === "Chat" && isUnanswered && (
                <span
                  role="img"
                  aria-label="New message"
                  className="size-2 rounded-full bg-accent"
                />
              )}
            </button>
          ))}
        </nav>
        <div
          className={classes(
            "min-w-0 lg:sticky lg:top-4 lg:col-start-1 lg:row-span-2 lg:row-start-1",
            pane !== "Chat" && "max-lg:hidden",
          )}
        >
          <Chat file={file} />
        </div>
        <div className={classes("min-w-0 lg:col-start-2", pane === "Chat" && "max-lg:hidden")}>
          {/* Hidden, not removed, so that what is half typed survives a look elsewhere. */}
          <div hidden={beside !== "Case"} className="space-y-3">
            <Overview {...props} />
          </div>
          <div hidden={beside !== "Options"} className="space-y-3">
            <Shopping file={file} />
          </div>
          {beside === "Audit" && <Trail file={file} />}
        </div>
      </div>
    </CaseFileContext>
  );
}
