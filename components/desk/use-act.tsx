import { generateId } from "ai";
import { CircleCheck, TriangleAlert } from "lucide-react";
import { createContext, type ReactNode, use, useRef, useState } from "react";
import type { DeskAct } from "@/lib/desk/act";
import { type ActAnswer, actAnswerSchema, type CaseFile } from "@/lib/desk/schema";
import { type Answer, request } from "../api/request";
import { FailureNotice } from "../staff/states";
import { Notice } from "../ui/notice";

/** What a reason's own form is given. */
export type CaseProps = { file: CaseFile; reload(): void };

export const CaseFileContext = createContext<CaseProps | null>(null);

export function caseUrl(id: string): string {
  return `/api/v1/desk/cases/${encodeURIComponent(id)}`;
}

export type Actor = {
  /** True if the act was carried out. */
  act(act: DeskAct): Promise<boolean>;
  running: DeskAct["type"] | null;
  answer: Answer<ActAnswer> | null;
};

/** Each part of the page has its own, so that an answer appears beside what asked for it. */
export function useAct(): Actor {
  const open = use(CaseFileContext);
  const [running, setRunning] = useState<Actor["running"]>(null);
  const [answer, setAnswer] = useState<Actor["answer"]>(null);
  // An act whose answer was lost may have been carried out, so its repeat has the same key.
  const key = useRef(generateId());
  if (!open) throw new Error("Only a case's page can act on it");
  return {
    running,
    answer,
    async act(act) {
      setRunning(act.type);
      setAnswer(null);
      const path = `${caseUrl(open.file.case.id)}/acts`;
      const headers = { "Idempotency-Key": key.current };
      const answered = await request(path, actAnswerSchema, act, "POST", headers);
      if (answered.kind !== "unavailable") key.current = generateId();
      setRunning(null);
      setAnswer(answered);
      open.reload();
      return answered.kind === "ok";
    },
  };
}

export function Refused({ answer }: Pick<Actor, "answer">): ReactNode {
  return answer && answer.kind !== "ok" && <FailureNotice failure={answer} />;
}

export function Report({ answer }: Pick<Actor, "answer">): ReactNode {
  if (answer?.kind !== "ok") return <Refused answer={answer} />;
  const { isAchieved, report } = answer.value;
  return (
    <Notice
      role="status"
      tone={isAchieved ? "accent" : "warning"}
      icon={isAchieved ? CircleCheck : TriangleAlert}
    >
      {report}
    </Notice>
  );
}
