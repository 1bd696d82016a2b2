import { useEffect, useState } from "react";
import { type PolicyPreview, policyPreviewSchema } from "@/lib/policy/schema/admin";
import { type Answer, request } from "../../api/request";

export const POLICY_PATH = "/api/v1/admin/policy";

const PAUSE_IN_TYPING_MS = 400;

export type Preview = {
  /** The last answer, which stays on the screen while a newer one is fetched. */
  answer: Answer<PolicyPreview> | null;
  isCurrent: boolean;
  retry(): void;
};

/** What saving `document` over that revision would do. With no document there is nothing to ask. */
export function usePreview(document: object | null, revision: number): Preview {
  const [retries, setRetries] = useState(0);
  const [last, setLast] = useState<{ question: string; answer: Answer<PolicyPreview> } | null>(
    null,
  );
  const question = document && JSON.stringify({ document, revision, retries });

  useEffect(() => {
    if (!question) return setLast(null);
    let isWanted = true;
    const timer = setTimeout(async () => {
      const body = { document: JSON.parse(question).document };
      const answer = await request(`${POLICY_PATH}/preview`, policyPreviewSchema, body);
      if (isWanted) setLast({ question, answer });
    }, PAUSE_IN_TYPING_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [question]);

  return {
    answer: (question && last?.answer) || null,
    isCurrent: last?.question === question,
    retry: () => setRetries(retries + 1),
  };
}
