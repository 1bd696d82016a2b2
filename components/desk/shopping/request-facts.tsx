import type { ReactNode } from "react";
import type { Shop } from "@/lib/desk/schema";
import { useI18n } from "../../i18n/provider";
import { qualified } from "../../options/wording";
import { chipsOfEntry, chipsOfTicket, isWhole } from "../../panel/entry-chips";
import { labelOf } from "../case/details";
import { type Fact, Facts } from "../section";

/** The party, then each leg, stay and car in travel order. */
export function RequestFacts({ shop: { request, itinerary } }: { shop: Shop }): ReactNode {
  const i18n = useI18n();
  if (request.length === 0)
    return <p className="text-sm text-muted">No trip has been described yet.</p>;
  const groups = itinerary.flatMap((entry) => {
    if (entry.kind === "overland") return [];
    const shared = entry.leg === 0 ? chipsOfTicket(request, entry) : [];
    const label = entry.leg === undefined ? labelOf(entry.kind) : "Leg";
    return {
      name: qualified(label, entry.qualifier, i18n),
      chips: [...chipsOfEntry(request, entry), ...shared],
    };
  });
  return (
    <div className="space-y-3">
      <Facts facts={factsOf(request.filter(({ group }) => group === "trip"))} />
      {groups.map(({ name, chips }) => (
        <div key={name} className="space-y-1 border-t pt-2.5">
          <h3 className="text-sm font-semibold">{name}</h3>
          <Facts facts={factsOf(chips)} />
        </div>
      ))}
    </div>
  );
}

function factsOf(chips: Shop["request"]): Fact[] {
  return chips
    .filter((chip) => !isWhole(chip))
    .map(({ label, value, assumed }) => [label, assumed ? `${value} (assumed)` : value]);
}
