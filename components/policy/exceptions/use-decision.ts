import { useState } from "react";
import { type Exception, exceptionAnswerSchema } from "@/lib/policy/exceptions/schema";
import { type Failure, type FieldError, request } from "../../api/request";

export const EXCEPTIONS_PATH = "/api/v1/admin/exceptions";

export type DecisionProps = { exception: Exception; onDecided(exception: Exception): void };

type Deciding = {
  decide(decision: object): Promise<void>;
  isSending: boolean;
  /** What belongs beside a field. */
  faults: FieldError[];
  /** Any other failure. */
  failure: Failure | null;
};

export function useDecision({ exception, onDecided }: DecisionProps): Deciding {
  const [isSending, setIsSending] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);
  const faults = failure?.kind === "refused" ? failure.errors : [];

  async function decide(decision: object): Promise<void> {
    if (isSending) return;
    setIsSending(true);
    const answer = await request(
      `${EXCEPTIONS_PATH}/${exception.id}`,
      exceptionAnswerSchema,
      decision,
    );
    setIsSending(false);
    setFailure(answer.kind === "ok" ? null : answer);
    if (answer.kind === "ok") onDecided(answer.value.exception);
  }

  return { decide, isSending, faults, failure: faults.length > 0 ? null : failure };
}
