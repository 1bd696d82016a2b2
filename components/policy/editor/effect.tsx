import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { PolicyPreview, SearchEffect } from "@/lib/policy/schema/admin";
import { KIND_ICONS } from "../../options/wording";
import { Notice } from "../../ui/notice";
import { RULE_LABELS } from "../rule-labels";
import { Changes } from "./changes";

export function Effect({ preview }: { preview: PolicyPreview }): ReactNode {
  const { changes, searches, quotes } = preview;
  if (changes.length === 0)
    return <p className="text-sm text-muted">These are the rules in force.</p>;
  const affected = searches.filter(
    (it) => it.allowedAfter !== it.allowedBefore || it.newlyWithheld[0],
  );
  return (
    <div className="space-y-4">
      {quotes.stopped > 0 && (
        <Notice tone="warning" icon={TriangleAlert}>
          This would stop {quotes.stopped} of {quotes.open} open{" "}
          {quotes.open === 1 ? "quote" : "quotes"}. Each traveler is told why.
        </Notice>
      )}
      <div className="space-y-3">
        <h3 className="eyebrow">On recent searches</h3>
        <ul className="space-y-3 empty:hidden">
          {affected.map((search) => (
            <Search key={search.title + search.searchedAt + search.found} search={search} />
          ))}
        </ul>
        <p className="text-sm text-muted">
          {searches.length === 0
            ? "Nobody has searched yet, so there is nothing to try it on."
            : `${affected.length} of the last ${searches.length} would have gone differently.`}
        </p>
      </div>
      <div className="space-y-3 border-t pt-4">
        <h3 className="eyebrow">What changes</h3>
        <Changes changes={changes} />
      </div>
    </div>
  );
}

function Search({ search }: { search: SearchEffect }): ReactNode {
  const { kind, title, found, allowedBefore, allowedAfter, newlyWithheld } = search;
  const Icon = KIND_ICONS[kind];
  const share = (count: number): { width: string } => ({ width: `${(100 * count) / found}%` });
  return (
    <li className="space-y-1 text-sm">
      <p className="flex items-center gap-2 font-medium">
        <Icon className="text-muted" />
        {title}
      </p>
      <div aria-hidden className="flex h-1.5 overflow-hidden rounded-full bg-sunken">
        <div className="bg-accent" style={share(allowedAfter)} />
        <div className="bg-warning/50" style={share(Math.max(0, allowedBefore - allowedAfter))} />
      </div>
      <p className={allowedAfter === 0 ? "text-danger" : "text-muted"}>
        {allowedAfter} of {found} offers allowed, from {allowedBefore}.{" "}
        {newlyWithheld
          .map(({ rule, count }) => `${RULE_LABELS[rule]} withholds ${count} more.`)
          .join(" ")}
      </p>
    </li>
  );
}
