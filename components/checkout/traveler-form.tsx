import { FlaskConical } from "lucide-react";
import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from "react";
import type { View } from "@/lib/conversation/view/schema";
import type { Manifest, Party } from "@/lib/travel/party";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";
import { Field, FieldFaults, FieldGroup } from "./field";
import { readManifest, seatsOf } from "./manifest-form";
import { StepHeading } from "./step-heading";
import { TravelerFields } from "./traveler-fields";

type Props = { party: Party; view: View; onDone(): void };

export function TravelerForm({ party, view, onDone }: Props): ReactNode {
  const { t } = useI18n();
  const { send, isSending, failed } = useTurns();
  const form = useRef<HTMLFormElement>(null);
  const [invalid, setInvalid] = useState<string[]>([]);
  const seats = seatsOf(party);
  const { manifest, quote } = view;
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
    const reading = readManifest(new FormData(event.currentTarget), seats.length);
    setInvalid(reading.kind === "invalid" ? reading.fields : []);
    if (reading.kind === "valid") void save(reading.manifest);
  }

  return (
    <form
      ref={form}
      noValidate
      aria-label={t("travelers.title")}
      onSubmit={submit}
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
            known={manifest?.travelers[index]}
            isFlying={view.wanted.includes("flight")}
          />
        ))}
        <ContactFields known={manifest?.contact} />
      </FieldFaults>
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

function ContactFields({ known }: { known?: Manifest["contact"] }): ReactNode {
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
