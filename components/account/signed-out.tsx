import { LogIn } from "lucide-react";
import type { ReactNode } from "react";
import type { Failure } from "../api/request";
import { useAnswer } from "../api/use-answer";
import { useTranslator } from "../i18n/provider";
import { buttonClasses } from "../ui/button";
import { Notice } from "../ui/notice";
import { loadAccount, signInAddress } from "./api";

export function isSignedOut(failure?: Failure | null): boolean {
  return failure?.kind === "refused" && failure.code === "signed_out";
}

/** Whether this browser is in an account. Undefined until that is known. */
export function useHasAccount(): boolean | undefined {
  const { value, failure } = useAnswer(loadAccount);
  if (value) return value.account !== null;
  return failure ? false : undefined;
}

export function SignInLink({ size }: { size?: "large" }): ReactNode {
  const w = useTranslator("signIn");
  return (
    <a href={signInAddress()} className={buttonClasses({ look: "primary", size })}>
      {w("signIn")}
    </a>
  );
}

/** For something that was not done, since the session had ended. */
export function SignedOutNotice(): ReactNode {
  const w = useTranslator("signIn");
  return (
    <Notice role="alert" tone="warning" icon={LogIn} action={<SignInLink />}>
      {w("signedOut")}
    </Notice>
  );
}

/** For a page that may be empty only because its reader is signed out, as after a mail's link. */
export function SignInPrompt(): ReactNode {
  const w = useTranslator("signIn");
  if (useHasAccount() !== false) return null;
  return (
    <Notice tone="accent" icon={LogIn} action={<SignInLink />}>
      {w("toSeeTrips")}
    </Notice>
  );
}
