import type { ReactNode } from "react";
import type { InstrumentName } from "@/lab/scenarios/scenario";
import { FailureNotice } from "../../staff/states";
import { Skeleton } from "../../ui/loading";
import { Instrument, Scroller } from "../stage/instrument";
import type { Session } from "../stage/use-session";
import { WorldLinks } from "../stage/world-links";
import { CallCounts } from "./call-counts";
import { MoneyFigures, SpendFigures } from "./figures";
import { LedgerList, StruckFaults } from "./ledger-list";
import { PriceCheck } from "./price-check";
import { StateMachine } from "./state-machine";

type Props = { session: Session; lit?: InstrumentName; checksPrices: boolean };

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
      <Instrument
        title="State machine"
        source="from the audit trail"
        name="machine"
        lit={lit}
        className="min-h-0"
      >
        <Scroller label="Verdicts">
          <StateMachine machine={machine} />
        </Scroller>
      </Instrument>
      <div className="flex min-h-0 min-w-0 flex-col gap-3">
        {problem}
        {checksPrices && firstOption && (
          <PriceCheck key={firstOption.id} {...{ world, options: view.options }} lit={lit} />
        )}
        <Instrument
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
        </Instrument>
        <Instrument title="Money" name="money" lit={lit}>
          <div className="px-4 pb-3">
            <MoneyFigures ledger={ledger} />
          </div>
        </Instrument>
        <Instrument title="Search spend" name="spend" lit={lit}>
          <div className="px-4 pb-3">
            <SpendFigures spend={spend} />
          </div>
        </Instrument>
        <WorldLinks world={world} conversationId={view.id} />
      </div>
    </>
  );
}
