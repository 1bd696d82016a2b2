"use client";

import { Info, TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { type PolicyHistory, policyHistorySchema } from "@/lib/policy/schema/admin";
import { useResource } from "../../api/use-resource";
import { StaffShell } from "../../staff/staff-shell";
import { WhenLoaded } from "../../staff/states";
import { buttonClasses } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { Faults } from "../fields";
import { Files } from "./files";
import { History, titleOf } from "./history";
import { RuleFields } from "./rule-fields";
import { SavePanel } from "./save-panel";
import { type News, useEditor } from "./use-editor";
import { POLICY_PATH } from "./use-preview";

export function PolicyPage(): ReactNode {
  return (
    <StaffShell needs="admin" title="Policy">
      <Loaded />
    </StaffShell>
  );
}

function Loaded(): ReactNode {
  const resource = useResource(POLICY_PATH, policyHistorySchema);
  return <WhenLoaded resource={resource}>{(history) => <Editor loaded={history} />}</WhenLoaded>;
}

function Editor({ loaded }: { loaded: PolicyHistory }): ReactNode {
  const editor = useEditor(loaded);
  const { history, draft, preview, news } = editor;
  const [current] = history.revisions;
  const [focused, setFocused] = useState("");
  const errors = preview?.answer?.kind === "refused" ? preview.answer.errors : [];
  // A row that is still being filled in is not yet wrong for its blanks.
  const row = /^.+\.\d+/.exec(focused)?.[0];
  const faults = errors.filter(
    ({ path, message }) => !(row && path.startsWith(row) && /no value|or both/.test(message)),
  );
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="text-muted">
          Business trips follow {titleOf(current.number)}. A blank field is no rule.
        </p>
        <Files onRead={editor.takeFile} />
      </div>
      {news && <Announcement news={news} />}
      <form
        aria-label="Travel policy"
        noValidate
        onFocus={({ target }) => setFocused(target.getAttribute("name") ?? "")}
        onBlur={() => setFocused("")}
        onSubmit={(event) => {
          event.preventDefault();
          void editor.save();
        }}
        className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[1fr_21rem]"
      >
        <Faults value={faults}>
          <RuleFields draft={draft} currency={current.document.currency} onChange={editor.edit}>
            {preview && (
              <p className="sticky bottom-4 text-center lg:hidden">
                <a href="#save" className={`${buttonClasses({ look: "primary" })} shadow-raised`}>
                  Review and save
                </a>
              </p>
            )}
          </RuleFields>
        </Faults>
        <SavePanel {...editor} onNote={editor.setNote} onDiscard={editor.discard} />
      </form>
      <History revisions={history.revisions} onRestore={editor.takeRevision} />
    </>
  );
}

/** Takes the focus, since the button that caused it may be far down the page, or gone. */
function Announcement({ news }: { news: News }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (news) box.current?.focus();
  }, [news]);
  const isGood = news.tone === "accent";
  return (
    <div ref={box} tabIndex={-1} className="scroll-mt-24">
      <Notice
        role={isGood ? "status" : "alert"}
        tone={news.tone}
        icon={isGood ? Info : TriangleAlert}
      >
        {news.text}
        {news.details?.map((detail) => (
          <span key={detail} className="mt-1 block">
            {detail}
          </span>
        ))}
      </Notice>
    </div>
  );
}
