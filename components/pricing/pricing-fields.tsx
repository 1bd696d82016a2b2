import type { ReactNode } from "react";
import type { Margins } from "@/lib/shopping/pricing/rules";
import type { Flaws, NumberPath, PricingDraft } from "./draft";
import { MarginExample } from "./margin-example";
import { RateCodes } from "./rate-codes";
import { TextField } from "./text-field";

type Props = {
  draft: PricingDraft;
  flaws: Flaws;
  /** Absent while they cannot be read. */
  margins?: Margins;
  currency: string;
  onChange(change: Partial<PricingDraft>): void;
};

export function PricingFields({ draft, flaws, margins, currency, onChange }: Props): ReactNode {
  const number = (path: NumberPath, label: string, hint: string): ReactNode => (
    <TextField
      label={label}
      hint={hint}
      inputMode="decimal"
      value={draft.numbers[path]}
      error={flaws[path]}
      onChange={(typed) => onChange({ numbers: { ...draft.numbers, [path]: typed } })}
    />
  );
  return (
    <>
      <Section
        title="Packages"
        about="A package's saving comes out of the commission that its hotel states, over the net rate. Travelers see the saving, and never the margin."
      >
        <Tick
          label="Offer packages"
          isOn={draft.offersBundles}
          onChange={(offersBundles) => onChange({ offersBundles })}
        />
        <div className="grid gap-4 sm:grid-cols-2">
          {number(
            "margins.targetPercent",
            "Target margin (%)",
            "What you keep. The rest is the saving.",
          )}
          {number(
            "margins.floorPercent",
            "Floor margin (%)",
            "The least you keep, to fit a traveler's budget.",
          )}
        </div>
        {margins && <MarginExample margins={margins} currency={currency} />}
        <TextField
          label="Insolvency protection"
          hint="Who provides it, and how to reach them. It is named in the notice on EU leisure packages."
          value={draft.insolvencyProtector}
          error={flaws.insolvencyProtector}
          onChange={(insolvencyProtector) => onChange({ insolvencyProtector })}
        />
      </Section>
      <Section
        title="Negotiated rates"
        about="Every hotel search asks for these beside the public rates. Amadeus's search has no field for a code."
      >
        <RateCodes
          codes={draft.rateCodes}
          flaws={flaws}
          onChange={(rateCodes) => onChange({ rateCodes })}
        />
      </Section>
      <Section
        title="Group rates"
        about="For five rooms or more, hotels are asked for a quote and countered by these rules. Discounts are off each hotel's best price on show."
      >
        <div className="grid gap-4 sm:grid-cols-2">
          {number(
            "group.targetPercent",
            "Target discount (%)",
            "The first counter-offer. Reaching it ends the talks.",
          )}
          {number("group.leastPercent", "Least discount (%)", "A smaller one is walked away from.")}
          {number("group.hotels", "Hotels to ask", "From 1 to 6.")}
          {number("group.counters", "Counter-offers to each", "From 0 to 5.")}
        </div>
        <Tick
          label="Ask by email even in the sandbox, as live mode always does"
          isOn={draft.byEmail}
          onChange={(byEmail) => onChange({ byEmail })}
        />
      </Section>
    </>
  );
}

function Section(props: { title: string; about: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={props.title} className="card space-y-4 p-4 sm:p-5">
      <div>
        <h2 className="text-lg font-semibold tracking-tight">{props.title}</h2>
        <p className="text-sm text-muted">{props.about}</p>
      </div>
      {props.children}
    </section>
  );
}

function Tick(props: { label: string; isOn: boolean; onChange(isOn: boolean): void }): ReactNode {
  return (
    <label className="flex items-center gap-2.5 text-sm font-medium">
      <input
        type="checkbox"
        className="size-5 shrink-0 accent-accent"
        checked={props.isOn}
        onChange={(event) => props.onChange(event.target.checked)}
      />
      {props.label}
    </label>
  );
}
