import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "@/lib/accounts/account-schema";
import type { PageMessages } from "@/lib/platform/messages";
import type { Failure } from "../api/request";
import { useTranslator } from "../i18n/provider";
import { Notice } from "../ui/notice";
import { isSignedOut, SignedOutNotice } from "./signed-out";
import { TextField } from "./text-field";

export const LINK = "font-medium text-accent underline underline-offset-2";

const LENGTHS = { min: MIN_PASSWORD_LENGTH, max: MAX_PASSWORD_LENGTH };

type Props = {
  name: "password" | "currentPassword" | "newPassword";
  isNew: boolean;
  invalid: string[];
};

export function PasswordField({ name, isNew, invalid }: Props): ReactNode {
  const w = useTranslator("signIn");
  return (
    <TextField
      name={name}
      type="password"
      required
      label={w(name)}
      autoComplete={isNew ? "new-password" : "current-password"}
      hint={isNew ? w("passwordHint", LENGTHS) : undefined}
      error={invalid.includes(name) && (isNew ? w("badPassword", LENGTHS) : w("noPassword"))}
    />
  );
}

export function NameField({ invalid }: { invalid: string[] }): ReactNode {
  const w = useTranslator("signIn");
  return (
    <TextField
      name="name"
      required
      label={w("name")}
      autoComplete="name"
      maxLength={80}
      error={invalid.includes("name") && w("badName")}
    />
  );
}

export function EmailField({ invalid }: { invalid: string[] }): ReactNode {
  const w = useTranslator("signIn");
  return (
    <TextField
      name="email"
      type="email"
      required
      label={w("email")}
      autoComplete="username"
      error={invalid.includes("email") && w("badEmail")}
    />
  );
}

/** `causes` says what each status means for this form. */
type RefusalProps = { failure?: Failure; causes: Record<number, keyof PageMessages["signIn"]> };

export function Refusal({ failure, causes }: RefusalProps): ReactNode {
  const w = useTranslator("signIn");
  if (!failure) return null;
  if (isSignedOut(failure)) return <SignedOutNotice />;
  const status = failure.kind === "refused" ? failure.status : 0;
  return (
    <Notice role="alert" tone="danger" icon={CircleAlert}>
      {w(causes[status] ?? (status === 429 ? "tooMany" : "failed"))}
    </Notice>
  );
}
