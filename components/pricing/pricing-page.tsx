"use client";

import { type ReactNode, type SubmitEvent, useState } from "react";
import { flushSync } from "react-dom";
import { type Pricing, pricingSchema } from "@/lib/shopping/pricing/rules";
import { type Failure, request } from "../api/request";
import { useResource } from "../api/use-resource";
import { useI18n } from "../i18n/provider";
import { StaffShell } from "../staff/staff-shell";
import { FailureNotice, WhenLoaded } from "../staff/states";
import { Button } from "../ui/button";
import { draftOf, readDraft } from "./draft";
import { PricingFields } from "./pricing-fields";

const PATH = "/api/v1/admin/pricing";

export function PricingPage(): ReactNode {
  return (
    <StaffShell needs="admin" title="Pricing" width="narrow">
      <Loaded />
    </StaffShell>
  );
}

function Loaded(): ReactNode {
  const resource = useResource(PATH, pricingSchema);
  return (
    <WhenLoaded resource={resource}>
      {(pricing) => (
        <PricingForm key={pricing.revision} loaded={pricing} reload={resource.reload} />
      )}
    </WhenLoaded>
  );
}

function PricingForm({ loaded, reload }: { loaded: Pricing; reload(): void }): ReactNode {
  const { format } = useI18n();
  const [pricing, setPricing] = useState(loaded);
  const [draft, setDraft] = useState(() => draftOf(loaded.rules));
  const [showsFlaws, setShowsFlaws] = useState(false);
  const [isSaving, setIsSaving] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);
  const { rules, flaws } = readDraft(draft);
  const isSaved = JSON.stringify(rules) === JSON.stringify(pricing.rules);
  const isStale = failure?.kind === "refused" && failure.status === 409;

  async function save(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    flushSync(() => setShowsFlaws(!rules));
    if (!rules) return form.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    if (isSaving || isSaved) return;
    setIsSaving(true);
    const answer = await request(PATH, pricingSchema, { revision: pricing.revision, rules }, "PUT");
    setIsSaving(false);
    setFailure(answer.kind === "ok" ? null : answer);
    if (answer.kind !== "ok") return;
    setPricing(answer.value);
    setDraft(draftOf(answer.value.rules));
  }

  const { saved, revision, currency } = pricing;
  const standing = saved
    ? `Version ${revision}, saved by ${saved.by} on ${format.deadline(saved.at)}`
    : "The defaults are in force";
  return (
    <form aria-label="Pricing" noValidate onSubmit={save} className="space-y-4">
      <PricingFields
        draft={draft}
        flaws={showsFlaws ? flaws : {}}
        margins={readDraft({ ...draft, rateCodes: [] }).rules?.margins}
        currency={currency}
        onChange={(change) => setDraft({ ...draft, ...change })}
      />
      {failure && <FailureNotice failure={failure} />}
      <div className="flex flex-wrap items-center justify-end gap-3">
        <p role="status" className="flex-1 basis-48 text-sm text-muted">
          {isSaved ? standing : "Not saved yet"}
        </p>
        {isStale && <Button onClick={reload}>Load their version</Button>}
        <Button type="submit" look="primary" size="large" isBlocked={isSaving || isSaved}>
          Save pricing
        </Button>
      </div>
    </form>
  );
}
