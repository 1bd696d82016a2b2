import { FlaskConical } from "lucide-react";
import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from "react";
import { assignSavedPeople, savedPeople } from "@/lib/accounts/profile/saved-people";
import type { ProfileView } from "@/lib/accounts/profile/schema";
import type { View } from "@/lib/conversation/view/schema";
import type { Party } from "@/lib/travel/party";
import type { TravelersForm } from "@/lib/travel/passport";
import { changeAccount, loadAccount } from "../account/api";
import { useTurns } from "../chat/use-turns";
import { useI18n, useTranslator } from "../i18n/provider";
import { Button } from "../ui/button";
import { Field, FieldFaults, FieldGroup } from "./field";
import { readDraft, readForm, slotsOf } from "./manifest-form";
import { PassportFields } from "./passport-fields";
import { StepHeading } from "./step-heading";
import { TravelerFields } from "./traveler-fields";
import { useTypedTravelers } from "./use-typed-travelers";

type Props = { party: Party; view: View; onDone(): void };

export function TravelerForm({ party, view, onDone }: Props): ReactNode {
  const { t } = useI18n();
  const w = useTranslator("travelers");
  const { send, isSending, failed, latest } = useTurns();
  const form = useRef<HTMLFormElement>(null);
  const [faulted, setFaulted] = useState<string[]>([]);
  const seats = slotsOf(party);
  const { quote, needsPassports } = view;
  const { typed, keep, forget } = useTypedTravelers(view);
  const manifest = typed ?? view.travelerDraft ?? view.manifest;
  const { profile, onInput } = useSavedProfile();
  const known =
    manifest?.travelers ?? (profile && assignSavedPeople(profile, party, firstDayOf(view)));
  const sample = view.sandbox?.sampleManifest;
  const refused = failed?.failure.kind === "refused" ? failed.failure.errors : null;
  const invalid = faulted.length > 0 ? faulted : view.travelerFaults;
  const hasServerFaults = view.travelerFaults.length > 0 && !isSending;

  useEffect(() => {
    if (faulted.length === 0 && !refused && !hasServerFaults) return;
    const first = form.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    first?.closest("details")?.setAttribute("open", "");
    first?.focus();
  }, [faulted, refused, hasServerFaults]);

  async function save(travelers: TravelersForm, isForProfile = false): Promise<void> {
    if (!(await send({ action: { type: "travelers", ...travelers } }))) return;
    forget();
    // As the server has read them: the phone with its country, and no passport.
    const saved = latest()?.manifest;
    if (isForProfile && saved) void changeAccount("travelers", saved);
    onDone();
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    const reading = readForm(data, seats.length, needsPassports && !quote);
    setFaulted(reading.kind === "invalid" ? reading.fields : []);
    if (reading.kind === "valid") void save(reading.form, data.has("remember"));
  }

  function keepTyped(): void {
    onInput();
    // After the render, since a choice can add or fill other fields.
    setTimeout(() => form.current && keep(readDraft(new FormData(form.current), seats.length)));
  }

  function cancel(): void {
    forget();
    onDone();
  }

  return (
    <form
      ref={form}
      noValidate
      aria-label={t("travelers.title")}
      onSubmit={submit}
      onChange={keepTyped}
      className="card @container space-y-5 p-4 motion-safe:animate-arrive sm:p-5"
    >
      <StepHeading title={t("travelers.title")} hint={t("travelers.hint")}>
        {sample && (
          <Button look="soft" isBlocked={isSending} onClick={() => save(sample)}>
            <FlaskConical />
            {t("travelers.sample", { count: seats.length })}
          </Button>
        )}
      </StepHeading>
      <FieldFaults value={{ invalid, refused: refused ?? [] }}>
        {seats.map((seat, index) => (
          <TravelerFields
            key={`${seat.kind} ${seat.number}`}
            seat={seat}
            index={index}
            known={known?.[index]}
            saved={profile ? savedPeople(profile) : []}
            isFlying={view.wanted.includes("flight")}
          >
            {needsPassports && <PassportFields of={`travelers.${index}`} isOnFile={!!quote} />}
          </TravelerFields>
        ))}
        <ContactFields
          key={JSON.stringify([profile?.contact, view.travelerDraft?.contact])}
          known={{ ...profile?.contact, ...manifest?.contact }}
        />
      </FieldFaults>
      <label className="flex min-h-6 w-fit items-center gap-2.5 text-sm">
        <input type="checkbox" name="remember" className="size-4.5 accent-accent" />
        {w("remember")}
      </label>
      <div className="flex flex-wrap items-center justify-end gap-2">
        {quote && (
          <Button look="muted" size="large" onClick={cancel}>
            {t("travelers.cancel")}
          </Button>
        )}
        <Button type="submit" look="primary" size="large" isBlocked={isSending}>
          {t("travelers.submit")}
        </Button>
      </div>
    </form>
  );
}

/** A profile that arrives after typing has begun is not used, since it would replace what was typed. */
function useSavedProfile(): { profile?: ProfileView; onInput(): void } {
  const [profile, setProfile] = useState<ProfileView>();
  const hasTyped = useRef(false);
  useEffect(() => {
    void loadAccount().then((answer) => {
      if (answer.kind !== "ok" || hasTyped.current) return;
      const { account, profile } = answer.value;
      setProfile(
        account ? { ...profile, contact: { email: account.email, ...profile.contact } } : profile,
      );
    });
  }, []);
  return {
    profile,
    onInput() {
      hasTyped.current = true;
    },
  };
}

function firstDayOf({ request: { flight, hotel, car } }: View): string {
  return flight?.departDate ?? hotel?.checkIn ?? car?.pickUpDate ?? "";
}

function ContactFields({ known }: { known?: ProfileView["contact"] }): ReactNode {
  const { t } = useI18n();
  return (
    <FieldGroup legend={t("travelers.contact")}>
      <Field
        of="contact"
        field="email"
        type="email"
        autoComplete="email"
        defaultValue={known?.email}
      />
      <Field of="contact" field="phone" type="tel" autoComplete="tel" defaultValue={known?.phone} />
    </FieldGroup>
  );
}
