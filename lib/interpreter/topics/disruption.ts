import type { Command, CommandOf } from "@/lib/commands/command";
import { legsOf } from "@/lib/travel/itinerary";
import type { Day } from "@/lib/travel/time";
import type { ReadMessage } from "./conversation-context";
import { servicingIn } from "./servicing-words";

/** A new day for a struck flight is a replacement, and not a change at the traveler's cost. */
export function disruptionCommands(read: ReadMessage): Command[] | undefined {
  const { context, main, edits, message } = read;
  const { disruption } = context;
  if (!disruption || main?.type === "cancel_trip") return undefined;
  const { verb, kinds, isAdditional } = servicingIn(message);
  if (isAdditional) return undefined;
  const answer = (rest: Omit<CommandOf<"disruption">, "type" | "disruptionId">): Command[] => [
    { type: "disruption", disruptionId: disruption.id, ...rest },
  ];
  const day = dayAskedFor(read, disruption);
  if (day) return answer({ choice: "search", day });
  const isOfFlight = kinds.every((kind) => kind === "flight");
  if (verb === "keep" && isOfFlight) return answer({ choice: "keep" });
  const position = main?.type === "select" ? main.refs?.[0]?.position : undefined;
  if (position)
    return answer({ choice: "rebook", rank: position < 0 ? disruption.optionCount : position });
  const wantsOthers =
    main?.type === "show_more" || main?.type === "retry_search" || verb === "change";
  if (wantsOthers && isOfFlight && edits.length === 0) return answer({ choice: "search" });
  const accepts = main?.type === "agree" || main?.type === "select";
  if (!accepts || (!disruption.quotedRank && context.isCancelQuoted)) return undefined;
  return [{ type: "agree" }, ...answer({ choice: "rebook", rank: disruption.quotedRank })];
}

/** A new day for the struck leg, on the same route. */
function dayAskedFor(
  { context, planning }: ReadMessage,
  struck: { partId: string; leg: number },
): Day | undefined {
  const [was, now] = [context.plan, planning.plan].map((plan) =>
    legsOf(plan).find(({ partId, index }) => partId === struck.partId && index === struck.leg),
  );
  const isSameRoute = was?.from?.code === now?.from?.code && was?.to?.code === now?.to?.code;
  return isSameRoute && now?.date !== was?.date ? now?.date : undefined;
}
