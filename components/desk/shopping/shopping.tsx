import type { ReactNode } from "react";
import type { CaseFile, History } from "@/lib/desk/schema";
import { useI18n } from "../../i18n/provider";
import { supplierLabel } from "../../options/wording";
import { Badge } from "../../ui/badge";
import { labelOf } from "../case/details";
import { Section } from "../section";
import { OptionRows } from "./option-rows";
import { Workbench } from "./workbench";

export function Shopping({ file }: { file: CaseFile }): ReactNode {
  const { onScreen, history, conversation } = file;
  const earlier = history.shown.filter(({ fate }) => fate === "rejected" || fate === "replaced");
  return (
    <>
      {file.isMine && <Workbench file={file} />}
      <Section title="On the traveler's screen">
        {onScreen.options.length === 0 && (
          <p className="text-sm text-muted">No options are on show.</p>
        )}
        <OptionRows shop={onScreen} selected={conversation.selected} />
      </Section>
      {earlier.length > 0 && <Earlier shown={earlier} />}
      {history.searches.length > 0 && <Searches searches={history.searches} />}
    </>
  );
}

function Earlier({ shown }: Pick<History, "shown">): ReactNode {
  const { format } = useI18n();
  const rejectedFirst = shown.toSorted((a, b) => a.fate.localeCompare(b.fate));
  return (
    <Section title="Shown earlier">
      <ul className="space-y-1.5 text-sm">
        {rejectedFirst.map(({ id, name, total, fate }) => (
          <li key={id} className="flex items-start gap-2">
            <span className="min-w-0 wrap-break-word">{name}</span>
            {fate === "rejected" && <Badge tone="warning">Rejected</Badge>}
            <span className="ml-auto text-muted tabular-nums">{format.money(total)}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Searches({ searches }: Pick<History, "searches">): ReactNode {
  const { format } = useI18n();
  return (
    <Section title="Searches and policy verdicts">
      <ul className="space-y-1.5 text-sm">
        {searches.map(({ seq, at, kind, found, passed, withheld, rules, silentSuppliers }) => (
          <li key={seq} className="flex gap-3">
            <time dateTime={at} className="w-18 shrink-0 whitespace-nowrap text-muted tabular-nums">
              {format.time(at)}
            </time>
            <p>
              <span className="font-medium">{labelOf(kind)}s:</span>{" "}
              {found === 0 ? "none found" : `${passed} within policy`}
              {withheld > 0 &&
                `, ${withheld} withheld (${rules.map(labelOf).join(", ").toLowerCase()})`}
              .
              {silentSuppliers.length > 0 &&
                ` No answer from ${format.list(silentSuppliers.map(supplierLabel))}.`}
            </p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
