import type { ReactNode } from "react";
import type { Revision } from "@/lib/policy/schema/admin";
import { useI18n } from "../../i18n/provider";
import { Badge } from "../../ui/badge";
import { Button } from "../../ui/button";
import { Changes } from "./changes";

type Props = { revisions: Revision[]; onRestore(revision: Revision): void };

export function titleOf(number: number): string {
  return number === 0 ? "the default policy" : `version ${number}`;
}

export function History({ revisions, onRestore }: Props): ReactNode {
  const { format } = useI18n();
  return (
    <section aria-label="History" className="space-y-3">
      <h2 className="text-lg font-semibold tracking-tight">History</h2>
      <ol className="card divide-y">
        {revisions.map((revision, position) => {
          const { number, version, saved, note, restoredFrom, changes } = revision;
          return (
            <li key={number} className="space-y-2 p-4 sm:px-5">
              <div className="flex items-start justify-between gap-3">
                <div className="min-w-0">
                  <h3 className="font-semibold first-letter:uppercase">{titleOf(number)}</h3>
                  <p className="text-sm wrap-break-word text-muted">
                    {saved && `${saved.by} · ${format.deadline(saved.at)} · `}
                    {restoredFrom !== null && `Restores ${titleOf(restoredFrom)} · `}
                    In the audit trail as <span className="font-mono text-xs">{version}</span>
                  </p>
                </div>
                {position === 0 ? (
                  <Badge tone="accent">In force</Badge>
                ) : (
                  <Button
                    aria-label={`Restore ${titleOf(number)}`}
                    onClick={() => onRestore(revision)}
                  >
                    Restore
                  </Button>
                )}
              </div>
              {note && <p className="text-sm wrap-break-word">“{note}”</p>}
              {changes.length > 0 && <Changes changes={changes} />}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
