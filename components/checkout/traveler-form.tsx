import { FlaskConical } from "lucide-react";
import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from "react";
import { assignSavedPeople, savedPeople } from "@/lib/accounts/profile/saved-people";
import type { ProfileView } from "@/lib/accounts/profile/schema";
import type { View } from "@/lib/conversation/view/schema";
import type { Manifest, Party } from "@/lib/travel/party";
import { changeAccount, loadAccount } from "../account/api";
import { useTurns } from "../chat/use-turns";
import { useI18n, useTranslator } from "../i18n/provider";
import { Button } from "../ui/button";
import { Field, FieldFaults, FieldGroup } from "./field";
import { readManifest, slotsOf } from "./manifest-form";
import { StepHeading } from "./step-heading";
import { TravelerFields } from "./traveler-fields";

type Props = { party: Party; view: View; onDone(): void };

export function TravelerForm({ party, view, onDone }: Props): ReactNode {
  const { t } = useI18n();
  const w = useTranslator("travelers");
  const { send, isSending, failed } = useTurns();
  const form = useRef<HTMLFormElement>(null);
  const [invalid, setInvalid] = useState<string[]>([]);
  const seats = slotsOf(party);
  const { quote } = view;
  const manifest = view.travelerDraft ?? view.manifest;
  const { profile, onInput } = useSavedProfile();
  const known =
    manifest?.travelers ?? (profile && assignSavedPeople(profile, party, firstDayOf(view)));
  const sample = view.sandbox?.sampleManifest;
  const refused = failed?.failure.kind === "refused" ? failed.failure.errors : null;

  useEffect(() => {
    if (invalid.length === 0 && !refused) return;
    const first = form.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    first?.closest("details")?.setAttribute("open", "");
    first?.focus();
  }, [invalid, refused]);

  async function save(travelers: Manifest): Promise<void> {
    if (await send({ action: { type: "travelers", ...travelers } })) onDone();
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    const reading = readManifest(data, seats.length);
    setInvalid(reading.kind === "invalid" ? reading.fields : []);
    if (reading.kind === "invalid") return;
    if (data.has("remember")) void changeAccount("travelers", reading.manifest);
    void save(reading.manifest);
  }

  return (
    <form
      ref={form}
      noValidate
      aria-label={t("travelers.title")}
      onSubmit={submit}
      onInput={onInput}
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
          />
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
          <Button look="muted" size="large" onClick={onDone}>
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
