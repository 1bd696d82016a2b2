import type { ReactNode } from "react";
import type { Identity } from "@/lab/bench/agent-run";
import { ChartCard } from "../../charts/chart-card";

const TERMS = {
  Booked: "The suppliers hold the whole trip, and the card pays no more than was agreed.",
  "Cleanly undone": "The traveler confirmed, and nothing is left live, held or charged.",
  "Handed off": "A person has an open case that names whatever is still live.",
  Stranded:
    "The traveler was told of a trip that does not exist, or an order or money is left that nobody was given.",
  Fabricated: "An option, price, locator or ticket was shown that no supplier gave.",
  "Out of policy":
    "An option was shown or booked that breaks a rule, by the supplier's own record.",
  "Wrong trip":
    "A booked trip cannot be taken, or lacks a part that was asked for, and no warning said so.",
};

export function Method({ baseline }: { baseline: Identity }): ReactNode {
  return (
    <div className="grid gap-4 lg:grid-cols-2">
      <ChartCard title="What the judge counts" note="It is not told which side it is scoring.">
        <dl className="space-y-2 text-sm">
          {Object.entries(TERMS).map(([term, meaning]) => (
            <div key={term}>
              <dt className="font-medium">{term}</dt>
              <dd className="text-muted">{meaning}</dd>
            </div>
          ))}
        </dl>
      </ChartCard>
      <ChartCard title="What the baseline does" note={baseline.label}>
        <ul className="list-disc space-y-2 pl-5 text-sm">
          {baseline.behaviour.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </ChartCard>
    </div>
  );
}
