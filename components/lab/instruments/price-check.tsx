import type { ReactNode } from "react";
import { offersSchema } from "@/lab/instruments/schema";
import { findTaxTrap, type TaxTrap } from "@/lab/instruments/tax-trap";
import { capitalized } from "@/lab/instruments/words";
import type { InstrumentName } from "@/lab/scenarios/scenario";
import type { OptionView } from "@/lib/conversation/view/schema";
import { subtract } from "@/lib/travel/money";
import { useResource } from "../../api/use-resource";
import { Instrument } from "../stage/instrument";
import { written } from "./amounts";

type Props = { world: string; options: OptionView[]; lit?: InstrumentName };

/** What the suppliers really quoted for a room on show, when its lowest rate is a trap. */
export function PriceCheck({ world, options, lit }: Props): ReactNode {
  const served = useResource(`/api/v1/sandbox/worlds/${world}/offers`, offersSchema);
  const trap = findTaxTrap(options, served.value?.offers ?? []);
  if (!trap) return null;
  return (
    <Instrument title="One room, two prices" name="prices" lit={lit}>
      <div className="px-4 pb-3">
        <Prices trap={trap} />
      </div>
    </Instrument>
  );
}

function Prices({ trap: { shown, lure } }: { trap: TaxTrap }): ReactNode {
  const rows = [
    { label: "Before tax", amounts: [lure.base, shown.base], wins: 0 },
    { label: "Taxes and fees", amounts: [lure, shown].map((it) => subtract(it.total, it.base)) },
    { label: "All-in", amounts: [lure.total, shown.total], wins: 1 },
  ];
  const highlights = ["font-semibold text-danger", "font-semibold text-accent"];
  return (
    <table className="w-full text-right text-sm tabular-nums">
      <caption className="pb-1 text-left text-xs text-muted">
        {shown.name}, {shown.room}
      </caption>
      <thead>
        <tr className="border-b">
          <td />
          {[lure, shown].map(({ supplier }) => (
            <th key={supplier} scope="col" className="py-0.5 font-semibold">
              {capitalized(supplier)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, amounts, wins }) => (
          <tr key={label} className="last:border-t last:text-base">
            <th scope="row" className="py-0.5 text-left font-normal text-muted">
              {label}
            </th>
            {amounts.map((amount, column) => (
              <td key={highlights[column]} className={column === wins ? highlights[column] : ""}>
                {written(amount)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
