import type { Action } from "@/lib/commands/action";
import type { CommandOf } from "@/lib/commands/command";
import { say } from "@/lib/replies/statement";
import { type Disruption, undecidedDisruptions } from "@/lib/servicing/watch/disruptions";
import { seatHeldFor } from "@/lib/servicing/watch/holds";
import { flightNumbersOf } from "@/lib/travel/offer";
import type { Turn } from "../turn/turn";
import { knockOnLines, optionLine, standInName, standInOf, whatHappened } from "./words";

/** Says what is held, and lists the replacements. Gives the number of the one to review first. */
export async function listOptions(turn: Turn, disruption: Disruption): Promise<number | undefined> {
  const { options, finding, trip } = disruption;
  if (options.length === 0) {
    const isDelay = finding.cause === "long_delay";
    turn.add(say(isDelay ? "disruption.noneSooner" : "disruption.noneFound"));
    return undefined;
  }
  const hold = await seatHeldFor(turn.scope, disruption);
  const now = turn.scope.clock.now().getTime();
  turn.say(
    hold
      ? say("disruption.held", {
          name: standInName(disruption, hold.offer),
          count: trip.manifest.travelers.length,
          until: { instant: hold.dueAt.toISOString() },
        })
      : say("disruption.noneHeld"),
    options.some(({ slices }) => slices.length > 1) && say("disruption.wholeTicket"),
    say("disruption.ranked"),
  );
  const heldAt = options.findIndex(({ key }) => key === hold?.offer.key);
  for (const [index, offer] of options.entries()) {
    turn.say(
      optionLine(disruption, offer, { rank: index + 1, isHeld: index === heldAt, now }),
      ...knockOnLines(disruption, offer),
    );
  }
  return Math.max(heldAt, 0) + 1;
}

/** A tap for each way on. `reviewed` is the one whose quote is on show already. */
export function suggestWaysOn(
  turn: Turn,
  disruption: Disruption,
  reviewed?: number | "refund",
): void {
  const { id: disruptionId, options, finding, stage } = disruption;
  const tap = (choice: CommandOf<"disruption">["choice"], rank?: number): Action => ({
    type: "disruption",
    disruptionId,
    choice,
    rank,
  });
  for (const [index, offer] of stage === "lapsed" ? [] : options.entries()) {
    const [rank, name] = [index + 1, flightNumbersOf(standInOf(disruption, offer).segments)];
    if (rank !== reviewed)
      turn.suggest(say("disruption.tapReview", { rank, name }), tap("rebook", rank));
  }
  if (reviewed !== "refund") turn.suggest(say("disruption.tapRefund"), tap("refund"));
  if (finding.cause === "long_delay") turn.suggest(say("disruption.tapKeep"), tap("keep"));
  if (stage === "lapsed" || options.length === 0) {
    turn.suggest(say("disruption.tapOthers"), tap("search"));
  }
  turn.suggest(say("tap.handoff"), { type: "handoff" });
}

/** A replacement that could not be booked leaves the disruption to be decided again. */
export async function suggestAfterFailure(turn: Turn): Promise<void> {
  const disruption = (await undecidedDisruptions(turn.scope.db, turn.conversationId)).at(-1);
  if (disruption) suggestWaysOn(turn, disruption);
}

/** Puts the latest undecided disruption before the traveler again. */
export async function remindOfDisruption(turn: Turn): Promise<void> {
  const disruption = (await undecidedDisruptions(turn.scope.db, turn.conversationId)).at(-1);
  if (!disruption) return;
  turn.say(...whatHappened(disruption));
  if (disruption.stage === "offered") await listOptions(turn, disruption);
  suggestWaysOn(turn, disruption);
}
