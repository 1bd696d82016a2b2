import { Zap } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { FaultCase } from "@/lab/instruments/fault-menu";
import type { Scenario } from "@/lab/scenarios/scenario";
import { WORK_TRIP } from "@/lab/scenarios/setting";
import type { View } from "@/lib/conversation/view/schema";
import { Button } from "../../ui/button";
import { classes } from "../../ui/classes";
import { ControlPanel } from "../controls/control-panel";
import { InstrumentBoard } from "../instruments/instrument-board";
import { Caption, StepCount } from "./caption";
import { ChatPane } from "./chat-pane";
import { anchorOf, CLEAR_OF_CAPTION, SPOTLIGHT } from "./instrument";
import { BUTTON_LABEL, CompareLink, PlayButtons, ResetButton, ShareButton } from "./transport";
import { usePlayer } from "./use-player";
import { useSession } from "./use-session";

type Props = {
  scenario: Scenario;
  faultMenu: FaultCase[];
  opened: View;
  /** How many steps play by themselves. */
  goal: number;
  onReset(): void;
};

/** One run of a scenario, in one world. With no steps it is free play. */
export function ScenarioRun({ scenario, faultMenu, opened, goal, onReset }: Props): ReactNode {
  const { id, steps } = scenario;
  const isScripted = steps.length > 0;
  const session = useSession(opened);
  const player = usePlayer(steps, session, goal);
  const [isPanelOpen, setIsPanelOpen] = useState(!isScripted);
  const lit = player.isActing ? undefined : player.current?.lookFor?.at;

  return (
    <main
      aria-busy={session.isBusy || player.isActing || player.isPlaying}
      className="flex min-h-0 flex-1 flex-col"
    >
      <div className="top-0 z-20 space-y-2 border-b bg-surface px-4 py-3 max-lg:[@media(height>36rem)]:sticky">
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <div className="flex flex-1 flex-wrap items-center gap-x-4 max-sm:basis-full max-sm:justify-between">
            <h1 className="text-base font-semibold tracking-tight">{scenario.title}</h1>
            {isScripted ? (
              <StepCount scenario={scenario} player={player} />
            ) : (
              <p className="text-sm text-muted">{scenario.premise}</p>
            )}
          </div>
          <div className="flex flex-wrap gap-1.5">
            {isScripted && <PlayButtons player={player} />}
            <ResetButton onReset={onReset} />
            {isScripted && <ShareButton path={`/lab/${id}`} />}
            <Button
              look={isPanelOpen ? "soft" : "outline"}
              aria-expanded={isPanelOpen}
              onClick={() => setIsPanelOpen(!isPanelOpen)}
            >
              <Zap />
              <span className={BUTTON_LABEL}>Break something</span>
            </Button>
            {isScripted && <CompareLink id={id} isNext={player.isOver} />}
          </div>
        </div>
        {isScripted && <Caption scenario={scenario} player={player} />}
      </div>
      {isPanelOpen && <ControlPanel session={session} faultMenu={faultMenu} />}
      <div className="grid min-h-0 flex-1 grid-cols-1 gap-3 p-3 sm:grid-cols-2 lg:grid-cols-[minmax(0,1fr)_15rem_19rem] lg:grid-rows-[minmax(0,1fr)] xl:grid-cols-[minmax(0,1fr)_18.5rem_22rem] 2xl:grid-cols-[minmax(0,1fr)_22rem_26rem]">
        <section
          id={anchorOf("chat")}
          aria-label="Traveler's chat"
          className={classes(
            "flex min-h-0 flex-col rounded-2xl border max-lg:h-[65dvh] max-lg:min-h-96 sm:max-lg:col-span-2",
            CLEAR_OF_CAPTION,
            lit === "chat" && SPOTLIGHT,
          )}
        >
          <ChatPane
            session={session}
            onOwnTurn={player.pause}
            example={isScripted ? undefined : WORK_TRIP}
          />
        </section>
        <InstrumentBoard
          session={session}
          lit={lit}
          checksPrices={steps.some(({ lookFor }) => lookFor?.at === "prices")}
        />
      </div>
    </main>
  );
}
