import { type RefObject, type SubmitEvent, useEffect, useRef, useState } from "react";
import type { z } from "zod";
import type { AccountAnswer } from "@/lib/accounts/account-schema";
import type { Answer, Failure } from "../api/request";

type Options<Body, Value> = {
  schema: z.ZodType<Body>;
  read?(form: FormData): unknown;
  send(body: Body): Promise<Answer<Value>>;
  onDone?(answer: Value): void;
};

type Status = { invalid: string[]; failure?: Failure; isSending?: boolean; isDone?: boolean };

type AccountForm = Status & {
  props: {
    ref: RefObject<HTMLFormElement | null>;
    method: "post";
    noValidate: true;
    onSubmit(event: SubmitEvent<HTMLFormElement>): void;
    onChange(): void;
  };
  /** Withdraws "Saved", as when a row is removed. */
  touch(): void;
};

/** Checks, sends, and moves the focus to the first field at fault. What was typed always stays. */
export function useAccountForm<Body, Value = AccountAnswer>(
  options: Options<Body, Value>,
): AccountForm {
  const { schema, read = Object.fromEntries, send, onDone } = options;
  const ref = useRef<HTMLFormElement>(null);
  const [status, setStatus] = useState<Status>({ invalid: [] });
  const { invalid } = status;
  useEffect(() => {
    if (invalid.length > 0) ref.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [invalid]);

  async function onSubmit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (status.isSending) return;
    const parsed = schema.safeParse(read(new FormData(event.currentTarget)));
    if (!parsed.success) {
      return setStatus({ invalid: parsed.error.issues.map(({ path }) => path.join(".")) });
    }
    setStatus({ invalid: [], isSending: true });
    const answer = await send(parsed.data);
    if (answer.kind === "ok") {
      setStatus({ invalid: [], isDone: true });
      return onDone?.(answer.value);
    }
    const faulted = answer.kind === "refused" ? answer.errors.map(({ path }) => path) : [];
    setStatus({ invalid: faulted, failure: faulted.length > 0 ? undefined : answer });
  }

  const touch = (): void => setStatus((last) => ({ ...last, isDone: false }));
  // Sent before the page's script has loaded, a GET would put the password in the address.
  return {
    ...status,
    touch,
    props: { ref, method: "post", noValidate: true, onSubmit, onChange: touch },
  };
}
