"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { signInSchema, signUpSchema } from "@/lib/accounts/account-schema";
import { languageOf } from "@/lib/travel/language";
import { useI18n, useTranslator } from "../i18n/provider";
import { PageFrame } from "../shell/page-frame";
import { Button } from "../ui/button";
import { useIsHydrated } from "../ui/use-browser";
import { changeAccount } from "./api";
import { EmailField, LINK, NameField, PasswordField, Refusal } from "./credentials";
import { useAccountForm } from "./use-account-form";

export function SignInPage(): ReactNode {
  const w = useTranslator("signIn");
  const language = languageOf(useI18n().locale);
  const query = useSearchParams();
  const isNew = query.has("new");
  const isHydrated = useIsHydrated();
  const next = isHydrated ? ownAddress(query.get("next")) : "/";
  const world = query.get("world") ?? undefined;
  const { props, invalid, failure, isSending, isDone } = useAccountForm<object>({
    schema: isNew ? signUpSchema : signInSchema,
    send: (body) =>
      isNew
        ? changeAccount("sign-up", { ...body, world, language })
        : changeAccount("sign-in", body),
    onDone: () => location.assign(next),
  });

  function switchForm(): void {
    const other = new URLSearchParams(query);
    if (isNew) other.delete("new");
    else other.set("new", "1");
    history.replaceState(null, "", `?${other}`);
  }

  return (
    <PageFrame title={w(isNew ? "signUp" : "signIn")} width="form">
      <form
        {...props}
        aria-label={w(isNew ? "signUp" : "signIn")}
        className="card space-y-4 p-5 sm:p-6"
      >
        <p className="text-sm text-muted">{w("kept")}</p>
        {isNew && <NameField invalid={invalid} />}
        <EmailField invalid={invalid} />
        <PasswordField name="password" isNew={isNew} invalid={invalid} />
        {(!isNew || failure) && (
          <a
            href={world ? `/reset-password?${new URLSearchParams({ world })}` : "/reset-password"}
            className={`${LINK} inline-block text-sm`}
          >
            {w("forgot")}
          </a>
        )}
        <Refusal failure={failure} causes={{ 401: "wrong", 409: "taken" }} />
        <Button
          type="submit"
          look="primary"
          size="large"
          className="w-full"
          isBlocked={!isHydrated || isSending || isDone}
        >
          {w(isNew ? "create" : "signIn")}
        </Button>
      </form>
      <div className="flex flex-wrap justify-between gap-3 px-1 text-sm">
        <p className="text-muted">
          {w(isNew ? "hasAccount" : "noAccount")}{" "}
          <button type="button" className={LINK} onClick={switchForm}>
            {w(isNew ? "signIn" : "signUp")}
          </button>
        </p>
        <a href={next} className={LINK}>
          {w("asGuest")}
        </a>
      </div>
    </PageFrame>
  );
}

/** A link to this page must not be able to send someone elsewhere once they have signed in. */
function ownAddress(next: string | null): string {
  if (!next || !URL.canParse(next, location.origin)) return "/";
  const { href } = new URL(next, location.origin);
  return href.startsWith(`${location.origin}/`) ? href : "/";
}
