import { type ReactNode, useEffect, useState } from "react";
import type { PartView, View } from "@/lib/conversation/view/schema";
import { listingWithExtras } from "../extras/chosen";
import { OtherFares } from "../fares/other-fares";
import { ChosenOption } from "../options/chosen-option";

import { PartTabs, sectionIdOf } from "../options/part-tabs";
import { Skeleton } from "../ui/loading";
import { onDemand } from "../ui/on-demand";
import { useNextStepFocus } from "./next-step-focus";
import { selectedOptions } from "./screen-state";
import type { Spotlight } from "./use-screen";
import { useTurns } from "./use-turns";

/** The first screen shows no cards, so their code is fetched once a conversation begins. */
export const loadLists = (): Promise<typeof import("../options/option-list")> =>
  import("../options/option-list");

const OptionList = onDemand(
  async () => (await loadLists()).OptionList,
  <Skeleton className="h-96" />,
);
const Withheld = onDemand(async () => (await loadLists()).Withheld);
const EarlierSearches = onDemand(
  async () => (await import("../options/earlier-searches")).EarlierSearches,
);

const Checkout = onDemand(
  async () => (await import("../checkout/checkout")).Checkout,
  <Skeleton className="h-96" />,
);

const ExtrasBar = onDemand(
  async () => (await import("../extras/extras-bar")).ExtrasBar,
  <Skeleton className="h-9" />,
);

const Bundles = onDemand(
  async () => (await import("../options/bundles/bundles")).Bundles,
  <Skeleton className="h-16" />,
);

type Props = { view: View; spotlight?: Spotlight };

/** From the lists to the Confirm button. What is chosen folds away, so the next step is in sight. */
export function Choices({ view, spotlight }: Props): ReactNode {
  const { send } = useTurns();
  const [reopened, setReopened] = useState<{ partId: string; selection: string } | null>(null);
  const selection = view.selected.join();
  const changing = (reopened?.selection === selection ? reopened.partId : view.reopened) ?? null;
  const change = (partId: string): void => setReopened({ partId, selection });
  // After a declined card the stage is "settled", yet there is a fresh quote to confirm.
  const hasCheckout = view.tripStage === "reviewing" || view.quote !== null;
  const isReviewing = hasCheckout && changing === null;
  const hasLists = !(isReviewing && view.quote);
  // A cancellation or a replacement flight is quoted while the booked cards are still on show.
  const isOfBookedTrip =
    view.quote !== null && view.quote.purpose !== "book" && view.extras.length === 0;
  const hasOptions = view.options.length > 0;

  useNextStepFocus(changing);
  useEffect(() => {
    // Fetched while the traveler compares, so that choosing leads straight on.
    if (hasOptions) import("../checkout/checkout").catch(() => {});
  }, [hasOptions]);

  function keep(optionId: string): void {
    setReopened(null);
    // A list that the server opened is closed there too.
    if (view.reopened) void send({ action: { type: "select", optionIds: [optionId] } });
  }

  function listOf(part: PartView): ReactNode {
    const { id } = part;
    const options = view.options.filter(({ partId }) => partId === id);
    const chosen = selectedOptions(view).find(({ partId }) => partId === id);
    const isFiltered = part.filters.some(({ choices }) => choices.some(({ isOn }) => isOn));
    if (!options[0] && !isFiltered) return <Withheld key={id} part={part} view={view} />;
    if (chosen && id !== changing)
      return (
        <ChosenOption
          key={id}
          part={part}
          option={{ ...chosen, listing: listingWithExtras(view, chosen) }}
          onChange={() => change(id)}
        />
      );
    const spotlit = spotlight?.partId === id ? spotlight.index : undefined;
    return <OptionList key={id} {...{ part, options, chosen, view, spotlit }} onKeep={keep} />;
  }

  return (
    <div className="@container space-y-3">
      {hasLists && !isReviewing && <PartTabs view={view} />}
      {!hasCheckout && <OtherFares view={view} />}
      {hasLists && view.parts.map(listOf)}
      {hasLists && view.bundles.length > 0 && (
        <div id={sectionIdOf("packages")} data-part="packages">
          <Bundles view={view} />
        </div>
      )}
      {view.selected.length > 0 && !isOfBookedTrip && <ExtrasBar view={view} />}
      {hasCheckout && (
        // Hidden, not removed, so that half-typed names survive a second look at a list.
        <div hidden={!isReviewing}>
          <Checkout view={view} onChange={change} />
        </div>
      )}
      {!isReviewing && view.earlier.length > 0 && <EarlierSearches earlier={view.earlier} />}
    </div>
  );
}
