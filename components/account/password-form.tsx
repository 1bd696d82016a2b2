import type { ReactNode } from "react";
import { passwordChangeSchema } from "@/lib/accounts/account-schema";
import { useTranslator } from "../i18n/provider";
import { Button } from "../ui/button";
import { changeAccount } from "./api";
import { PasswordField, Refusal } from "./credentials";
import { Section } from "./section";
import { useAccountForm } from "./use-account-form";

export function PasswordForm(): ReactNode {
  const w = useTranslator("signIn");
  const { props, invalid, failure, isSending, isDone } = useAccountForm({
    schema: passwordChangeSchema,
    send: (change) => changeAccount("password", change),
    onDone: (): void => props.ref.current?.reset(),
  });
  return (
    <form {...props} aria-label={w("changePassword")} className="card @container">
      <Section title={w("password")}>
        <div className="grid gap-3 @md:grid-cols-2">
          <PasswordField name="currentPassword" isNew={false} invalid={invalid} />
          <PasswordField name="newPassword" isNew invalid={invalid} />
        </div>
        <Refusal failure={failure} causes={{ 401: "wrongCurrent" }} />
        <div className="flex flex-wrap items-center gap-3">
          <Button type="submit" isBlocked={isSending}>
            {w("changePassword")}
          </Button>
          <p role="status" className="text-sm text-accent">
            {isDone && w("changed")}
          </p>
        </div>
      </Section>
    </form>
  );
}
