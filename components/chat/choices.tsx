import { type ReactNode, useEffect, useState } from "react";
import type { PartView, View } from "@/lib/conversation/view/schema";
import { ListingLine } from "../options/listing-line";
import { OptionList, Withheld } from "../options/option-list";
import { PriceAndChange } from "../options/price-and-change";
import { Skeleton } from "../ui/loading";
import { onDemand } from "../ui/on-demand";
import { useNextStepFocus } from "./next-step-focus";
import { selectedOptions } from "./screen-state";

const Checkout = onDemand(
  async () => (await import("../checkout/checkout")).Checkout,
  <Skeleton className="h-96" />,
);

const Bundles = onDemand(
  async () => (await import("../options/bundles/bundles")).Bundles,
  <Skeleton className="h-16" />,
);

/** From the lists to the Confirm button. What is chosen folds away, so the next step is in sight. */
export function Choices({ view }: { view: View }): ReactNode {
  const [reopened, setReopened] = useState<{ partId: string; selection: string } | null>(null);
  const selection = view.selected.join();
  const changing = reopened?.selection === selection ? reopened.partId : null;
  const change = (partId: string): void => setReopened({ partId, selection });
  // After a declined card the stage is "settled", yet there is a fresh quote to confirm.
  const hasCheckout = view.tripStage === "reviewing" || view.quote !== null;
  const isReviewing = hasCheckout && changing === null;
  const hasOptions = view.options.length > 0;

  useNextStepFocus(changing);
  useEffect(() => {
    // Fetched while the traveler compares, so that choosing leads straight on.
    if (hasOptions) import("../checkout/checkout").catch(() => {});
  }, [hasOptions]);

  function listOf(part: PartView): ReactNode {
    const { id, qualifier } = part;
    const options = view.options.filter(({ partId }) => partId === id);
    const chosen = selectedOptions(view).find(({ partId }) => partId === id);
    if (!options[0]) return <Withheld key={id} part={part} view={view} />;
    if (!chosen || id === changing) {
      const onKeep = (): void => setReopened(null);
      return <OptionList key={id + options[0].id} {...{ part, options, chosen, view, onKeep }} />;
    }
    const line = { listing: chosen.listing, qualifier };
    return (
      <div key={id} className="card px-4 py-3 sm:px-5">
        <ListingLine {...line} aside={<PriceAndChange {...line} onChange={() => change(id)} />} />
      </div>
    );
  }

  return (
    <div className="space-y-3">
      {!(isReviewing && view.quote) && view.bundles.length > 0 && <Bundles view={view} />}
      {!(isReviewing && view.quote) && view.parts.map(listOf)}
      {hasCheckout && (
        // Hidden, not removed, so that half-typed names survive a second look at a list.
        <div hidden={!isReviewing}>
          <Checkout view={view} onChange={change} />
        </div>
      )}
    </div>
  );
}
