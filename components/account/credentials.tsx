import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "@/lib/accounts/account-schema";
import type { Failure } from "../api/request";
import { useWords } from "../i18n/words";
import { Notice } from "../ui/notice";
import { signInWords } from "./sign-in-words";
import { TextField } from "./text-field";

const LENGTHS = { min: MIN_PASSWORD_LENGTH, max: MAX_PASSWORD_LENGTH };

type Props = {
  name: "password" | "currentPassword" | "newPassword";
  isNew: boolean;
  invalid: string[];
};

export function PasswordField({ name, isNew, invalid }: Props): ReactNode {
  const w = useWords(signInWords);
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

type RefusalProps = { failure?: Failure; whenWrong: "wrong" | "wrongCurrent" };

export function Refusal({ failure, whenWrong }: RefusalProps): ReactNode {
  const w = useWords(signInWords);
  if (!failure) return null;
  const causes = new Map<number, typeof whenWrong | "taken" | "tooMany">([
    [401, whenWrong],
    [409, "taken"],
    [429, "tooMany"],
  ]);
  return (
    <Notice role="alert" tone="danger" icon={CircleAlert}>
      {w((failure.kind === "refused" && causes.get(failure.status)) || "failed")}
    </Notice>
  );
}
