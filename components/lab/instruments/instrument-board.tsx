import type { ReactNode } from "react";
import type { Exhibit as ExhibitName } from "@/lab/scenarios/scenario";
import { FailureNotice } from "../../staff/states";
import { Skeleton } from "../../ui/loading";
import { Exhibit, Scroller } from "../stage/exhibit";
import type { Session } from "../stage/use-session";
import { WorldDoors } from "../stage/world-doors";
import { CallCounts } from "./call-counts";
import { MoneyFigures, SpendFigures } from "./figures";
import { LedgerList, StruckFaults } from "./ledger-list";
import { PriceCheck } from "./price-check";
import { StateMachine } from "./state-machine";

type Props = { session: Session; lit?: ExhibitName; checksPrices: boolean };

/** Two columns: what the engine decided, and what the suppliers hold. */
export function InstrumentBoard({ session, lit, checksPrices }: Props): ReactNode {
  const { world, view, instruments } = session;
  const { value, failure, reload } = instruments;
  const problem = failure && <FailureNotice failure={failure} onRetry={reload} />;
  if (!value) {
    return (
      <div className="sm:col-span-2">{problem || <Skeleton className="h-full min-h-40" />}</div>
    );
  }
  const { machine, ledger, spend } = value;
  const [firstOption] = view.options;

  return (
    <>
      <Exhibit
        title="State machine"
        source="from the audit trail"
        name="machine"
        lit={lit}
        className="min-h-0"
      >
        <Scroller label="Verdicts">
          <StateMachine machine={machine} />
        </Scroller>
      </Exhibit>
      <div className="flex min-h-0 min-w-0 flex-col gap-3">
        {problem}
        {checksPrices && firstOption && (
          <PriceCheck key={firstOption.id} {...{ world, options: view.options }} lit={lit} />
        )}
        <Exhibit
          title="Suppliers' ledger"
          source="their own records"
          name="ledger"
          lit={lit}
          className="min-h-24 flex-1"
        >
          <Scroller label="Records">
            <StruckFaults ledger={ledger} />
            <LedgerList ledger={ledger} />
            <CallCounts ledger={ledger} />
          </Scroller>
        </Exhibit>
        <Exhibit title="Money" name="money" lit={lit}>
          <div className="px-4 pb-3">
            <MoneyFigures ledger={ledger} />
          </div>
        </Exhibit>
        <Exhibit title="Search spend" name="spend" lit={lit}>
          <div className="px-4 pb-3">
            <SpendFigures spend={spend} />
          </div>
        </Exhibit>
        <WorldDoors world={world} conversationId={view.id} />
      </div>
    </>
  );
}
