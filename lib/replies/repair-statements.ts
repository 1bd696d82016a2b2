import type { EventOf } from "@/lib/booking/trip-events";
import { cardStatement, leftoverStatement, partNameOf, undoneStatement } from "./ending-statements";
import { type Statement, say } from "./statement";

type Repaired = EventOf<"repaired">;

const BY_HAND_KEYS = {
  cancelled: "desk.cancelledByHand",
  never_booked: "desk.neverBooked",
  written_off: "desk.writtenOff",
} as const;

/** What a supplier shows is stated as fact, and what only the agent knows as the agent's report. */
export function repairStatements(event: Repaired): Statement[] {
  const { agentName, undone, byHand, leftovers, card } = event;
  return [
    say("desk.repaired", { name: agentName }),
    ...undone.map(undoneStatement),
    ...byHand.map(({ how, evidence = "", ...part }) =>
      say(BY_HAND_KEYS[how], { name: partNameOf(part), evidence }),
    ),
    ...leftovers.map(leftoverStatement),
    ...(card ? [cardStatement(card)] : []),
    ...outlookOf(event),
  ];
}

function outlookOf({ isOver, canKeep, standing, byHand }: Repaired): Statement[] {
  if (!isOver) return [say("desk.stillWithAgent"), ...(canKeep ? [say("trip.canKeep")] : [])];
  if (standing > 0) return [say("desk.stands")];
  return [say(byHand.length > 0 ? "trip.notBooked" : "desk.nothingLive")];
}
