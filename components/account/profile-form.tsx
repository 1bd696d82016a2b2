import { type ReactNode, useState } from "react";
import { type ProfileView, profileEditSchema } from "@/lib/accounts/profile/schema";
import { languageOf } from "@/lib/travel/language";
import { nameIn } from "@/lib/travel/place";
import { Field, FieldFaults } from "../checkout/field";
import { IdentityFields, WishFields } from "../checkout/traveler-fields";
import { useI18n, useTranslator } from "../i18n/provider";
import { Button } from "../ui/button";
import { changeAccount } from "./api";
import { Companions, LoyaltyNumbers } from "./profile-lists";
import { readProfileForm } from "./read-profile-form";
import { Section } from "./section";
import { isSignedOut, SignedOutNotice } from "./signed-out";
import { TextField } from "./text-field";
import { useAccountForm } from "./use-account-form";

type Props = { initial: ProfileView; email?: string };

export function ProfileForm({ initial, email }: Props): ReactNode {
  const w = useTranslator("account");
  const [{ profile, saves }, setSaved] = useState({ profile: initial, saves: 0 });
  const { props, invalid, failure, isSending, isDone, touch } = useAccountForm({
    schema: profileEditSchema,
    read: readProfileForm,
    send: (edit) => changeAccount("profile", edit, email),
    onDone: (answer) => setSaved({ profile: answer.profile, saves: saves + 1 }),
  });
  return (
    <form {...props} aria-label={w("profile")} className="card @container">
      <FieldFaults value={{ invalid, refused: [] }}>
        {/* Saving shows each field as it was understood, with its number masked. */}
        <div key={saves} className="divide-y">
          <Flying profile={profile} isHomeInvalid={invalid.includes("homeAirport")} />
          <Section title={w("you")} hint={w("youHint")}>
            <div className="grid gap-3 @md:grid-cols-2">
              <IdentityFields of="self" known={profile.self} isOwner />
              <input type="hidden" name="self.title" value={profile.self?.title ?? ""} />
              <Field
                of="contact"
                field="email"
                type="email"
                required={false}
                autoComplete="email"
                defaultValue={profile.contact.email ?? email}
              />
              <Field
                of="contact"
                field="phone"
                type="tel"
                required={false}
                autoComplete="tel"
                defaultValue={profile.contact.phone}
              />
            </div>
          </Section>
          <LoyaltyNumbers saved={profile.loyalty} onChange={touch} />
          <Companions saved={profile.companions} onChange={touch} />
        </div>
      </FieldFaults>
      {isSignedOut(failure) && (
        <div className="px-4 pb-4 sm:px-6">
          <SignedOutNotice />
        </div>
      )}
      <div className="flex flex-wrap items-center justify-end gap-x-4 gap-y-2 border-t p-4 sm:px-6">
        <p role="status" className={isDone ? "text-sm text-accent" : "text-sm text-danger"}>
          {isDone && w("saved")}
          {invalid.length > 0 && w("check")}
          {failure && !isSignedOut(failure) && w("failed")}
        </p>
        <Button type="submit" look="primary" size="large" isBlocked={isSending}>
          {w("save")}
        </Button>
      </div>
    </form>
  );
}

function Flying(props: { profile: ProfileView; isHomeInvalid: boolean }): ReactNode {
  const { profile, isHomeInvalid } = props;
  const { locale } = useI18n();
  const w = useTranslator("account");
  const { home } = profile;
  return (
    <Section title={w("flying")} hint={w("flyingHint")}>
      <div className="grid gap-3 @xl:grid-cols-3">
        <TextField
          name="homeAirport"
          label={w("home")}
          autoComplete="off"
          defaultValue={home?.code}
          hint={home ? `${nameIn(home, languageOf(locale))} (${home.code})` : w("homeHint")}
          error={isHomeInvalid && w("badHome")}
        />
        <WishFields of="wishes" known={profile} fields={["seat", "meal"]} />
      </div>
    </Section>
  );
}
