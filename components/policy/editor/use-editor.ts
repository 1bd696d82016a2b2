import { useEffect, useState } from "react";
import {
  type PolicyDocument,
  type PolicyHistory,
  policyHistorySchema,
  type Revision,
} from "@/lib/policy/schema/admin";
import { type Answer, type Failure, request } from "../../api/request";
import { documentOf, draftOf, editsIn, type PolicyDraft } from "./draft";
import { titleOf } from "./history";
import { POLICY_PATH, type Preview, usePreview } from "./use-preview";

export type News = { tone: "accent" | "warning" | "danger"; text: string; details?: string[] };

type Editor = {
  history: PolicyHistory;
  draft: PolicyDraft;
  /** Null while nothing has been edited. */
  preview: Preview | null;
  note: string;
  news: News | null;
  failure: Failure | null;
  canSave: boolean;
  edit(change: Partial<PolicyDraft>): void;
  setNote(note: string): void;
  discard(): void;
  takeFile(name: string, answer: Answer<PolicyDocument>): void;
  takeRevision(revision: Revision): void;
  save(): Promise<void>;
};

/** An import and a restore only fill the form, so that every change is previewed before it is saved. */
export function useEditor(loaded: PolicyHistory): Editor {
  const [history, setHistory] = useState(loaded);
  const [current] = history.revisions;
  const base = draftOf(current.document);
  const [draft, setDraft] = useState(base);
  const [note, setNote] = useState("");
  const [restoring, setRestoring] = useState<number | null>(null);
  const [news, setNews] = useState<News | null>(null);
  const [failure, setFailure] = useState<Failure | null>(null);
  const [isSaving, setIsSaving] = useState(false);
  const isEdited = Object.keys(editsIn(draft, base)).length > 0;
  const preview = usePreview(isEdited ? documentOf(draft) : null, current.number);
  const { answer, isCurrent } = preview;
  const canSave =
    !isSaving && isCurrent && answer?.kind === "ok" && answer.value.changes.length > 0;
  useWarningBeforeLeaving(isEdited);

  function fill(document: PolicyDocument, told: News | null, from: number | null = null): void {
    setDraft(draftOf(document));
    setRestoring(from);
    setNews(told);
    setFailure(null);
    setNote("");
  }

  function takeFile(name: string, read: Answer<PolicyDocument>): void {
    if (read.kind === "ok") {
      fill(read.value, {
        tone: "accent",
        text: `${name} is in the form. It is not saved yet.`,
      });
      return;
    }
    const { errors = [], detail = "The server cannot be reached just now." } =
      read.kind === "refused" ? read : {};
    const problems = errors.map(({ path, message }) => (path ? `${path}: ${message}` : message));
    setNews({
      tone: "danger",
      text: `${name} was not imported.`,
      details: problems[0] ? problems : [detail],
    });
  }

  async function save(): Promise<void> {
    if (!canSave) return;
    setIsSaving(true);
    const saving = { basedOn: current.number, note };
    const saved = await (restoring === null
      ? request(POLICY_PATH, policyHistorySchema, { ...saving, document: documentOf(draft) }, "PUT")
      : request(`${POLICY_PATH}/restore`, policyHistorySchema, { ...saving, number: restoring }));
    if (saved.kind === "ok") {
      const [latest] = saved.value.revisions;
      setHistory(saved.value);
      fill(latest.document, {
        tone: "accent",
        text: `Version ${latest.number} is saved and in force.`,
      });
    } else if (saved.kind === "refused" && saved.status === 409) await layOverLatest();
    else setFailure(saved);
    setIsSaving(false);
  }

  /** Keeps both admins' work: their version, with this one's edits on top, to be looked at again. */
  async function layOverLatest(): Promise<void> {
    const fresh = await request(POLICY_PATH, policyHistorySchema);
    if (fresh.kind !== "ok") return setFailure(fresh);
    const [latest] = fresh.value.revisions;
    setHistory(fresh.value);
    setDraft({ ...draftOf(latest.document), ...editsIn(draft, base) });
    setRestoring(null);
    const text = `Not saved: ${latest.saved?.by} saved version ${latest.number} meanwhile. The form now has their changes and yours. Check them, then save again.`;
    setNews({ tone: "warning", text });
  }

  return {
    ...{ history, draft, note, news, failure, canSave, setNote, takeFile, save },
    preview: isEdited ? preview : null,
    edit(change) {
      setDraft({ ...draft, ...change });
      setRestoring(null);
      if (news?.tone === "accent") setNews(null);
    },
    discard: () => fill(current.document, null),
    takeRevision({ number, document }) {
      const text = `The form now holds ${titleOf(number)}. Save it to put it back in force.`;
      fill(document, { tone: "accent", text }, number);
    },
  };
}

function useWarningBeforeLeaving(isEdited: boolean): void {
  useEffect(() => {
    if (!isEdited) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isEdited]);
}
